"""Blinka's displayio, with the board's own font, for Adafruit's Display Text to work with."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

_FIRST, _LAST = 32, 126
_CELL = (6, 12)


@contextmanager
def _no_hardware() -> Iterator[None]:
    """Blinka's own pin modules would probe this computer. displayio only names their types."""
    types = {"microcontroller": "Pin", "digitalio": "DigitalInOut", "busio": "I2C SPI"}
    for name, classes in types.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(dict.fromkeys(classes.split(), object))
    try:
        yield
    finally:
        for name in types:
            del sys.modules[name]


with _no_hardware():
    displayio: Any = importlib.import_module("displayio")
    fontio: Any = importlib.import_module("fontio")

displayio._stop_background()  # it has no display to refresh


class BuiltinFont:
    """The board's terminalio.FONT: one strip of glyphs, and nothing outside ASCII."""

    def __init__(self) -> None:
        source = fontio.BuiltinFont()
        width, height = _CELL
        self.bitmap = displayio.Bitmap(width * (_LAST - _FIRST + 1), height, 2)
        for code in range(_FIRST, _LAST + 1):
            glyph = source.get_glyph(code).bitmap
            for y in range(height):
                for x in range(width):
                    if glyph[x, y]:
                        self.bitmap[(code - _FIRST) * width + x, y] = 1

    def get_bounding_box(self) -> tuple[int, int]:
        return _CELL

    def get_glyph(self, code: int) -> Any:
        if not _FIRST <= code <= _LAST:
            return None
        return fontio.Glyph(self.bitmap, code - _FIRST, *_CELL, 0, 0, _CELL[0], 0)


FONT = BuiltinFont()
