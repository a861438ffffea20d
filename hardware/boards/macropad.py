"""Adafruit MacroPad RP2040."""

import board
import keypad

from hardware.boards import pin
from hardware.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fourwire import FourWire

NAME = "MacroPad"
DRIVE_ADDRESS = 0x10100000
STRIP = "SDA"
KEY_LIGHTS = "NEOPIXEL"
KNOB = ("ROTB", "ROTA", "BUTTON")
SPEAKER = "SPEAKER"
SPEAKER_ENABLE = "SPEAKER_ENABLE"
HASH_KEY = ("KEY12", "")


class _Bus:
    is_slow = False

    def __init__(self, wires: "FourWire") -> None:
        self._send = wires.send

    def commands(self, codes: bytes) -> None:
        for code in codes:
            self._send(code, b"")

    def pixels(self, codes: tuple[int, ...], data: bytes) -> None:
        send = self._send
        send(codes[0], b"")
        send(codes[1], b"")
        send(codes[2], data)


def open_keys(interval: float, max_events: int) -> keypad.Keys:
    pins = [pin("KEY%d" % number) for number in range(1, 13)]
    return keypad.Keys(pins, value_when_pressed=False, interval=interval, max_events=max_events)


def open_display(chip: str, upside_down: bool) -> Display:
    """CircuitPython has started it already, and code.py has stopped its console."""
    return Display(_Bus(board.DISPLAY.bus), True, upside_down)  # type: ignore[attr-defined]
