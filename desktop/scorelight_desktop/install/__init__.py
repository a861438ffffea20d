"""Puts the firmware on a CIRCUITPY drive."""
