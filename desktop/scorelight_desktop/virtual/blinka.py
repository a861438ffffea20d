"""Blinka's displayio, made to draw exactly what the board's does."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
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
    busdisplay: Any = importlib.import_module("busdisplay")
    i2cdisplaybus: Any = importlib.import_module("i2cdisplaybus")
    fontio: Any = importlib.import_module("fontio")

displayio._stop_background()  # the firmware refreshes by hand
busdisplay.time = SimpleNamespace(sleep=lambda seconds: None)  # no real panel to wait for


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
_TILES_TO_TEXT = bytes((tile + _FIRST) % 256 for tile in range(256))


def read_text(group: Any) -> list[str]:
    """The rows of text in a group. A headline is given as the first row."""
    lines: list[str] = []
    for layer in group:
        if hasattr(layer, "text"):
            lines[0] = layer.text
        elif layer.bitmap is FONT.bitmap:
            lines.append(layer._tiles.translate(_TILES_TO_TEXT).decode().rstrip())
    return lines
