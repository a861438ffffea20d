"""Pages in a file of fixed size, changed all together or not at all.

A page is never written over while it counts. New ones go to spare flash sectors, and then a new
root lists them; the whole root with the highest number is the archive. docs/saving.md has more.
"""

import json
import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol

    Reference = list[int]  # [offset, CRC]

    class File(Protocol):
        size: int

        def read(self, offset: int, size: int) -> bytes: ...
        def whole_sectors(self) -> list[int]: ...
        def write(self, offset: int, blocks: Iterator[bytes]) -> None: ...


PATH = "/saved/archive.bin"
SIZE = const(36 * 4096)
SECTOR = const(4096)
_BLOCK = const(512)  # a computer may move the file, so a page can come to lie on any of these
_HEADER = "<4sIHH4s"  # what it is, its number, its length, nothing, and the CRC of the rest
_HEADER_SIZE = const(16)
_ROOT, _PAGE = b"SLR2", b"SLP2"


class Damaged(Exception):
    """The file is not a whole archive."""


def _check(number: int, payload: "bytes | bytearray") -> bytes:
    return struct.pack("<I", crc32(payload, number))


def _sector(kind: bytes, number: int, payload: "bytes | bytearray") -> "Iterator[bytes]":
    """A block at a time, as a heap that is hours old may have no larger piece to spare."""
    if len(payload) > SECTOR - _HEADER_SIZE:
        raise OSError("too large for a page")
    header = struct.pack(_HEADER, kind, number, len(payload), 0, _check(number, payload))
    for end in range(_BLOCK - _HEADER_SIZE, SECTOR, _BLOCK):
        block = header + payload[max(end - _BLOCK, 0) : end]
        header = b""
        yield block + bytes(_BLOCK - len(block))


def blank(stamp: str) -> bytes:
    """A new archive. Every block differs, so that flash can be seen to hold this very file."""
    image = bytearray()
    for offset in range(0, SIZE, _BLOCK):
        image += ("%s %07d" % (stamp[:8], offset)).encode() * (_BLOCK // 16)
    root = next(_sector(_ROOT, 1, json.dumps({"pages": {}}).encode()))
    image[:_BLOCK] = image[SECTOR : SECTOR + _BLOCK] = root
    return bytes(image)


class Archive:
    def __init__(self, file: "File") -> None:
        self._file = file
        self.root: dict[str, Any] = {}
        self._number = 0
        self._taken: list[tuple[int, int]] = []  # (start, end) of all that must not be touched
        self._last = 0

    def open(self) -> "Iterator[None]":
        """Finds the root, in short steps."""
        roots = []
        for offset in range(0, self._file.size, _BLOCK):
            header = self._file.read(offset, _HEADER_SIZE)
            if header[:4] == _ROOT:
                roots.append((struct.unpack_from("<I", header, 4)[0], offset))
            if offset % (4 * SECTOR) == 0:
                yield
        for number, offset in sorted(roots, reverse=True):
            if number < self._number:
                break
            try:
                payload = self._read(offset)
            except Damaged:  # its write was cut
                continue
            self.root = self.root or json.loads(payload)  # its second copy is the same
            self._number, self._last = number, offset
            self._taken.append((offset, offset + _HEADER_SIZE + len(payload)))
        if not self.root or self._file.size != SIZE:
            raise Damaged
        for offset, _, size in self.root["pages"].values():
            self._taken.append((offset, offset + _HEADER_SIZE + size))

    def verify(self) -> "Iterator[None]":
        for name in self.root["pages"]:
            yield
            for _ in self.blocks(name):
                pass

    def blocks(self, name: str) -> "Iterator[bytes]":
        """A page in pieces that any heap has room for. Only its end shows that it was whole."""
        if name in self.root["pages"]:
            offset, wanted, _ = self.root["pages"][name]
            crc, size, check = self._header(offset, wanted)
            for at in range(0, size, _BLOCK):
                block = self._file.read(offset + _HEADER_SIZE + at, min(size - at, _BLOCK))
                crc = crc32(block, crc)
                yield block
            if check != _check(crc, b""):
                raise Damaged

    def page(self, name: str) -> bytes:
        """Empty if there is none."""
        if name not in self.root["pages"]:
            return b""
        offset, number, _ = self.root["pages"][name]
        return self._read(offset, number)

    def put(self, name: str, payload: "bytes | bytearray") -> None:
        """Nothing removes the page. Neither counts until the commit."""
        if payload:
            offset = self._write(_sector(_PAGE, self._number + 1, payload))
            self.root["pages"][name] = [offset, self._number + 1, len(payload)]
        else:
            self.root["pages"].pop(name, None)

    def commit(self) -> None:
        """The root is written twice, so that one bad sector cannot bring back an older one."""
        self._number += 1
        root = json.dumps(self.root).encode()
        for _ in range(2):
            self._write(_sector(_ROOT, self._number, root))

    def _header(self, offset: int, wanted: int) -> tuple[int, int, bytes]:
        """The number, size and CRC of what lies there."""
        header = self._file.read(offset, _HEADER_SIZE)
        if len(header) < _HEADER_SIZE:
            raise Damaged
        _, number, size, _, check = struct.unpack(_HEADER, header)
        if wanted not in (0, number):
            raise Damaged
        return number, min(size, SECTOR), check

    def _read(self, offset: int, wanted: int = 0) -> bytes:
        number, size, check = self._header(offset, wanted)
        payload = self._file.read(offset + _HEADER_SIZE, size)
        if check != _check(number, payload):
            raise Damaged
        return payload

    def _write(self, blocks: "Iterator[bytes]") -> int:
        """To the next spare sector round, which spreads the wear."""
        spare = [
            at
            for at in self._file.whole_sectors()
            if not [1 for start, end in self._taken if start < at + SECTOR and at < end]
        ]
        if not spare:
            raise OSError("no spare sector")
        offset = self._last = min(spare, key=lambda at: (at <= self._last, at))
        self._taken.append((offset, offset + SECTOR))
        self._file.write(offset, blocks)
        return offset
