"""One file for each board, named after its `board.board_id`."""

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from busdisplay import BusDisplay
    from keypad import KeyMatrix, Keys
    from microcontroller import Pin

    class Wiring(Protocol):
        """What a board's file holds. Pins go by their names in `board`; "" is not fitted."""

        NAME: str
        STRIP: str
        KEY_LIGHTS: str
        KNOB: tuple[str, str, str]  # counting up clockwise, then the push
        SPEAKER: str
        SPEAKER_ENABLE: str

        def open_keys(self, interval: float, max_events: int) -> Keys | KeyMatrix: ...
        def open_display(self) -> BusDisplay | None: ...


def pin(name: str) -> "Pin":
    found: Pin = getattr(board, name)
    return found


def wiring() -> "Wiring":
    found: Wiring = __import__("hardware.boards." + board.board_id, None, None, ("NAME",))
    return found
