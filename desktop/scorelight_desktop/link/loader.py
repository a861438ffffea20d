"""Goes on the board as `lib/scorelight/__init__`, and imports the linked files beside it.

CircuitPython collects garbage after every import that succeeds, which takes longer than most
imports do. So each file ends by raising itself, and the main loop collects when nobody is waiting.
"""

import os
import sys

os.chdir("/lib/scorelight")  # as the board keeps the path of every import for ever
sys.path[:] = ["", "/", "/lib"]


def load(name: str) -> object:
    modules = sys.modules
    if name not in modules:
        try:
            __import__(name)
        except StopIteration as end:
            modules[name] = end.value
    return modules[name]
