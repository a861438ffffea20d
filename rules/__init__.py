"""The games: no hardware, no clock and no display text."""
