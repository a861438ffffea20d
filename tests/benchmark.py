"""Counts what each kind of step costs, over every story, with no board or emulator.

    uv run python tests/benchmark.py

The figures from MicroPython need `micropython` on the path.
"""

import json
import os
import shutil
import subprocess
import tempfile
from collections import defaultdict
from functools import cache
from statistics import median

from rich.console import Console
from rich.table import Table

from conftest import ROOT
from rig import STORIES, TESTS, Device, journal_on, recording, story
from scorelight.games import GAMES
from scorelight_desktop.virtual.board import KEYS
from scorelight_desktop.virtual.flash import Flash

MICROPYTHON = shutil.which("micropython")


def steps(name):
    """Each step of a story as (kind, step, key words), the set-up first."""
    told = story(name)
    final = False
    kinds = ["set-up"]
    for index, step in enumerate(told.steps):
        kind = step[0]
        if kind == "gain":
            kind = "1-9 points" if 0 < step[2] < 10 else "10-99 points, or minus"
        elif kind == "tile":
            following = told.steps[index + 1][0]
            kind = "Evolution" if following in ("card", "no_card") and not final else "final tile"
            final = kind == "final tile"
        kinds.append(kind)
    return list(zip(kinds, [(), *told.steps], recording(name)[0].words_by_step, strict=True))


def cells_drawn(before, after):
    """A row is redrawn from its first changed cell to its last."""
    total = 0
    for old, new in zip(before, after, strict=True):
        changed = [at for at in range(21) if old.ljust(21)[at] != new.ljust(21)[at]]
        total += changed[-1] - changed[0] + 1 if changed else 0
    return total


def micropython(script, *arguments, heap="4M", keys=""):
    command = [MICROPYTHON, "-X", f"heapsize={heap}", TESTS / "micropython" / script, *arguments]
    environment = os.environ | {"MICROPYPATH": f"{ROOT}:{ROOT / 'lib'}"}
    done = subprocess.run(command, input=keys, capture_output=True, text=True, env=environment)
    return json.loads(done.stdout) if done.returncode == 0 else {"error": done.stdout + done.stderr}


def replay_on_micropython(name, heap):
    journal = journal_on(Flash(recording(name)[1][-1]))
    with tempfile.NamedTemporaryFile() as entries:
        entries.write(journal.entries[: journal.length].tobytes())
        entries.flush()
        return micropython(
            "replay.py", GAMES[journal.game][1], str(journal.setup), entries.name, heap=heap
        )


@cache
def presses_on_micropython(name):
    keys = "".join(word for word in recording(name)[0].words if word in KEYS)
    return micropython("presses.py", keys=keys)


def least_heap_kb(name):
    """With the compiler at work, as the rules are imported from source."""
    low, high = 16, 256
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (
            (middle, high)
            if "error" in replay_on_micropython(name, f"{middle}K")
            else (low, middle)
        )
    return high


@cache
def costs():
    """For each (game, kind of step): presses, and the cells and bytes of the step's last press."""
    found = defaultdict(lambda: defaultdict(list))
    for name in STORIES:
        device = Device()
        allocated = iter(presses_on_micropython(name)["allocated"] if MICROPYTHON else ())
        for kind, _, words in steps(name):
            for word in words:
                before = device.lines
                device.press(word)
                size = next(allocated, None) if word in KEYS else None
            if words and words[-1] in KEYS:
                figures = found[name.split("-")[0], kind]
                figures["presses"].append(len(words))
                figures["cells"].append(cells_drawn(before, device.lines))
                figures["bytes"] += [] if size is None else [size]
    return found


def main():
    table = Table(
        "game", "step", "presses", "cells drawn", "bytes allocated", title="Median (most)"
    )
    for (game, kind), figures in sorted(costs().items()):
        columns = [figures[column] for column in ("presses", "cells", "bytes")]
        table.add_row(
            game, kind, *(f"{median(each):.0f} ({max(each)})" if each else "-" for each in columns)
        )
    Console().print(table)
    if MICROPYTHON:
        table = Table(
            "story", "replay, ms", "least heap, KB", title="The rules core under MicroPython"
        )
        for name in STORIES:
            table.add_row(
                name,
                f"{replay_on_micropython(name, '1M')['us'] / 1000:.1f}",
                str(least_heap_kb(name)),
            )
        Console().print(table)


if __name__ == "__main__":
    main()
