"""Finds a display module on I2C, and tells which chip it has."""

import busio
import displayio

from hardware.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_ADDRESSES = (0x3C, 0x3D)
_START = (
    b"\xae"  # off
    b"\xd5\x80\xa8\x3f\xd3\x00\x40"  # the clock; 64 rows, from the first
    b"\xda\x12\xa4\xa6"  # rows wired alternately; show the memory, lit on dark
)
_START_SSD1306 = b"\x8d\x14\x20\x00"  # charge pump; fill a window row after row
_START_SH1106 = b"\xad\x8b"  # its own converter


class _Bus:
    is_slow = True

    def __init__(self, i2c: busio.I2C, address: int) -> None:
        self._i2c = i2c
        self._address = address

    def commands(self, codes: bytes) -> None:
        self._i2c.writeto(self._address, b"\x00" + codes)

    def pixels(self, codes: tuple[int, ...], data: bytes) -> None:
        self.commands(bytes(codes))
        self._i2c.writeto(self._address, b"\x40" + data)

    def is_sh1106(self) -> bool:
        """The low half of its status is 0 or 8, and an SSD1306's is not."""
        status = bytearray(1)
        try:
            self.commands(b"")
            self._i2c.readfrom_into(self._address, status)
        except OSError:  # some SSD1306 clones cannot be read
            return False
        return not status[0] & 7


def open_display(scl: "Pin", sda: "Pin", chip: str, upside_down: bool) -> Display | None:
    """`chip` is "SSD1306", "SH1106", or "" to ask the display."""
    displayio.release_displays()  # one that another program left would hold the pins
    try:
        i2c = busio.I2C(scl, sda, frequency=400_000)
    except RuntimeError:  # nothing is plugged in
        return None
    i2c.try_lock()
    for address in _ADDRESSES:
        bus = _Bus(i2c, address)
        try:
            bus.commands(_START)
        except OSError:
            continue
        is_sh1106 = chip == "SH1106" if chip else bus.is_sh1106()
        bus.commands(_START_SH1106 if is_sh1106 else _START_SSD1306)
        return Display(bus, is_sh1106, upside_down)
    return None
