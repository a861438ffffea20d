"""The CIRCUITPY drive as it lies in flash: FAT tables, the archive, and files on either side of it.

The archive begins and ends in the middle of an erase sector and is in two pieces, as on a real
drive. Every write erases a whole sector and programs it again.
"""

import struct
from collections.abc import Callable

SECTOR = 4096
_BLOCK = 512
_CLUSTER = 1024
_ROOT_BLOCKS = 4
_FIRST_PIECE = 42  # clusters


class Drive:
    def __init__(self, size: int, archive: bytes | None) -> None:
        """Only the part that is in use is held."""
        is_fat16 = size // _CLUSTER > 4200
        table_blocks = -(-(size // _CLUSTER + 2) * (4 if is_fat16 else 3) // 2 // _BLOCK)
        self._root = _BLOCK * (1 + table_blocks)
        self._data = self._root + _ROOT_BLOCKS * _BLOCK
        count = -(-len(archive or b"") // _CLUSTER)
        # Cluster 2 is the folder. Neighbours come before, between and after the archive's pieces.
        first = 4 + (-self._offset(4) // _CLUSTER + 1) % 4
        self._chain = [first + n + 3 * (n >= _FIRST_PIECE) for n in range(count)]
        last = first + count + 8
        neighbours = [n for n in range(3, last) if n not in self._chain]
        self.image = bytearray(
            b"a neighbour's b." * (-(-self._offset(last) // SECTOR) * SECTOR // 16)
        )
        self.image[: self._offset(3)] = bytes(self._offset(3))
        fields = (
            _BLOCK,
            _CLUSTER // _BLOCK,
            1,
            1,
            _ROOT_BLOCKS * 16,
            size // _BLOCK,
            0xF8,
            table_blocks,
        )
        struct.pack_into("<HBHBHHBH", self.image, 11, *fields)
        self.image[510:512] = b"\x55\xaa"
        for chain in ([2], neighbours, self._chain):
            for cluster, following in zip(chain, [*chain[1:], 0xFFFF], strict=False):
                self._link(cluster, following, is_fat16)
        self._list(self._root, b"NOTES   TXT", neighbours[0], len(neighbours) * _CLUSTER)
        self._list(self._root + 32, b"SAVED      ", 2, 0)
        self.archive_size = len(archive or b"")
        self.has_archive = archive is not None
        if archive:
            self._list(self._offset(2), b"ARCHIVE BIN", first, len(archive))
            for at in range(0, len(archive), _CLUSTER):
                piece = archive[at : at + _CLUSTER]
                self.image[self.address(at) : self.address(at) + len(piece)] = piece
        self.erases: list[int] = []  # where each has been
        self.on_step: Callable[[], None] = lambda: None  # after each erase and each program
        self._cached: tuple[int, bytearray] | None = None

    def address(self, offset: int) -> int:
        """On the drive, of that byte of the archive."""
        return self._offset(self._chain[offset // _CLUSTER]) + offset % _CLUSTER

    def archive(self) -> bytes:
        return self.read(0, self.archive_size)

    def read(self, offset: int, size: int) -> bytes:
        self.sync()
        end = min(offset + size, self.archive_size)
        data = b""
        while offset < end:
            step = min(end - offset, _CLUSTER - offset % _CLUSTER)
            data += self.image[self.address(offset) : self.address(offset) + step]
            offset += step
        return data

    def write(self, offset: int, data: bytes) -> None:
        if offset % _BLOCK or len(data) % _BLOCK or offset + len(data) > self.archive_size:
            raise OSError("The firmware may only overwrite whole blocks of the archive.")
        for at in range(0, len(data), _BLOCK):
            self._write_block(self.address(offset + at), data[at : at + _BLOCK])

    def touch_directory(self) -> None:
        """What flushing or closing a written file does."""
        self._write_block(self._offset(2), bytes(self.image[self._offset(2) :][:_BLOCK]))
        self.sync()

    def sync(self) -> None:
        if self._cached:
            (start, sector), self._cached = self._cached, None
            self.erases.append(start)
            for contents in (b"\xff" * SECTOR, sector):
                self.image[start : start + SECTOR] = contents
                self.on_step()

    def lose_cache(self) -> None:
        self._cached = None

    def _write_block(self, address: int, block: bytes) -> None:
        start = address - address % SECTOR
        if not self._cached or self._cached[0] != start:
            self.sync()
            self._cached = (start, self.image[start : start + SECTOR])
        self._cached[1][address - start : address - start + _BLOCK] = block

    def _offset(self, cluster: int) -> int:
        return self._data + (cluster - 2) * _CLUSTER

    def _link(self, cluster: int, following: int, is_fat16: bool) -> None:
        at = _BLOCK + (cluster * 2 if is_fat16 else cluster * 3 // 2)
        value = following if is_fat16 else (following & 0xFFF) << 4 * (cluster & 1)
        struct.pack_into("<H", self.image, at, struct.unpack_from("<H", self.image, at)[0] | value)

    def _list(self, at: int, name: bytes, cluster: int, size: int) -> None:
        struct.pack_into("<11sB14xHI", self.image, at, name, 0x20 if size else 0x10, cluster, size)


class ArchiveFile:
    """The archive, as `open` gives it."""

    def __init__(self, drive: Drive, writable: bool) -> None:
        self._drive = drive
        self._writable = writable
        self._at = 0
        self._written = False

    def seek(self, offset: int) -> None:
        self._at = offset

    def read(self, size: int) -> bytes:
        data = self._drive.read(self._at, size)
        self._at += len(data)
        return data

    def write(self, data: bytes) -> None:
        if not self._writable:
            raise OSError(9, "Bad file descriptor")
        self._drive.write(self._at, bytes(data))
        self._at += len(data)
        self._written = True

    def close(self) -> None:
        if self._written:
            self._written = False
            self._drive.touch_directory()

    flush = close
