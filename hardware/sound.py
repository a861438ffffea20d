"""A speaker that plays short tunes a note at a time, so that it never holds up a key."""

import digitalio
import pwmio

from hardware.boards import pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards import Wiring

    Tune = tuple[tuple[int, int], ...]  # (hertz, milliseconds)

_HALF = const(0x8000)


class Speaker:
    def __init__(self, wiring: "Wiring") -> None:
        self._tone = pwmio.PWMOut(pin(wiring.SPEAKER), frequency=440, variable_frequency=True)
        self._amplifier = None
        if wiring.SPEAKER_ENABLE:
            self._amplifier = digitalio.DigitalInOut(pin(wiring.SPEAKER_ENABLE))
            self._amplifier.switch_to_output(False)
        self._notes: Tune = ()
        self._note_ends = 0
        self.playing = False

    def play(self, tune: "Tune", now: int) -> None:
        self._notes = tune
        self._note_ends = now
        self.advance(now)

    def advance(self, now: int) -> None:
        if now < self._note_ends:
            return
        self.playing = bool(self._notes)
        if self.playing:
            self._tone.frequency, ms = self._notes[0]
            self._note_ends = now + ms
            self._notes = self._notes[1:]
        self._tone.duty_cycle = _HALF if self.playing else 0
        if self._amplifier:
            self._amplifier.value = self.playing
