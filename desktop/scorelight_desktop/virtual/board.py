"""The device as it lies on the table: keys to press, things to look at, and a plug."""

import io
from pathlib import Path

from greenlet import GreenletExit

from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import ROOT, BoardName
from scorelight_desktop.virtual.chip import Chip
from scorelight_desktop.virtual.flash import Flash
from scorelight_desktop.virtual.oled import Screen
from scorelight_desktop.virtual.wiring import WIRINGS

KEYS = tuple("123456789*0#")
PUSH = "push"

Colour = tuple[int, int, int]


class Board:
    def __init__(
        self,
        name: BoardName = BoardName.MACROPAD,
        flash: Flash | None = None,
        *,
        drive: Path = ROOT,
        settings: Path | None = None,
        has_display: bool = True,
    ) -> None:
        self.wiring = WIRINGS[name]
        self.flash = flash or Flash()
        self.serial = io.StringIO()
        self._parts = (
            drive,
            settings or drive / "settings.toml",
            self.flash,
            has_display,
            self.serial,
        )
        self.plug_in()

    def plug_in(self) -> None:
        self.chip = Chip(self.wiring, *self._parts)
        self.powered = True
        self.chip.run(0)

    def unplug(self) -> None:
        """Everything but the flash is gone."""
        self.chip.interrupt(GreenletExit())
        self.chip.screen = Screen()
        self.chip.chains.clear()
        self.powered = False

    def cut(self) -> None:
        self.unplug()
        self.plug_in()

    def wait(self, ms: int) -> None:
        self.chip.run(ms)

    def hold(self, key: str, down: bool) -> None:
        contact = (self.wiring.push,) if key == PUSH else self.wiring.keys[KEYS.index(key)]
        for scanner in self.chip.pins.scanners:
            scanner.notice(contact, down, self.chip.ticks_ms())

    def turn(self, clicks: int) -> None:
        encoder = self.chip.pins.encoder
        encoder.position += encoder.sign * clicks

    @property
    def screen(self) -> Screen:
        return self.chip.screen

    def strip(self) -> list[Colour]:
        """The strip is on whichever pin the firmware sends it to."""
        return self._pixels(
            next((pin for pin in self.chip.chains if pin != self.wiring.key_lights), None)
        )

    def key_lights(self) -> list[Colour]:
        return self._pixels(self.wiring.key_lights)

    def lit_strip(self) -> dict[str, str]:
        return {
            str(index): bytes(colour).hex()
            for index, colour in enumerate(self.strip())
            if any(colour)
        }

    def tone(self) -> int:
        """The speaker's pitch in hertz, or 0."""
        pwm = self.chip.pins.pwm
        return int(pwm.frequency) if self.powered and pwm.duty_cycle else 0

    def check_console(self) -> None:
        """A device restarts by itself after a fault, but a command must not hide one."""
        console = self.serial.getvalue()
        if "Traceback" in console:
            raise UserError(f"The firmware failed:\n{console.rstrip()}")

    def _pixels(self, pin: int | None) -> list[Colour]:
        data = b"" if pin is None else self.chip.chains.get(pin, b"")
        return list(zip(data[1::3], data[0::3], data[2::3], strict=True))
