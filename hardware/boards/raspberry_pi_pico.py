"""Raspberry Pi Pico, with a phone keypad and an SSD1306."""

import busio
import displayio
import keypad
from adafruit_displayio_ssd1306 import SSD1306
from i2cdisplaybus import I2CDisplayBus

from hardware.boards import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

NAME = "Pico"
STRIP = "GP16"
KEY_LIGHTS = ""
KNOB = ("GP14", "GP15", "GP13")
SPEAKER = "GP17"
SPEAKER_ENABLE = ""


def open_keys(interval: float, max_events: int) -> keypad.KeyMatrix:
    rows = [pin(name) for name in ("GP6", "GP7", "GP8", "GP9")]
    columns = [pin(name) for name in ("GP10", "GP11", "GP12")]
    return keypad.KeyMatrix(rows, columns, interval=interval, max_events=max_events)


def open_display() -> "BusDisplay | None":
    displayio.release_displays()  # a display outlives a reload, and holds its pins
    try:
        bus = I2CDisplayBus(
            busio.I2C(pin("GP5"), pin("GP4"), frequency=400_000), device_address=0x3C
        )
    except (RuntimeError, ValueError) as error:  # nothing plugged in, or no answer
        print("No display: check SDA on GP4, SCL on GP5 and its power.", error)
        return None
    display: BusDisplay = SSD1306(bus, width=128, height=64, auto_refresh=False)
    return display
