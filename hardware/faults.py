"""The watchdog, and a note of the latest fault in memory that outlives a restart."""

import alarm
import microcontroller
from watchdog import WatchDogMode

_COUNT, _WATCHED, _SIZE, _CAUSE = range(4)  # places in sleep memory
_LONGEST_CAUSE = 120
_HANG_SECONDS = 8


def count() -> int:
    """Faults since the device last ran well for a while."""
    return alarm.sleep_memory[_COUNT]


def record(cause: str) -> None:
    data = bytes([code if 32 <= code < 127 else 63 for code in cause.encode()[:_LONGEST_CAUSE]])
    alarm.sleep_memory[_CAUSE : _CAUSE + len(data)] = data
    alarm.sleep_memory[_SIZE] = len(data)
    alarm.sleep_memory[_COUNT] = min(count() + 1, 255)
    alarm.sleep_memory[_WATCHED] = 0


def take_cause() -> str:
    """The cause of the fault behind this start, once; otherwise ""."""
    # The reset reason lasts through reloads, so it counts only if the watchdog was left running.
    hung = microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
    if hung and alarm.sleep_memory[_WATCHED]:
        record("It stopped answering")
    size = alarm.sleep_memory[_SIZE]
    alarm.sleep_memory[_SIZE] = 0
    return alarm.sleep_memory[_CAUSE : _CAUSE + size].decode()


def forget() -> None:
    alarm.sleep_memory[_COUNT] = 0


def watch(on: bool) -> None:
    assert microcontroller.watchdog is not None
    alarm.sleep_memory[_WATCHED] = int(on)
    if on:
        microcontroller.watchdog.timeout = _HANG_SECONDS
    microcontroller.watchdog.mode = WatchDogMode.RESET if on else None


def feed() -> None:
    assert microcontroller.watchdog is not None
    microcontroller.watchdog.feed()
