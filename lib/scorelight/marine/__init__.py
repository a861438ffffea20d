"""The screens of Dominant Species: Marine."""

from rules.marine import printed
from scorelight.preferences import BROWN, CYAN, ORANGE, PURPLE
from scorelight.text import capital

ANIMALS = [capital(name) for name, _ in printed.ANIMALS]
COLOURS = (PURPLE, ORANGE, CYAN, BROWN)
