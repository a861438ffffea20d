"""Adafruit MacroPad RP2040."""

import board
import keypad

from hardware.boards import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

NAME = "MacroPad"
STRIP = "SDA"
KEY_LIGHTS = "NEOPIXEL"
KNOB = ("ROTB", "ROTA", "BUTTON")
SPEAKER = "SPEAKER"
SPEAKER_ENABLE = "SPEAKER_ENABLE"


def open_keys(interval: float, max_events: int) -> keypad.Keys:
    pins = [pin("KEY%d" % number) for number in range(1, 13)]
    return keypad.Keys(pins, value_when_pressed=False, interval=interval, max_events=max_events)


def open_display() -> "BusDisplay":
    display: BusDisplay = board.DISPLAY  # type: ignore[attr-defined]
    return display
