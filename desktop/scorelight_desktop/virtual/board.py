"""The device as it lies on the table: keys to press, things to look at, and a plug."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from greenlet import GreenletExit

from scorelight_desktop.archive import new_archive
from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import ROOT, BoardName
from scorelight_desktop.virtual.chip import Chip, Parts
from scorelight_desktop.virtual.drive import Drive
from scorelight_desktop.virtual.flash import BLANK, Flash
from scorelight_desktop.virtual.oled import Oled
from scorelight_desktop.virtual.screen import Screen, describe
from scorelight_desktop.virtual.wiring import WIRINGS

if TYPE_CHECKING:
    from PIL import Image

KEYS = tuple("123456789*0#")
PUSH = "push"

Colour = tuple[int, int, int]


def _built_in_sheets() -> bytes:
    from scorelight_desktop.sheets.library import built_in_file

    return built_in_file()


class Board:
    def __init__(
        self,
        name: BoardName = BoardName.MACROPAD,
        nvm: bytes = BLANK,
        archive: bytes | None = b"",
        *,
        settings: Path | None = None,
        sheets: bytes = b"",
        display: Callable[[], Oled | None] = Oled,
    ) -> None:
        """It starts unplugged. An empty `archive` is a new one, and None is none at all."""
        self.wiring = WIRINGS[name]
        self.flash = Flash(nvm)
        self.drive = Drive(self.wiring.drive_size, new_archive() if archive == b"" else archive)
        self.serial = io.StringIO()
        self.powered = False
        self.chip: Chip
        self._display = display if self.wiring.i2c else lambda: Oled("SH1106", is_on=True)
        files = {
            "/settings.toml": (settings or ROOT / "settings.toml").read_bytes,
            "/sheets.dat": lambda: sheets or _built_in_sheets(),
        }
        self._parts = Parts(self.wiring, ROOT, files, self.flash, self.drive, self.serial, set())

    def plug_in(self, junk: bytes = b"") -> None:
        self.chip = Chip(self._parts, self._display(), junk)
        self.powered = True
        self.chip.run(0)

    def unplug(self) -> None:
        """Everything but the flash is gone."""
        self.drive.lose_cache()
        self.chip.interrupt(GreenletExit())
        self.chip.oled = None
        self.chip.chains.clear()
        self.powered = False

    def cut(self) -> None:
        self.unplug()
        self.plug_in()

    def wait(self, ms: int) -> None:
        self.chip.run(ms)

    def hold(self, key: str, down: bool) -> None:
        contact = (self.wiring.push,) if key == PUSH else self.wiring.keys[KEYS.index(key)]
        (self._parts.held.add if down else self._parts.held.discard)(contact)
        for scanner in self.chip.pins.scanners if self.powered else ():
            scanner.notice(contact, down, self.chip.ticks_ms())

    def turn(self, clicks: int) -> None:
        encoder = self.chip.pins.encoder
        encoder.position += encoder.sign * clicks

    @property
    def running(self) -> Any:
        """The firmware's main object; None if it is not running."""
        start = self.chip.interpreter.modules.get("scorelight.app.start")
        return start.running if start and self.powered else None

    @property
    def screen(self) -> Screen:
        return describe(self.running)

    @property
    def brightness(self) -> float:
        return self.chip.oled.brightness if self.chip.oled else 0

    def picture(self) -> Image.Image:
        return (self.chip.oled or Oled()).picture()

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
