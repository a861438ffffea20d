"""Finds the CIRCUITPY drive, and checks what it belongs to."""

import os
import re
from pathlib import Path

import psutil

from scorelight_desktop import firmware
from scorelight_desktop.errors import UserError
from scorelight_desktop.install.copy import MANIFEST

_BOOT_OUT = "boot_out.txt"
_BOOTLOADER = "INFO_UF2.TXT"
_OLDEST, _NEWEST_MAJOR = (9, 2), 10
_NEEDS_CIRCUITPYTHON = (
    "{} is the board's bootloader. Copy CircuitPython's .uf2 file for your board onto it, from "
    "circuitpython.org, and wait for the CIRCUITPY drive."
)


def find() -> Path:
    mounts = sorted({part.mountpoint for part in psutil.disk_partitions(all=True)})
    drives = [mount for mount in mounts if os.path.isfile(os.path.join(mount, _BOOT_OUT))]
    if not drives:
        for mount in mounts:
            if os.path.isfile(os.path.join(mount, _BOOTLOADER)):
                raise UserError(_NEEDS_CIRCUITPYTHON.format(mount))
        raise UserError(
            "No CIRCUITPY drive found. Plug the board in with a data cable, or name the drive."
        )
    if len(drives) > 1:
        raise UserError(f"More than one CIRCUITPY drive: {', '.join(drives)}. Name the one to use.")
    return Path(drives[0])


def check(drive: Path) -> int | None:
    """CircuitPython's major version, if any. An empty folder may stand in, or one installed to."""
    if not drive.is_dir():
        raise UserError(f"There is no drive at {drive}.")
    if (drive / _BOOTLOADER).exists():
        raise UserError(_NEEDS_CIRCUITPYTHON.format(drive))
    if not (drive / _BOOT_OUT).exists():
        if all(_is_clutter(path.name) for path in drive.iterdir()) or (drive / MANIFEST).exists():
            return None
        raise UserError(f"{drive} is not a CIRCUITPY drive: it has no {_BOOT_OUT}.")
    text = (drive / _BOOT_OUT).read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython ((\d+)\.(\d+)\S*)", text)
    if not version:
        raise UserError(f"{drive / _BOOT_OUT} names no CircuitPython version. Replug the board.")
    if (int(version[2]), int(version[3])) < _OLDEST or int(version[2]) > _NEWEST_MAJOR:
        raise UserError(f"CircuitPython {version[1]} is not supported: install 9.2 to 10.x.")
    board = re.search(r"Board ID: *(\S+)", text)
    known = sorted(firmware.module("hardware.boards").FILES)
    if not board or board[1] not in known:
        found = board[1] if board else "with no Board ID"
        raise UserError(f"The board {found} is not supported: use {', '.join(known)}.")
    return int(version[2])


def _is_clutter(name: str) -> bool:
    """What an operating system, or an install that was stopped, leaves in any folder."""
    own = (
        ".DS_Store",
        "._",
        ".fseventsd",
        ".Spotlight",
        ".Trash",
        ".metadata_never_index",
        MANIFEST,
    )
    return name.startswith(own) or name in ("Thumbs.db", "desktop.ini", "System Volume Information")
