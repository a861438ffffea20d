"""The watchdog, and a note in memory that outlives a restart: the latest fault, or a request.

That memory may hold anything at power-on, so a note counts only if its checksum is right.
"""

import microcontroller
from watchdog import WatchDogMode

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WATCHED = const(1)
_LEND_DRIVE = const(2)
_LONGEST_NOTE = const(124)
_HANG_SECONDS = const(8)
_RP2350_SCRATCH = const(0x400D800C)  # four registers of its watchdog, as it has no `alarm`


def _find_memory() -> "Any":
    try:
        import alarm

        return alarm.sleep_memory
    except ImportError:
        import memorymap

        try:
            return memorymap.AddressRange(start=_RP2350_SCRATCH, length=16)
        except ValueError:  # CircuitPython does not promise this range
            return bytearray(16)


_memory = _find_memory()
_size = min(len(_memory), _LONGEST_NOTE)


def _checksum(body: bytes) -> bytes:
    return (sum(body) * 251 + 0x5C17 & 0xFFFF).to_bytes(2, "little")


def _read() -> tuple[int, int, bytes]:
    """(faults in a row, flags, the latest one's cause)"""
    note = bytes(_memory[0:_size])
    if note[:2] != _checksum(note[2:]) or max(note[4:]) > 126:
        return 0, 0, b""
    return note[2], note[3], note[4:].rstrip(b"\0")


def _write(count: int, flags: int, cause: bytes) -> None:
    body = (bytes((count, flags)) + cause + bytes(_size))[: _size - 2]
    _memory[0:_size] = _checksum(body) + body


def count() -> int:
    """Faults since the device last ran well for a while."""
    return _read()[0]


def record(cause: str) -> None:
    text = bytes([code if 32 <= code < 127 else 63 for code in cause.encode()[:_size]])
    _write(min(count() + 1, 255), 0, text)


def take_cause() -> str:
    """The cause of the fault behind this start, once; otherwise ""."""
    # The reset reason lasts through reloads, so it counts only if the watchdog was left running.
    hung = microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
    if hung and _read()[1] & _WATCHED:
        record("It stopped answering")
    faults, _, cause = _read()
    _write(faults, 0, b"")
    return cause.decode()


def forget() -> None:
    _write(0, _read()[1], b"")


def was_restarted() -> bool:
    """By the firmware or its watchdog, and not by a person."""
    reasons = microcontroller.ResetReason
    return microcontroller.cpu.reset_reason in (reasons.SOFTWARE, reasons.WATCHDOG)


def restart(lend_drive: bool = False) -> None:
    """Closes no file, as a reload would."""
    watch(False)
    _write(count(), _LEND_DRIVE if lend_drive else 0, b"")
    microcontroller.reset()


def asked_to_lend() -> bool:
    return bool(_read()[1] & _LEND_DRIVE)


def watch(on: bool) -> None:
    assert microcontroller.watchdog is not None
    faults, _, cause = _read()
    _write(faults, _WATCHED if on else 0, cause)
    if on:
        microcontroller.watchdog.timeout = _HANG_SECONDS
    microcontroller.watchdog.mode = WatchDogMode.RESET if on else None


def feed() -> None:
    assert microcontroller.watchdog is not None
    microcontroller.watchdog.feed()
