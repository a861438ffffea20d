"""The twelve keys and the knob, as clean presses and turns."""

import keypad
import rotaryio

from hardware.boards import pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from hardware.boards import Wiring
    from hardware.clock import Clock

NAMES = "123456789*0#"
PUSH = "push"

_SCAN_SECONDS = 0.001
_QUEUE = const(128)  # presses, releases and their bounces, while the device is busy
_TWICE_MS = const(80)  # one key twice within this is a bounce
_RELEASE_MS = const(20)  # and so is a press this soon after a long one's release
_STUCK_MS = const(1000)


class Buttons:
    """A press counts on its first edge, so debouncing adds no delay: what follows is ignored."""

    def __init__(
        self, scanner: "keypad.Keys | keypad.KeyMatrix", names: "Sequence[str]", clock: "Clock"
    ) -> None:
        self._events = scanner.events
        self._event = keypad.Event()
        self._names = names
        self._clock = clock
        self._deaf_until = [-_TWICE_MS * 100] * len(names)
        self._is_down = False  # the last event read was a press
        self.time = 0  # of the press last read, however long it waited in the queue

    def unstick(self, now: int) -> None:
        """An event that comes just as one is read can leave CircuitPython's queue one behind.

        Every press would then wait for its release. A release that never comes is the sign.
        """
        if self._is_down and now - self.time > _STUCK_MS and not self._events:
            self._is_down = False
            self._events.clear()

    def read(self) -> str:
        """The next press, or "" if there is none."""
        event, deaf_until = self._event, self._deaf_until
        while self._events.get_into(event):
            number, time = event.key_number, self._clock.at(event.timestamp)
            self._is_down = event.pressed
            if not self._is_down:
                deaf_until[number] = max(deaf_until[number], time + _RELEASE_MS)
            elif time >= deaf_until[number]:
                deaf_until[number] = time + _TWICE_MS
                self.time = time
                return self._names[number]
        return ""


class Keys:
    def __init__(self, wiring: "Wiring", clock: "Clock", half_steps: bool) -> None:
        first, second, push = [pin(name) for name in wiring.KNOB]
        self.pad = Buttons(wiring.open_keys(_SCAN_SECONDS, _QUEUE), NAMES, clock)
        knob = keypad.Keys([push], value_when_pressed=False, max_events=8)
        self.push = Buttons(knob, (PUSH,), clock)
        self._encoder = rotaryio.IncrementalEncoder(first, second, divisor=2 if half_steps else 4)
        self._position = self._encoder.position

    def turned(self) -> int:
        """Clicks clockwise since the last call."""
        clicks = self._encoder.position - self._position
        self._position += clicks
        return clicks
