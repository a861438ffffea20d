"""The chip and CircuitPython's supervisor: one power-on, with its reloads and resets."""

import io
import os
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

from greenlet import getcurrent, greenlet

from scorelight_desktop.virtual.drive import ArchiveFile, Drive
from scorelight_desktop.virtual.flash import Flash
from scorelight_desktop.virtual.interpreter import Interpreter
from scorelight_desktop.virtual.oled import Oled
from scorelight_desktop.virtual.pins import Pin, Pins
from scorelight_desktop.virtual.wiring import Wiring

_TICKS_PERIOD = 1 << 29
_FIRST_WRAP_MS = 65_000
_NAP_MS = 25  # a shorter sleep lasts this long, unless the time asked for ends sooner
_MOST_RESTARTS = 20  # with no time passing between them
_ARCHIVE = "/saved/archive.bin"
_GC_FUNCTIONS = ("collect", "disable", "enable", "mem_free")
_SCRATCH_REGISTERS = 0x400D800C


class _Reload(BaseException):
    """Ends code.py and starts it again."""


class _Reset(BaseException):
    """Restarts the chip. Its arguments are the reset reason and the memory that survives."""


class SafeMode(BaseException):
    """A fault below Python. Its argument is the safe mode reason."""


@dataclass
class Parts:
    """All that outlasts a power cut."""

    wiring: Wiring
    firmware: Path
    files: dict[str, Callable[[], bytes]]  # the others that the firmware may read
    flash: Flash
    drive: Drive
    serial: io.StringIO
    held: set[tuple[int, ...]]  # the contacts of the keys that are down


def _font() -> Any:
    from scorelight_desktop.virtual.blinka import FONT

    return SimpleNamespace(FONT=FONT)


class _Displayio:
    """Blinka's is slow to import, and only headlines need it."""

    def release_displays(self) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        from scorelight_desktop.virtual.blinka import displayio

        return getattr(displayio, name)


