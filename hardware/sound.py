"""A speaker that plays short tunes a note at a time, so that it never holds up a key."""

import digitalio
import pwmio

from hardware.boards import pin
from hardware.clock import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards import Wiring

    Tune = tuple[tuple[int, int], ...]  # (hertz, milliseconds)

_HALF = 0x8000


class Speaker:
    def __init__(self, wiring: "Wiring") -> None:
        self._tone = pwmio.PWMOut(pin(wiring.SPEAKER), frequency=440, variable_frequency=True)
        self._amplifier = None
        if wiring.SPEAKER_ENABLE:
            self._amplifier = digitalio.DigitalInOut(pin(wiring.SPEAKER_ENABLE))
            self._amplifier.switch_to_output(False)
        self._notes: Tune = ()
        self._note_ms = 0
        self._clock = Stopwatch()
        self.playing = False

    def play(self, tune: "Tune") -> None:
        self._notes = tune
        self._next_note()

    def advance(self) -> None:
        if self._clock.ms() >= self._note_ms:
            self._next_note()

    def _next_note(self) -> None:
        self.playing = bool(self._notes)
        if self.playing:
            self._tone.frequency, self._note_ms = self._notes[0]
            self._clock.restart()
            self._notes = self._notes[1:]
        self._tone.duty_cycle = _HALF if self.playing else 0
        if self._amplifier:
            self._amplifier.value = self.playing
