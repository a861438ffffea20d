"""Raspberry Pi Pico, Pico W, Pico 2 and Pico 2 W, with a phone keypad and a display on I2C."""

import board
import keypad

from hardware.boards import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.display import Display

_HAS_RADIO = board.board_id.endswith("_w")

NAME = ("Pico 2" if "pico2" in board.board_id else "Pico") + (" W" if _HAS_RADIO else "")
DRIVE_ADDRESS = 0x10181000 if _HAS_RADIO else 0x10100000
STRIP = "GP16"
KEY_LIGHTS = ""
KNOB = ("GP14", "GP15", "GP13")
SPEAKER = "GP17"
SPEAKER_ENABLE = ""
HASH_KEY = ("GP9", "GP12")


def open_keys(interval: float, max_events: int) -> keypad.KeyMatrix:
    rows = [pin(name) for name in ("GP6", "GP7", "GP8", "GP9")]
    columns = [pin(name) for name in ("GP10", "GP11", "GP12")]
    return keypad.KeyMatrix(rows, columns, interval=interval, max_events=max_events)


def open_display(chip: str, upside_down: bool) -> "Display | None":
    from hardware.i2c_display import open_display

    return open_display(pin("GP5"), pin("GP4"), chip, upside_down)
