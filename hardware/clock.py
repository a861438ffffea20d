"""Milliseconds that only ever count up, from a tick counter that wraps."""

from adafruit_ticks import ticks_diff, ticks_ms


class Clock:
    def __init__(self) -> None:
        self._ticks = ticks_ms()
        self._ms = 0

    def now(self) -> int:
        """Must be called at least once in three days."""
        ticks = ticks_ms()
        self._ms += ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        return self._ms

    def at(self, ticks: int) -> int:
        """When the tick counter had that value."""
        ms: int = self._ms + ticks_diff(ticks, self._ticks)
        return ms
