"""A simulated device's saved bytes in a file: the 4096 of nvm, then the archive, if any."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from scorelight_desktop import archive
from scorelight_desktop.errors import UserError
from scorelight_desktop.virtual.board import Board
from scorelight_desktop.virtual.flash import BLANK, SIZE


def read(path: Path) -> tuple[bytes, bytes]:
    """(nvm, archive)"""
    if path.is_dir():
        raise UserError(f"{path} is a folder, not a store file.")
    size = path.stat().st_size
    if size not in (0, SIZE, SIZE + archive.size()):
        raise UserError(
            f"{path} is not a store file: it has {size} bytes, "
            f"not {SIZE} or {SIZE + archive.size()}."
        )
    data = path.read_bytes()
    return data[:SIZE] or BLANK, data[SIZE:]


@contextmanager
def opened(path: Path) -> Iterator[tuple[bytes, bytes]]:
    """Its contents, with the file made if it is missing, and held against other simulators."""
    if path.exists():
        read(path)
        if not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
            raise UserError(f"{path} is read-only, so nothing could be saved. Use a copy of it.")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(f"{path}.lock", blocking=False):
            if not path.exists():
                path.write_bytes(BLANK)
            yield read(path)
    except Timeout:
        raise UserError(f"Another simulator is using {path}. Close it first.") from None


def keep_in(path: Path, board: Board) -> None:
    """From now on, every write of the board's is saved."""
    kept = read(path)[1]

    def save(nvm: bytes) -> bytes:
        partial = path.with_name(path.name + ".partial")
        partial.write_bytes(nvm + kept)
        partial.replace(path)
        return nvm

    def save_archive() -> None:
        nonlocal kept
        kept = board.drive.archive()
        save(board.flash.image)

    board.flash.on_step = save
    board.drive.on_step = save_archive
