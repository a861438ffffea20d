"""Under MicroPython: replays a game through the rules core alone, and prints its result."""

import json
import sys
import time
from array import array

from rules.entry import unpack_fields
from rules.replay import Replay

folder, setup, path = sys.argv[1:]
with open(path, "rb") as file:
    entries = array("I", file.read())
rules = getattr(
    __import__(f"rules.{folder}.game", None, None, ("",)), folder[0].upper() + folder[1:]
)
start = time.ticks_us()
replay = Replay(rules, unpack_fields(rules.SETUP, int(setup)), entries)
replay.seek(len(entries))
took = time.ticks_diff(time.ticks_us(), start)
result = replay.state.result()
print(json.dumps({"totals": result.totals, "winners": result.winners(), "us": took}))
