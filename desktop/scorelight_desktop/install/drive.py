"""Finds the CIRCUITPY drive, and checks what it belongs to."""

import os
import re
from pathlib import Path

import psutil

from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import board_ids
from scorelight_desktop.install.copy import MANIFEST

_BOOT_OUT = "boot_out.txt"
_VERSIONS = ("9", "10")


def find() -> Path:
    mounts = sorted({part.mountpoint for part in psutil.disk_partitions(all=True)})
    drives = [mount for mount in mounts if os.path.isfile(os.path.join(mount, _BOOT_OUT))]
    if not drives:
        raise UserError(
            "No CIRCUITPY drive found. Plug the board in with a data cable, or name the drive."
        )
    if len(drives) > 1:
        raise UserError(f"More than one CIRCUITPY drive: {', '.join(drives)}. Name the one to use.")
    return Path(drives[0])


def board_id(drive: Path) -> str | None:
    """None for a folder that stands in for a drive: an empty one, or one installed to before."""
    if not drive.is_dir():
        raise UserError(f"There is no drive at {drive}.")
    if not (drive / _BOOT_OUT).exists():
        if (
            all(path.name.startswith(MANIFEST) for path in drive.iterdir())
            or (drive / MANIFEST).exists()
        ):
            return None
        raise UserError(f"{drive} is not a CIRCUITPY drive: it has no {_BOOT_OUT}.")
    text = (drive / _BOOT_OUT).read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython ((\d+)\.\S+)", text)
    if not version:
        raise UserError(f"{drive / _BOOT_OUT} names no CircuitPython version. Replug the board.")
    if version[2] not in _VERSIONS:
        raise UserError(f"CircuitPython {version[1]} is not supported: install 9.x or 10.x.")
    board = re.search(r"Board ID: *(\S+)", text)
    if not board or board[1] not in board_ids():
        found = board[1] if board else "with no Board ID"
        raise UserError(f"The board {found} is not supported: use {' or '.join(board_ids())}.")
    return board[1]
