"""Dominant Species: Marine. An animal's cubes are its species."""

from rules.entry import ANYONE
from rules.game import PIECES

# The animals in food chain order, and the reptiles' partner if players run two each.
SETUP = PIECES + (ANYONE,)
