"""CircuitPython's pin modules for one run of a program, and the parts on the ends of the pins."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from scorelight_desktop.virtual.oled import Oled
from scorelight_desktop.virtual.wiring import Wiring


@dataclass(frozen=True)
class Pin:
    number: int


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0


class Scanner:
    """`keypad.Keys` and `keypad.KeyMatrix`."""

    def __init__(self, contacts: list[tuple[int, ...]], max_events: int) -> None:
        self.contacts = contacts
        self.events = self
        self.hidden = 0  # events that a miscount keeps back
        self._queue: deque[Event] = deque()
        self._max_events = max_events

    def notice(self, contact: tuple[int, ...], pressed: bool, timestamp: int) -> None:
        if contact in self.contacts and len(self._queue) < self._max_events:
            self._queue.append(Event(self.contacts.index(contact), pressed, timestamp))

    def __len__(self) -> int:
        return max(len(self._queue) - self.hidden, 0)

    def clear(self) -> None:
        self._queue.clear()
        self.hidden = 0

    def get_into(self, event: Event) -> bool:
        if not self:
            return False
        vars(event).update(vars(self._queue.popleft()))
        return True


class Pins:
    def __init__(
        self,
        wiring: Wiring,
        oled: Oled | None,
        show: Callable[[int, bytes], None],
        held: set[tuple[int, ...]],
    ) -> None:
        self.scanners: list[Scanner] = []
        self.encoder = SimpleNamespace(position=0, sign=0)
        self.pwm = SimpleNamespace(frequency=0, duty_cycle=0)
        self._wiring = wiring
        self._oled = oled
        self._held = held  # the contacts that are closed
        self._grounded: set[int] = set()
        self._show = show
        self._claimed: set[Pin] = set()

    def modules(self) -> dict[str, Any]:
        names = {name: Pin(number) for name, number in self._wiring.pins.items()}
        return {
            "board": SimpleNamespace(board_id=self._wiring.board_id, **names),
            "busio": SimpleNamespace(I2C=self._i2c),
            "digitalio": SimpleNamespace(
                DigitalInOut=self._digital,
                Direction=SimpleNamespace(OUTPUT="output"),
                Pull=SimpleNamespace(UP="up"),
            ),
            "keypad": SimpleNamespace(Keys=self._keys, KeyMatrix=self._matrix, Event=Event),
            "neopixel_write": SimpleNamespace(
                neopixel_write=lambda out, data: self._show(out.number, bytes(data))
            ),
            "pwmio": SimpleNamespace(PWMOut=self._pwm),
            "rotaryio": SimpleNamespace(IncrementalEncoder=self._encoder),
        }

    def _claim(self, *pins: Pin) -> tuple[int, ...]:
        for pin in pins:
            if pin in self._claimed:
                raise ValueError(f"GP{pin.number} in use")
            self._claimed.add(pin)
        return tuple(pin.number for pin in pins)

    def _digital(self, pin: Pin) -> Any:
        (number,) = self._claim(pin)

        def switch_to_output(value: bool) -> None:
            (self._grounded.discard if value else self._grounded.add)(number)

        def switch_to_input(pull: str) -> None:
            joined = [{*contact} - {number} for contact in self._held if number in contact]
            line.value = not any(others <= self._grounded for others in joined)

        line = SimpleNamespace(
            number=number, switch_to_output=switch_to_output, switch_to_input=switch_to_input
        )
        return line

    def _i2c(self, scl: Pin, sda: Pin, *, frequency: int) -> Oled:
        if self._oled is None or self._claim(scl, sda) != self._wiring.i2c:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        return self._oled

    def _keys(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> Scanner:
        self.scanners.append(Scanner([(number,) for number in self._claim(*pins)], max_events))
        return self.scanners[-1]

    def _matrix(
        self,
        rows: Sequence[Pin],
        columns: Sequence[Pin],
        *,
        interval: float,
        max_events: int,
    ) -> Scanner:
        self._claim(*rows, *columns)
        self.scanners.append(
            Scanner([(row.number, column.number) for row in rows for column in columns], max_events)
        )
        return self.scanners[-1]

    def _encoder(self, first: Pin, second: Pin, divisor: int) -> Any:
        pins, knob = self._claim(first, second), self._wiring.knob
        self.encoder.sign = ((pins == knob) - (pins == knob[::-1])) * 4 // divisor
        return self.encoder

    def _pwm(self, pin: Pin, *, frequency: int, variable_frequency: bool) -> Any:
        return self.pwm if self._claim(pin) == (self._wiring.speaker,) else SimpleNamespace()
