"""The archive's file on a computer, read with the firmware's own code."""

import secrets
from typing import Any

from scorelight_desktop import firmware
from scorelight_desktop.errors import UserError

PATH = "saved/archive.bin"


def new_archive() -> bytes:
    blank: bytes = firmware.module("scorelight.store.archive").blank(secrets.token_hex(8))
    return blank


def size() -> int:
    return int(firmware.module("scorelight.store.archive").SIZE)


class _InMemory:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self.size = len(data)

    def read(self, offset: int, size: int) -> bytes:
        return self._data[offset : offset + size]


def read_shelf(data: bytes, where: str) -> Any:
    """The firmware's `Shelf`, with every page checked."""
    store = firmware.module("scorelight.store.archive")
    archive = store.Archive(_InMemory(data))
    try:
        list(archive.open())
        list(archive.verify())
    except store.Damaged:
        raise UserError(f"The archive in {where} is damaged.") from None
    return firmware.module("scorelight.store.shelf").Shelf(archive)
