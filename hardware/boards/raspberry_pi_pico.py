"""Raspberry Pi Pico, with a phone keypad and an SSD1306."""

import busio
import displayio
import keypad
import supervisor
from busdisplay import BusDisplay
from i2cdisplaybus import I2CDisplayBus

from hardware.boards import pin

NAME = "Pico"
STRIP = "GP16"
KEY_LIGHTS = ""
KNOB = ("GP14", "GP15", "GP13")
SPEAKER = "GP17"
SPEAKER_ENABLE = ""

_SSD1306_START = (  # each is a command, the number of its arguments, and those
    b"\xae\x00"  # off
    b"\x20\x01\x00"  # fill row after row
    b"\xa1\x00\xc8\x00"  # the header pins are at the top
    b"\xa6\x00"  # lit on dark
    b"\xa8\x01\x3f\xda\x01\x12"  # 64 rows, wired alternately
    b"\xd5\x01\x80\xd9\x01\xf1\xdb\x01\x40"  # clock, pre-charge and deselect level
    b"\x8d\x01\x14"  # charge pump
    b"\xaf\x00"  # on
)


def open_keys(interval: float, max_events: int) -> keypad.KeyMatrix:
    rows = [pin(name) for name in ("GP6", "GP7", "GP8", "GP9")]
    columns = [pin(name) for name in ("GP10", "GP11", "GP12")]
    return keypad.KeyMatrix(rows, columns, interval=interval, max_events=max_events)


def open_display() -> "BusDisplay | None":
    # A display outlives a reload, and holds its pins. From 9.2.5 it can simply be taken over.
    display: BusDisplay | None = getattr(supervisor.runtime, "display", None)
    if display:
        return display
    displayio.release_displays()
    try:
        i2c = busio.I2C(pin("GP5"), pin("GP4"), frequency=400_000)
        bus = I2CDisplayBus(i2c, device_address=0x3C)
    except (RuntimeError, ValueError) as error:  # nothing plugged in, or no answer
        print("No display: check SDA on GP4, SCL on GP5 and its power.", error)
        return None
    # A plain BusDisplay, as the supervisor will not hold Adafruit's subclass for the next run.
    display = BusDisplay(
        bus,
        _SSD1306_START,
        width=128,
        height=64,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        set_column_command=0x21,
        set_row_command=0x22,
        brightness_command=0x81,
        data_as_commands=True,
        single_byte_bounds=True,
        auto_refresh=False,
    )
    if hasattr(supervisor.runtime, "display"):
        supervisor.runtime.display = display
    return display
