"""A 128x64 SSD1306 or SH1106, written to in its own layout: eight bands, each a byte high.

displayio works out every pixel that it sends, which takes 42 ms for a whole screen. Bands that are
already in this layout take 3 ms over SPI.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Bus(Protocol):
        is_slow: bool

        def commands(self, codes: bytes) -> None: ...
        def pixels(self, codes: tuple[int, ...], data: bytes) -> None: ...


_SH1106_MARGIN = const(2)  # its memory is 132 columns wide
# Contrast, pre-charge and deselect level. The contrast alone hardly dims.
_BRIGHT = b"\x81\xff\xd9\xf1\xdb\x40"
_BRIGHT_SH1106 = b"\x81\xff\xd9\x1f\xdb\x20"
_DIM = b"\x81\x08\xd9\x11\xdb\x10"


class Display:
    def __init__(self, bus: "Bus", is_sh1106: bool, upside_down: bool) -> None:
        self._bus = bus
        self._is_sh1106 = is_sh1106
        self.is_slow = bus.is_slow
        bus.commands(b"\xa0\xc0" if upside_down else b"\xa1\xc8")
        self.dim(False)

    def write(self, band: int, x: int, data: bytes) -> None:
        if self._is_sh1106:
            x += _SH1106_MARGIN
            self._bus.pixels((0xB0 | band, x & 15, 0x10 | x >> 4), data)
        else:
            self._bus.pixels((0x21, x, 127, 0x22, band, 7), data)

    def switch_on(self) -> None:
        """After the first picture, as its memory holds noise until then."""
        self._bus.commands(b"\xaf")

    def dim(self, dimmed: bool) -> None:
        self._bus.commands(_DIM if dimmed else _BRIGHT_SH1106 if self._is_sh1106 else _BRIGHT)
