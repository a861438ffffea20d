"""One file for each board, or for each family that is wired alike."""

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from keypad import KeyMatrix, Keys
    from microcontroller import Pin

    from hardware.display import Display

    class Wiring(Protocol):
        """What a board's file holds. Pins go by their names in `board`; "" is not fitted."""

        NAME: str
        DRIVE_ADDRESS: int  # where the CIRCUITPY drive begins in flash
        STRIP: str
        KEY_LIGHTS: str
        KNOB: tuple[str, str, str]  # counting up clockwise, then the push
        SPEAKER: str
        SPEAKER_ENABLE: str
        HASH_KEY: tuple[str, str]  # the pin that `#` pulls low, and the one that it joins it to

        def open_keys(self, interval: float, max_events: int) -> Keys | KeyMatrix: ...
        def open_display(self, chip: str, upside_down: bool) -> Display | None: ...


FILES = {
    "adafruit_macropad_rp2040": "macropad",
    "raspberry_pi_pico": "pico",
    "raspberry_pi_pico_w": "pico",
    "raspberry_pi_pico2": "pico",
    "raspberry_pi_pico2_w": "pico",
}


def pin(name: str) -> "Pin":
    found: Pin = getattr(board, name)
    return found


def wiring() -> "Wiring":
    found: Wiring = __import__("hardware.boards." + FILES[board.board_id], None, None, ("NAME",))
    return found
