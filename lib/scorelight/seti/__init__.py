"""The screens of SETI."""

from scorelight.preferences import GREEN, ORANGE, PURPLE, WHITE

COLOURS = (WHITE, ORANGE, GREEN, PURPLE)
