"""SETI: Search for Extraterrestrial Intelligence, with Space Agencies and solo."""

from rules.entry import ANYONE, YES_NO
from rules.game import PIECES

# Colours by seat, the side of each gold tile, the rival, organizations, Mission Relay.
SETUP = PIECES + (YES_NO, YES_NO, YES_NO, YES_NO, ANYONE, YES_NO, ANYONE)
