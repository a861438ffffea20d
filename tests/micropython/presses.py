"""Under MicroPython: presses keys through the screens, and prints the bytes that each allocates."""

import gc
import json
import sys

from scorelight.journal import NO_GAME, Journal
from scorelight.lights import Lights
from scorelight.navigator import Navigator
from scorelight.table import Table


class Memory:
    def __init__(self):
        self.image = bytearray(b"\xff" * 4096)

    def read(self):
        return self.image

    def is_blank(self, start=0, size=4096):
        return self.image[start : start + size] == b"\xff" * size

    def program(self, start, data):
        self.image[start : start + len(data)] = data
        return True


table = Table(Journal(Memory()))
navigator = Navigator(table)
lights = Lights(table, 100, False)
allocated = []
for key in sys.stdin.read():
    gc.collect()
    before = gc.mem_alloc()
    navigator.press(key)
    if table.game != NO_GAME:
        lights.follow_scores()
        lights.track(0)
    lines = navigator.page().lines()
    allocated.append(gc.mem_alloc() - before)
    if table.game != NO_GAME:
        lights.follow_milestones(table.finished())
        table.replay.catch_up()
print(json.dumps({"allocated": allocated, "screen": lines}))
