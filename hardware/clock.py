"""Elapsed time that does not mind the tick counter's wrap."""

from supervisor import ticks_ms

_PERIOD = 1 << 29  # of ticks_ms: about six days


class Stopwatch:
    def __init__(self) -> None:
        self._start = ticks_ms()

    def restart(self) -> None:
        self._start = ticks_ms()

    def ms(self) -> int:
        return between(self._start, ticks_ms())


def between(earlier: int, later: int) -> int:
    return (later - earlier) % _PERIOD
