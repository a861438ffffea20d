"""The display's picture, as marks that are drawn and rubbed out again by exclusive or.

Each band of eight rows is one long integer, a byte a column, so that the board's own arithmetic
does the work for each pixel. Only the bands that change are sent, and on a slow bus only their
columns that change.
"""

from micropython import const
from scorelight.ui.glyphs import BIG, BODIES, STARTS, TAILS, WIDTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from hardware.display import Display

    Mark = tuple[int, int, int, Any]  # (kind, x, y, what)

WIDTH = const(128)
HEIGHT = const(64)
# The kinds of mark. Any other kind is the height of a big number.
TEXT = const(0)
BOX = const(1)  # what is (width, height)
DOTS = const(2)  # a dotted line down; what is its height
PICTURE = const(3)  # what is its bands

_BANDS = const(8)
_EVERY_COLUMN = int.from_bytes(b"\x01" * WIDTH, "little")
_STAYING = [_EVERY_COLUMN * (0xFF >> shift) for shift in range(8)]  # in a band, when moved down


def text_width(text: str) -> int:
    width = -1  # the last letter's gap
    for code in text.encode():
        width += WIDTHS[code]
    return width


def number_width(text: str, height: int) -> int:
    digit, plus, minus = BIG[height][0]
    first = plus if text[0] == "+" else minus if text[0] == "-" else digit
    return first + digit * (len(text) - 1) - 2


def _text_bands(text: str) -> tuple[bytes, bytes]:
    codes = text.encode()
    bodies = b"".join([BODIES[STARTS[code] : STARTS[code + 1]] for code in codes])
    return bodies, b"".join([TAILS[STARTS[code] : STARTS[code + 1]] for code in codes])


def _number_bands(text: str, height: int) -> list[bytes]:
    (digit, plus, minus), bands = BIG[height]
    spans = []
    for sign in text:
        start = digit * "0123456789+-".index(sign)
        if sign == "-":
            start += plus - digit
        spans.append((start, start + (plus if sign == "+" else minus if sign == "-" else digit)))
    return [b"".join([band[start:end] for start, end in spans]) for band in bands]


class Canvas:
    def __init__(self, display: "Display") -> None:
        self._display = display
        self._marks: list[Mark] = []
        self._bands = [0] * (_BANDS + 1)  # the last catches what falls off the bottom
        self._sent: list[int] = []

    def show(self, marks: "list[Mark]") -> None:
        changed = [mark for mark in marks if mark not in self._marks]
        if 2 * len(changed) > len(marks):
            self._bands = [0] * (_BANDS + 1)
            changed = marks
        else:
            changed += [mark for mark in self._marks if mark not in marks]
        self._marks = marks
        for kind, x, y, what in changed:
            if kind == TEXT:
                self._stamp(_text_bands(what), x, y)
            elif kind == BOX:
                self._box(x, y, what[0], what[1], 0xFF)
            elif kind == DOTS:
                self._box(x, y, 1, what, 0x55)
            else:
                self._stamp(what if kind == PICTURE else _number_bands(what, kind), x, y)
        self._send()

    def _stamp(self, rows: "Sequence[bytes]", x: int, y: int) -> None:
        bands, band, shift = self._bands, y >> 3, y & 7
        if x + len(rows[0]) > WIDTH or x < 0:  # what does not fit is left off
            rows, x = [row[max(-x, 0) : WIDTH - x] for row in rows], max(x, 0)
        x <<= 3
        spilt = 0
        for row in rows:
            bits = int.from_bytes(row, "little")
            if shift:
                staying = bits & _STAYING[shift]
                bits, spilt = staying << shift | spilt, (bits ^ staying) >> 8 - shift
            if bits:
                bands[band] ^= bits << x
            band += 1
        if spilt:
            bands[band] ^= spilt << x

    def _box(self, x: int, y: int, width: int, height: int, pattern: int) -> None:
        columns = _EVERY_COLUMN >> 8 * (WIDTH - width) << 8 * x
        for band in range(y >> 3, (y + height + 7) >> 3):
            top = band * 8
            rows = 0xFF << max(y - top, 0) & 0xFF >> max(top + 8 - y - height, 0)
            self._bands[band] ^= columns * (rows & pattern)

    def _send(self) -> None:
        sent, display = self._sent, self._display
        for band in range(_BANDS):
            bits = self._bands[band]
            if sent and bits == sent[band]:
                continue
            if not (sent and display.is_slow):
                display.write(band, 0, bits.to_bytes(WIDTH, "little"))
            else:
                change = (bits ^ sent[band]).to_bytes(WIDTH, "little")
                end = len(change.rstrip(b"\0"))
                start = WIDTH - len(change.lstrip(b"\0"))
                display.write(band, start, bits.to_bytes(WIDTH, "little")[start:end])
        if not sent:
            display.switch_on()
        self._sent = self._bands.copy()
