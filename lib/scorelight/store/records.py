"""The journal's four-byte records: 27 bits of data, and 5 that count the zeros among them.

A cut write or erase can only leave a 1 where a 0 belongs. That lowers the data's count of
zeros and raises the stored count, so this Berger check catches every such record.
"""

import struct

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Many bytes are handled in pieces, as a heap that is hours old may have no room for them whole.
    Pieces = list[bytes]

PIECE = const(256)  # bytes. Records and the archive's pages are cut alike, so they can be compared
SIZE = const(4)
BLANK = const(-1)
TORN = const(-2)


def encode(data: int) -> bytes:
    # In halves, as a whole record would not fit the board's small integers.
    return struct.pack("<HH", data & 0xFFFF, data >> 16 | _count_zeros(data) << 11)


def decode(image: "bytes | bytearray", start: int) -> int:
    """The data of the record at `start`, or BLANK, or TORN."""
    last = image[start + 3]
    data = image[start] | image[start + 1] << 8 | image[start + 2] << 16 | (last & 7) << 24
    if _count_zeros(data) == last >> 3:
        return data
    return BLANK if data == 0x7FFFFFF and last == 0xFF else TORN


def header(save_format: int) -> bytes:
    """The first slot. The format stands twice, so that no torn header passes for another."""
    return b"SL" + bytes((save_format, 0xFF - save_format))


def _count_zeros(data: int) -> int:
    """Adds up the ones in pairs, then in fours, then in bytes: the board has no bit_count."""
    data -= data >> 1 & 0x5555555
    data = (data & 0x3333333) + (data >> 2 & 0x3333333)
    return 27 - (data + (data >> 4) & 0xF0F0F0F) % 255