class Chip:
    def __init__(self, parts: Parts, oled: Oled | None, junk: bytes = b"") -> None:
        """`junk` is what its memory holds at power-on."""
        self.now = 0
        self.starts = 0  # of code.py
        self.oled = oled
        self.chains: dict[int, bytes] = {}  # what the NeoPixels hold, by pin
        self.mount = SimpleNamespace(readonly=True)  # for Python; so a computer may write
        self.watchdog = SimpleNamespace(timeout=0, mode=None, feed=self._feed)
        self.pins: Pins
        self.interpreter: Interpreter
        self._parts = parts
        self._kept_memory = bytearray(
            junk.ljust(256, b"\0")[: 256 if parts.wiring.has_alarm else 16]
        )
        self._cpu = SimpleNamespace(reset_reason="POWER_ON")
        self._runtime = SimpleNamespace(autoreload=True, safe_mode_reason="NONE")
        self._open_files: list[ArchiveFile] = []
        self._fed = self._until = 0
        self.program = greenlet(self._supervise)

    def ticks_ms(self) -> int:
        return (self.now - _FIRST_WRAP_MS) % _TICKS_PERIOD

    def run(self, ms: int) -> None:
        self._until = self.now + ms
        self._resume(self.program.switch)

    def interrupt(self, error: BaseException) -> None:
        """Raises `error` wherever the program is."""
        self._resume(partial(self.program.throw, error))

    def _resume(self, how: Callable[[], object]) -> None:
        if not self.program.dead:
            self.program.parent = getcurrent()
            how()

    def _supervise(self) -> None:
        files = ["boot.py", "code.py"]
        restarts, since = 0, self.now
        while files and restarts < _MOST_RESTARTS:
            restarts, since = restarts + 1 if since == self.now else 0, self.now
            try:
                self._run_file(files.pop(0))
            except _Reload:
                files = ["code.py"]
            except _Reset as reset:
                self._cpu.reset_reason, self._kept_memory[:] = reset.args
                self._open_files, self.mount.readonly = [], True
                files = ["boot.py", "code.py"]
            except SafeMode as fault:
                self._runtime.safe_mode_reason = f"supervisor.SafeModeReason.{fault.args[0]}"
                self._open_files, self.mount.readonly = [], True
                files = ["safemode.py"]
            except Exception, KeyboardInterrupt:
                traceback.print_exc(file=self._parts.serial)
            while self._open_files:  # the end of a program closes them
                self._open_files.pop().close()
        self._parts.serial.write("Code done running.\n")

    def _run_file(self, name: str) -> None:
        parts = self._parts
        self.starts += name == "code.py"
        self.watchdog.mode = None
        self._feed()
        self.pins = Pins(parts.wiring, self.oled, self._light, parts.held)
        modules = self.pins.modules() | self._core_modules()
        overrides = {"print": partial(print, file=parts.serial), "open": self._open}
        self.interpreter = Interpreter(parts.firmware, modules, overrides)
        if parts.wiring.i2c is None:
            modules["board"].DISPLAY = SimpleNamespace(bus=self.oled, auto_refresh=True)
        self.interpreter.run(name)

    def _core_modules(self) -> dict[str, Any]:
        parts = self._parts
        return {
            "alarm": SimpleNamespace(sleep_memory=self._kept_memory)
            if parts.wiring.has_alarm
            else None,
            "displayio": _Displayio(),
            # The computer's heap says nothing of the board's, so the simulator has no figure.
            "gc": SimpleNamespace(**dict.fromkeys(_GC_FUNCTIONS, lambda: 0)),
            "memorymap": SimpleNamespace(AddressRange=self._address_range),
            "microcontroller": SimpleNamespace(
                Pin=Pin,
                ResetReason=SimpleNamespace(WATCHDOG="WATCHDOG", SOFTWARE="SOFTWARE"),
                cpu=self._cpu,
                nvm=parts.flash,
                reset=partial(self._reset, "SOFTWARE"),
                watchdog=self.watchdog,
            ),
            "os": SimpleNamespace(
                chdir=lambda path: self.interpreter.chdir(path),
                stat=self._stat,
                sync=parts.drive.sync,
                urandom=os.urandom,
            ),
            "storage": SimpleNamespace(getmount=lambda path: self.mount, remount=self._remount),
            "supervisor": SimpleNamespace(
                ticks_ms=self.ticks_ms,
                reload=self._reload,
                runtime=self._runtime,
                status_bar=SimpleNamespace(),
            ),
            "terminalio": _font,
            "time": SimpleNamespace(sleep=self._sleep),
            "traceback": SimpleNamespace(
                print_exception=partial(traceback.print_exception, file=parts.serial)
            ),
            "usb_hid": SimpleNamespace(disable=lambda: None),
            "usb_midi": SimpleNamespace(disable=lambda: None),
            "watchdog": SimpleNamespace(WatchDogMode=SimpleNamespace(RESET="RESET")),
        }

    def _address_range(self, *, start: int, length: int) -> bytearray:
        if (start, length) == (_SCRATCH_REGISTERS, 16) and not self._parts.wiring.has_alarm:
            return self._kept_memory
        at = start - self._parts.wiring.drive_address
        if at < 0:
            raise ValueError("Address range not allowed")
        return self._parts.drive.image[at : at + length].ljust(length, b"\xff")

    def _light(self, pin: int, data: bytes) -> None:
        """Pixels that the data does not reach stay as they are."""
        self.chains[pin] = data + self.chains.get(pin, b"")[len(data) :]

    def _remount(self, path: str, *, readonly: bool) -> None:
        self.mount.readonly = readonly

    def _stat(self, name: str) -> tuple[int, ...]:
        if name != _ARCHIVE or not self._parts.drive.has_archive:
            raise FileNotFoundError(name)
        return (0,) * 6 + (self._parts.drive.archive_size,)

    def _open(self, name: str, mode: str) -> Any:
        if mode != "rb" and (self.mount.readonly or (name, mode) != (_ARCHIVE, "r+b")):
            raise OSError(30, "Read-only filesystem")
        if name in self._parts.files:
            return io.BytesIO(self._parts.files[name]())
        self._stat(name)
        self._open_files.append(ArchiveFile(self._parts.drive, mode != "rb"))
        return self._open_files[-1]

    def _reset(self, reason: str) -> NoReturn:
        # A real reset runs no `finally`, so what the program's unwinding writes must not count.
        raise _Reset(reason, bytes(self._kept_memory))

    def _reload(self) -> NoReturn:
        raise _Reload

    def _feed(self) -> None:
        self._fed = self.now

    def _sleep(self, seconds: float) -> None:
        """Time passes only here, so this is also where the program hands control back."""
        if self.now >= self._until:
            assert self.program.parent
            self.program.parent.switch()
            return
        self.now = min(self._until, self.now + max(_NAP_MS, round(seconds * 1000)))
        if self.watchdog.mode and self.now - self._fed > self.watchdog.timeout * 1000:
            self._reset("WATCHDOG")
