"""The RP2040 and CircuitPython's supervisor: one power-on, with its reloads and resets."""

import io
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

from greenlet import getcurrent, greenlet

from scorelight_desktop.virtual import blinka
from scorelight_desktop.virtual.flash import Flash
from scorelight_desktop.virtual.interpreter import Interpreter
from scorelight_desktop.virtual.oled import Screen
from scorelight_desktop.virtual.pins import Pin, Pins
from scorelight_desktop.virtual.wiring import Wiring

_TICKS_PERIOD = 1 << 29
_FIRST_WRAP_MS = 65_000
_NAP_MS = 25  # a shorter sleep lasts this long, unless the time asked for ends sooner
_MOST_RESTARTS = 20  # with no time passing between them


class _Reload(BaseException):
    """Ends code.py and starts it again."""


class _Reset(BaseException):
    """Restarts the chip. Its arguments are the reset reason and the memory that survives."""


class SafeMode(BaseException):
    """A fault below Python. Its argument is the safe mode reason."""


class Chip:
    def __init__(
        self,
        wiring: Wiring,
        drive: Path,
        settings: Path,
        flash: Flash,
        has_display: bool,
        serial: io.StringIO,
    ) -> None:
        self.now = 0
        self.starts = 0  # of code.py
        self.screen = Screen()
        self.chains: dict[int, bytes] = {}  # the latest data sent to NeoPixels, by pin
        self.pins: Pins
        self.interpreter: Interpreter
        self._wiring, self._drive, self._settings = wiring, drive, settings
        self._flash, self._has_display, self._serial = flash, has_display, serial
        self._sleep_memory = bytearray(256)
        self._cpu = SimpleNamespace(reset_reason="POWER_ON")
        self._runtime = SimpleNamespace(autoreload=True, safe_mode_reason="NONE")
        self._watchdog = SimpleNamespace(timeout=0, mode=None, feed=self._feed)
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
                self._cpu.reset_reason, self._sleep_memory[:] = reset.args
                files = ["boot.py", "code.py"]
            except SafeMode as fault:
                self._runtime.safe_mode_reason = f"supervisor.SafeModeReason.{fault.args[0]}"
                files = ["safemode.py"]
            except (Exception, KeyboardInterrupt):
                traceback.print_exc(file=self._serial)
        self._serial.write("Code done running.\n")

    def _run_file(self, name: str) -> None:
        self.starts += name == "code.py"
        self._watchdog.mode = None
        self._feed()
        self.pins = Pins(
            self._wiring, self.screen.bus if self._has_display else None, self.chains.__setitem__
        )
        modules = self.pins.modules() | self._core_modules()
        overrides = {"print": partial(print, file=self._serial), "open": self._open}
        self.interpreter = Interpreter(self._drive, modules, overrides)
        if self._wiring.i2c is None and name == "code.py":
            modules["board"].DISPLAY = self.screen.built_in_display()
        self.interpreter.run(name)

    def _core_modules(self) -> dict[str, Any]:
        return {
            "alarm": SimpleNamespace(sleep_memory=self._sleep_memory),
            "busdisplay": SimpleNamespace(BusDisplay=self.screen.display_class()),
            # The computer's heap says nothing of the board's, so the simulator has no figure.
            "gc": SimpleNamespace(collect=lambda: None, mem_free=lambda: 0),
            "microcontroller": SimpleNamespace(
                Pin=Pin,
                ResetReason=SimpleNamespace(WATCHDOG="WATCHDOG"),
                cpu=self._cpu,
                nvm=self._flash,
                reset=partial(self._reset, "SOFTWARE"),
                watchdog=self._watchdog,
            ),
            "supervisor": SimpleNamespace(
                ticks_ms=self.ticks_ms, reload=self._reload, runtime=self._runtime
            ),
            "terminalio": SimpleNamespace(FONT=blinka.FONT),
            "time": SimpleNamespace(sleep=self._sleep),
            "traceback": SimpleNamespace(
                print_exception=partial(traceback.print_exception, file=self._serial)
            ),
            "usb_hid": SimpleNamespace(disable=lambda: None),
            "usb_midi": SimpleNamespace(disable=lambda: None),
            "watchdog": SimpleNamespace(WatchDogMode=SimpleNamespace(RESET="RESET")),
        }

    def _open(self, name: str, mode: str) -> Any:
        if (name, mode) != ("/settings.toml", "rb"):
            raise PermissionError("The firmware only ever reads its settings.")
        return self._settings.open(mode)

    def _reset(self, reason: str) -> NoReturn:
        # A real reset runs no `finally`, so what the program's unwinding writes must not count.
        raise _Reset(reason, bytes(self._sleep_memory))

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
        if self._watchdog.mode and self.now - self._fed > self._watchdog.timeout * 1000:
            self._reset("WATCHDOG")
