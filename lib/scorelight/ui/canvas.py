"""The display's picture, as marks that are drawn and rubbed out again by exclusive or.

Each band of eight rows is one long integer, a byte a column, so that the board's own arithmetic
does the work for each pixel. Only the bands that change are sent, and on a slow bus, within one
page, only their columns that change.
"""

from micropython import const
from scorelight.ui.glyphs import BODIES, STARTS, TAILLESS, TAILS, WIDTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from hardware.display import Display

    Mark = tuple[int, int, int, Any]  # (kind, x, y, what)

WIDTH = const(128)
HEIGHT = const(64)
# The kinds of mark.
TEXT = const(0)
BOX = const(1)  # what is (width, height)
DOTS = const(2)  # a dotted line down; what is its height
PICTURE = const(3)  # what is its bands

_BANDS = const(8)
_EVERY_COLUMN = int.from_bytes(b"\x01" * WIDTH, "little")
# Arithmetic leaves garbage the size of the longer number, and a new page must not fill the heap.
_FEW = const(48)
_FEW_COLUMNS = _EVERY_COLUMN >> 8 * (WIDTH - _FEW)


def text_width(text: str) -> int:
    width = -1  # the last letter's gap
    for code in text.encode():
        width += WIDTHS[code]
    return width


def _text_bands(text: str) -> tuple[bytes, ...]:
    codes = text.encode()
    bodies = b"".join([BODIES[STARTS[code] : STARTS[code + 1]] for code in codes])
    codes = codes.rstrip(TAILLESS)
    if not codes:
        return (bodies,)
    return bodies, b"".join([TAILS[STARTS[code] : STARTS[code + 1]] for code in codes])


def _picture_bits(
    rows: "Sequence[bytes]", x: int, shift: int, before: "Sequence[bytes]" = ()
) -> list[int]:
    """For each band that it touches, from `shift` rows down, drawn in place of `before`."""
    if x < 0:  # what does not fit is left off
        rows, x = [row[-x:] for row in rows], 0
    width = len(rows[0])
    columns = _FEW_COLUMNS if width <= _FEW else _EVERY_COLUMN
    stays = columns * (0xFF >> shift) if shift else 0  # the rows that stay in their band
    bands = []
    spilt = 0
    for place in range(len(rows)):
        bits = int.from_bytes(rows[place], "little")
        if before:
            bits ^= int.from_bytes(before[place], "little")
        if shift and bits:
            staying = bits & stays
            bits, spilling = staying << shift, (bits ^ staying) >> 8 - shift
        else:
            spilling = 0
        bands.append((bits | spilt if spilt else bits) << 8 * x)
        spilt = spilling
    bands.append(spilt << 8 * x)
    if x + width > WIDTH:
        return [bits & _EVERY_COLUMN * 0xFF for bits in bands]
    return bands


def _box_bits(x: int, shift: int, width: int, height: int, pattern: int) -> list[int]:
    columns = _EVERY_COLUMN >> 8 * (WIDTH - width) << 8 * x
    return [
        columns * (0xFF << max(shift - top, 0) & 0xFF >> max(top + 8 - shift - height, 0) & pattern)
        for top in range(0, shift + height, 8)
    ]


class Canvas:
    def __init__(self, display: "Display") -> None:
        self._display = display
        self._marks: list[Mark] = []
        self._bands = [0] * (_BANDS + 2)  # the last two catch what falls off the bottom
        self._sent: list[int] = []
        self._text: Mark | None = None  # the latest, which is the likeliest to be rubbed out next
        self._text_bits: list[int] = []

    def show(self, marks: "list[Mark]") -> None:
        """Quickest if the marks that stay keep their places in the list."""
        before, self._marks = self._marks, marks
        changed = [(old, new) for old, new in zip(before, marks) if old is not new and old != new]
        alone = before[len(marks) :] + marks[len(before) :]
        is_new = 2 * len(changed) + len(alone) > len(marks)
        if is_new:
            self._bands, changed, alone = [0] * (_BANDS + 2), [], marks
        for old, new in changed:
            kind, x, y, what = new
            if (
                kind == PICTURE
                and x >= 0
                and old[:3] == new[:3]
                and len(old[3]) == len(what)
                and len(old[3][0]) <= len(what[0])
            ):
                self._flip(y, _picture_bits(what, x, y & 7, old[3]))  # as a score changes
            else:
                self._stamp(old)
                self._stamp(new)
        for mark in alone:
            self._stamp(mark)
        self._send(is_new)

    def _stamp(self, mark: "Mark") -> None:
        kind, x, y, what = mark
        if kind == TEXT:
            if mark != self._text:
                self._text, self._text_bits = mark, _picture_bits(_text_bands(what), x, y & 7)
            self._flip(y, self._text_bits)
        elif kind == PICTURE:
            self._flip(y, _picture_bits(what, x, y & 7))
        elif kind == BOX:
            self._flip(y, _box_bits(x, y & 7, what[0], what[1], 0xFF))
        else:
            self._flip(y, _box_bits(x, y & 7, 1, what, 0x55))

    def _flip(self, y: int, rows: list[int]) -> None:
        bands, band = self._bands, y >> 3
        for bits in rows:
            if bits:
                bands[band] = bands[band] ^ bits if bands[band] else bits
            band += 1

    def _send(self, is_new: bool) -> None:
        """Most columns of a new picture differ, so finding which would cost more than it saves."""
        sent, display = self._sent, self._display
        for band in range(_BANDS):
            bits = self._bands[band]
            if sent and (bits is sent[band] or bits == sent[band]):
                continue
            if is_new or not (sent and display.is_slow):
                display.write(band, 0, bits.to_bytes(WIDTH, "little"))
            else:
                change = (bits ^ sent[band]).to_bytes(WIDTH, "little")
                end = len(change.rstrip(b"\0"))
                start = WIDTH - len(change.lstrip(b"\0"))
                display.write(band, start, bits.to_bytes(WIDTH, "little")[start:end])
        if not sent:
            display.switch_on()
        self._sent = self._bands.copy()
