"""Scorelight's firmware: the journal, the main loop and the screens."""

__version__ = "1.0.0"
