"""Scorelight's firmware. Imports run from app through games, screens and ui down to store."""

__version__ = "2.2.0"
