"""Reads settings.toml. Every line takes effect or is named as a problem.

`os.getenv` would serve, but on CircuitPython 9 it rejects `true`, and on 9 and 10 it silently
misses a name after a byte order mark, in lower case or misspelt.
"""

import board
import microcontroller

from hardware.settings import KEY_LIGHTS, Settings
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards import Wiring

_LEAST_SPARE_MA = const(20)
_LARGEST_FILE = const(4096)
_YES = ("YES", "TRUE", "ON", "1")
_NO = ("NO", "FALSE", "OFF", "0")


def read_settings(wiring: "Wiring") -> Settings:
    settings = Settings()
    file = _File(settings.problems)
    settings.length = file.number("STRIP_LENGTH", settings.length, 30, 144, "")
    settings.percent = file.number("STRIP_BRIGHTNESS", settings.percent, 1, 100, "%")
    dark_ma = settings.length + KEY_LIGHTS  # a milliamp each
    most_ma = file.number("STRIP_MILLIAMPS", 250, dark_ma + _LEAST_SPARE_MA, 9999, "MA")
    settings.spare_ma = most_ma - dark_ma
    settings.reverse = file.yes("STRIP_REVERSED")
    settings.upside_down = file.yes("DISPLAY_UPSIDE_DOWN")
    settings.half_steps = file.yes("KNOB_HALF_STEPS")
    settings.chip = file.one_of("DISPLAY_CHIP", ("SSD1306", "SH1106"), "SSD1306 or SH1106")
    settings.pin = file.typed.pop("STRIP_PIN", wiring.STRIP)
    exists = isinstance(getattr(board, settings.pin, None), microcontroller.Pin)
    if not exists or settings.pin in (wiring.SPEAKER, wiring.SPEAKER_ENABLE):
        problem = "is already in use" if exists else "is not on this board"
        settings.problems.append(("STRIP_PIN", problem))
        settings.pin = wiring.STRIP
    for name in sorted(file.typed):
        settings.problems.append((name, "is not a setting"))
    return settings


class _File:
    def __init__(self, problems: list[tuple[str, str]]) -> None:
        self.problems = problems
        self.typed: dict[str, str] = {}  # the lines that no setting has taken yet
        self._read()

    def number(self, name: str, default: int, least: int, most: int, unit: str) -> int:
        typed = self.typed.pop(name, None)
        if typed is None:
            return default
        try:
            number = int(typed.rstrip(unit + " "))
        except ValueError:
            number = least - 1
        if least <= number <= most:
            return number
        self.problems.append((name, "must be a whole number from %d to %d" % (least, most)))
        return default

    def yes(self, name: str) -> bool:
        return self.one_of(name, _YES + _NO, "yes or no") in _YES

    def one_of(self, name: str, allowed: tuple[str, ...], words: str) -> str:
        typed = self.typed.pop(name, None)
        if typed in allowed:
            return typed
        if typed is not None:
            self.problems.append((name, "must be " + words))
        return ""

    def _read(self) -> None:
        try:
            with open("/settings.toml", "rb") as file:
                data = file.read(_LARGEST_FILE + 1)
        except OSError:  # the file is optional
            return
        if len(data) > _LARGEST_FILE:
            self.problems.append(("The file", "is over %d bytes" % _LARGEST_FILE))
            return
        # An editor's byte-order mark, and the no-break spaces of text copied from a web page.
        data = data.replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" ")
        for line in data.replace(b"\r", b"\n").split(b"\n"):
            if not line or line[0] == ord("#"):  # most lines, and start-up is in a hurry
                continue
            line = line.split(b"#")[0].strip()
            if line and not line.startswith(b"CIRCUITPY_"):
                self._take(line)

    def _take(self, line: bytes) -> None:
        if max(line) > 126 or min(line) < 9:
            shown = bytes([code if 32 <= code < 127 else 63 for code in line[:20] if code])
            self.problems.append(
                (shown.decode(), "is not plain text: retype it, and save as UTF-8")
            )
            return
        name, equals, value = line.decode().upper().replace("\t", " ").partition("=")
        name = name.strip(" \"'")[:40]
        if not equals:
            self.problems.append((name, "needs NAME = value"))
        elif name in self.typed:
            self.problems.append((name, "is there twice: the first counts"))
        else:
            self.typed[name] = value.strip(" \"'")
