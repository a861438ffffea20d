"""A file on the CIRCUITPY drive, written without ever touching a sector that is not wholly its own.

Creating, growing, flushing or closing a file rewrites the drive's tables in place, and a power cut
then can cost the whole drive. So this only overwrites whole flash sectors of a file that exists,
and the file is never closed: whoever writes must end with a reset.

Where the file lies in flash is read from the drive's own tables, and each sector is compared with
the file before it is written.
"""

import os
import struct

from hardware.storage import never_closed
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SECTOR = const(4096)
_BLOCK = const(512)
_MOST_FAT12 = const(4085)  # clusters


class Unproven(Exception):
    """It cannot be shown which flash sectors are the file's."""


def _flash(address: int, size: int) -> bytes:
    import memorymap

    try:
        return bytes(memorymap.AddressRange(start=address, length=size)[0:size])
    except ValueError:  # reading past the first megabyte is not promised
        raise Unproven from None


class _Volume:
    """Just enough of FAT12 and FAT16 to find a file with a short name."""

    def __init__(self, address: int) -> None:
        boot = _flash(address, _BLOCK)
        fields = struct.unpack_from("<HBHBHHBH", boot, 11)
        block, per_cluster, reserved, tables, names, blocks, _, per_table = fields
        if boot[510:] != b"\x55\xaa" or block != _BLOCK or not (per_cluster and per_table):
            raise Unproven
        self.cluster_size: int = per_cluster * _BLOCK
        self._table = address + reserved * _BLOCK
        self._root = self._table + tables * per_table * _BLOCK
        self._data = self._root + names * 32
        end = address + (blocks or struct.unpack_from("<I", boot, 32)[0]) * _BLOCK
        self._clusters = (end - self._data) // self.cluster_size

    def find(self, path: str) -> list[int]:
        """The address of each of the file's clusters."""
        blocks = list(range(self._root, self._data, _BLOCK))
        for part in path.upper().split("/")[1:]:
            stem, _, suffix = part.partition(".")
            clusters = list(
                self._chain(self._look_up(blocks, ("%-8s%-3s" % (stem, suffix)).encode()))
            )
            blocks = [
                at + step for at in clusters[:4] for step in range(0, self.cluster_size, _BLOCK)
            ]
        return clusters

    def _look_up(self, blocks: list[int], name: bytes) -> int:
        for address in blocks:
            block = _flash(address, _BLOCK)
            for at in range(0, _BLOCK, 32):
                if not block[at]:
                    raise Unproven
                if (
                    block[at : at + 11] == name and not block[at + 11] & 8
                ):  # not a label or long name
                    return block[at + 26] | block[at + 27] << 8
        raise Unproven

    def _chain(self, cluster: int) -> "Iterator[int]":
        for _ in range(self._clusters):
            if not 2 <= cluster < self._clusters + 2:
                return
            yield self._data + (cluster - 2) * self.cluster_size
            if self._clusters > _MOST_FAT12:
                cluster = int.from_bytes(_flash(self._table + cluster * 2, 2), "little")
            else:
                pair = int.from_bytes(_flash(self._table + cluster * 3 // 2, 2), "little")
                cluster = pair >> 4 if cluster & 1 else pair & 0xFFF
        raise Unproven


class SectorFile:
    def __init__(self, path: str, drive_address: int) -> None:
        self._path = path
        self._drive_address = drive_address
        self.size: int = os.stat(path)[6]
        self._file = open(path, "rb")  # noqa: SIM115
        self._addresses: dict[int, int] = {}  # of the whole sectors, by offset in the file

    def read(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(size)

    def whole_sectors(self) -> list[int]:
        """The offsets at which the file fills a flash sector, from its first byte to its last."""
        if not self._addresses:
            volume = _Volume(self._drive_address)
            clusters, size = volume.find(self._path), volume.cluster_size
            if len(clusters) != (self.size + size - 1) // size:
                raise Unproven
            start, first = -_SECTOR, 0
            for offset in range(0, self.size, _BLOCK):
                address = clusters[offset // size] + offset % size
                if address % _SECTOR == 0:
                    start, first = offset, address
                elif address - first != offset - start:
                    start = -_SECTOR
                elif offset - start == _SECTOR - _BLOCK:
                    self._addresses[start] = first
            if not self._addresses:
                raise Unproven
        return sorted(self._addresses)

    def write(self, offset: int, blocks: "Iterator[bytes]") -> None:
        """One sector's worth."""
        address = self._addresses[offset]
        for at in range(0, _SECTOR, _BLOCK):
            if _flash(address + at, _BLOCK) != self.read(offset + at, _BLOCK):
                raise Unproven
        if self._file not in never_closed:
            self._file = open(self._path, "r+b")  # type: ignore[assignment]  # noqa: SIM115
            never_closed.append(self._file)
        self._file.seek(offset)
        unconfirmed = []
        for block in blocks:
            self._file.write(block)
            unconfirmed.append(block)
        os.sync()
        for place, block in enumerate(unconfirmed):
            if _flash(address + place * _BLOCK, _BLOCK) != block:
                raise OSError("it did not read back")
