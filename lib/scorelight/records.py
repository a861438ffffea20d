"""The journal's four-byte records: 27 bits of data, and 5 that count the zeros among them.

A cut write or erase can only leave a 1 where a 0 belongs. That lowers the data's count of
zeros and raises the stored count, so this Berger check catches every such record.
"""

SIZE = 4
BLANK = -1
TORN = -2

_NIBBLE_ZEROS = (4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0)
_ZEROS = bytes([high + low for high in _NIBBLE_ZEROS for low in _NIBBLE_ZEROS])


def encode(data: int) -> bytearray:
    record = bytearray(data.to_bytes(SIZE, "little"))
    record[3] |= _count_zeros(record[0], record[1], record[2], record[3]) << 3
    return record


def decode(image: "bytes | bytearray", start: int) -> int:
    """The data of the record at `start`, or BLANK, or TORN."""
    low, middle, high, top = image[start], image[start + 1], image[start + 2], image[start + 3]
    if _count_zeros(low, middle, high, top) == top >> 3:
        return low | middle << 8 | high << 16 | (top & 7) << 24
    return BLANK if low & middle & high & top == 0xFF else TORN


def _count_zeros(low: int, middle: int, high: int, top: int) -> int:
    return _ZEROS[low] + _ZEROS[middle] + _ZEROS[high] + _ZEROS[top | 0xF8]
