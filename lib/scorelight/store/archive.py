"""Pages in a file of fixed size, changed all together or not at all.

A page is never written over while it counts. New ones go to spare flash sectors, and then a new
root lists them; the whole root with the highest number is the archive. docs/saving.md has more.
"""

import json
import struct
from binascii import crc32

from micropython import const
from scorelight.store.records import PIECE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Protocol

    from scorelight.store.records import Pieces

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


def _check(number: int, payload: "Iterable[bytes]") -> bytes:
    for piece in payload:
        number = crc32(piece, number)
    return struct.pack("<I", number)


def _sector(kind: bytes, number: int, payload: "Pieces") -> "Iterator[bytes]":
    size = sum(map(len, payload))
    if size > SECTOR - _HEADER_SIZE:
        raise OSError("too large for a page")
    block, left = struct.pack(_HEADER, kind, number, size, 0, _check(number, payload)), payload[:]
    for _ in range(SECTOR // _BLOCK):
        while left and len(block) < _BLOCK:
            block += left.pop(0)
        yield block[:_BLOCK] + bytes(max(_BLOCK - len(block), 0))
        block = block[_BLOCK:]


def _json_pieces(root: "dict[str, Any]") -> "Pieces":
    pieces = []
    for key in root:
        pieces += [(', "%s": ' % key).encode(), json.dumps(root[key]).encode()]
    return [b"{", pieces[0][2:]] + pieces[1:] + [b"}"]


class _Stream:
    """For `json.load`, which on the board takes a little at a time."""

    def __init__(self, pieces: "Iterator[bytes]") -> None:
        self._pieces = pieces
        self._rest = b""

    def read(self, size: int = -1) -> bytes:
        return b"".join(self._pieces)

    def readinto(self, buffer: bytearray) -> int:
        try:
            self._rest = self._rest or next(self._pieces)
        except StopIteration:
            return 0
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def blank(stamp: str) -> bytes:
    """A new archive. Every block differs, so that flash can be seen to hold this very file."""
    image = bytearray()
    for offset in range(0, SIZE, _BLOCK):
        image += ("%s %07d" % (stamp[:8], offset)).encode() * (_BLOCK // 16)
    root = next(_sector(_ROOT, 1, _json_pieces({"pages": {}})))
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
                size = sum(map(len, self._read(offset)))
            except Damaged:  # its write was cut
                continue
            if not self.root:  # its second copy is the same
                self.root = json.load(_Stream(self._read(offset)))
            self._number, self._last = number, offset
            self._taken.append((offset, offset + _HEADER_SIZE + size))
        if not self.root or self._file.size != SIZE:
            raise Damaged
        for offset, _, size in self.root["pages"].values():
            self._taken.append((offset, offset + _HEADER_SIZE + size))

    def verify(self) -> "Iterator[None]":
        for name in self.root["pages"]:
            yield
            for _ in self.page(name):
                pass

    def page(self, name: str) -> "Iterable[bytes]":
        """In pieces, or none if there is no such page. Only its end shows that it was whole."""
        if name not in self.root["pages"]:
            return ()
        offset, number, _ = self.root["pages"][name]
        return self._read(offset, number)

    def put(self, name: str, payload: "Pieces") -> None:
        """Nothing removes the page. Neither counts until the commit."""
        if payload:
            offset = self._write(_sector(_PAGE, self._number + 1, payload))
            self.root["pages"][name] = [offset, self._number + 1, sum(map(len, payload))]
        else:
            self.root["pages"].pop(name, None)

    def commit(self) -> None:
        """The root is written twice, so that one bad sector cannot bring back an older one."""
        self._number += 1
        root = _json_pieces(self.root)
        for _ in range(2):
            self._write(_sector(_ROOT, self._number, root))

    def _read(self, offset: int, wanted: int = 0) -> "Iterator[bytes]":
        header = self._file.read(offset, _HEADER_SIZE)
        if len(header) < _HEADER_SIZE:
            raise Damaged
        _, crc, size, _, check = struct.unpack(_HEADER, header)
        if wanted not in (0, crc):  # a CRC starts from the page's number
            raise Damaged
        for at in range(0, min(size, SECTOR), PIECE):
            piece = self._file.read(offset + _HEADER_SIZE + at, min(size - at, PIECE))
            crc = crc32(piece, crc)
            yield piece
        if check != _check(crc, ()):
            raise Damaged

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
