"""The twelve keys and the knob, as clean presses and turns."""

import keypad
import rotaryio

from hardware.boards import pin
from hardware.clock import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from hardware.boards import Wiring

NAMES = "123456789*0#"
PUSH = "push"

_SCAN_SECONDS = 0.002
_QUEUE = 128  # presses, releases and their bounces, while the device is busy
_BOUNCE_MS = 20


class Buttons:
    """A press counts on its first edge, so debouncing adds no delay: what follows is ignored."""

    def __init__(self, scanner: "keypad.Keys | keypad.KeyMatrix", names: "Sequence[str]") -> None:
        self._events = scanner.events
        self._event = keypad.Event()
        self._names = names
        self._released: list[int | None] = [None] * len(names)

    def read(self) -> str:
        """The next press, or "" if there is none."""
        event = self._event
        while self._events.get_into(event):
            number = event.key_number
            released = self._released[number]
            if not event.pressed:
                self._released[number] = event.timestamp
            elif released is None or between(released, event.timestamp) >= _BOUNCE_MS:
                return self._names[number]
        return ""


class Keys:
    def __init__(self, wiring: "Wiring") -> None:
        first, second, push = [pin(name) for name in wiring.KNOB]
        self._pad = Buttons(wiring.open_keys(_SCAN_SECONDS, _QUEUE), NAMES)
        self._push = Buttons(keypad.Keys([push], value_when_pressed=False), (PUSH,))
        self._encoder = rotaryio.IncrementalEncoder(first, second)
        self._position = self._encoder.position

    def read(self) -> str:
        return self._pad.read() or self._push.read()

    def turned(self) -> int:
        """Clicks clockwise since the last call."""
        clicks = self._encoder.position - self._position
        self._position += clicks
        return clicks
