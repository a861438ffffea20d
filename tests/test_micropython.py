"""The whole installed firmware, compiled, under MicroPython in a bounded heap.

It has the board's unstable sort and unordered dicts. Being 64-bit, it needs more heap than a board.
"""

import os
import shutil
import subprocess

import pytest

from scorelight_desktop.firmware import BoardName
from scorelight_desktop.install.bundle import bundle
from scorelight_desktop.install.copy import update
from table import STORIES, TESTS, Table, recording

pytestmark = pytest.mark.skipif(
    not shutil.which("micropython") and not os.environ.get("CI"),
    reason="micropython is not on the path",
)
HEAP = "240K"


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drive")
    update(
        folder,
        {
            name: b"M" + data[1:] if name.endswith(".mpy") else data
            for name, data in bundle().items()
        },
    )
    archive = (folder / "saved" / "archive.bin").read_bytes()
    (folder / "flash.img").write_bytes(Table(archive=archive, name=BoardName.PICO).drive.image)
    return folder


def run(drive, words, heap):
    (drive / "keys.txt").write_text("\n".join(words))
    command = [
        "micropython",
        "-X",
        f"heapsize={heap}",
        TESTS / "micropython" / "board_modules.py",
        drive,
    ]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("name", STORIES)
def test_a_story_ends_on_the_same_totals_and_pixels_as_on_cpython(drive, name):
    words = [word for word in recording(name)[0].words if word != "cut"] + ["#", "7", "#"]
    done = run(drive, words, HEAP)
    assert done.returncode == 0, done.stdout + done.stderr
    pixels, nvm = done.stdout.split()
    table = Table(" ".join(words), name=BoardName.PICO)
    bands = [table.chip.oled._memory[band * 132 :][:128] for band in range(8)]
    assert (Table(nvm=bytes.fromhex(nvm)).scores, pixels) == (table.scores, b"".join(bands).hex())


def test_the_bound_is_close_enough_to_notice_growth(drive):
    less = f"{int(HEAP[:-1]) - 50}K"
    runs = (run(drive, recording(name)[0].words, less) for name in STORIES if "seti" in name)
    assert any("MemoryError" in done.stdout + done.stderr for done in runs)
