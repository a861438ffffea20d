"""The owner's settings, from settings.toml. Every line takes effect or is named as a problem.

`os.getenv` would serve, but on CircuitPython 9 it rejects `true`, and on 9 and 10 it silently
misses a name after a byte order mark, in lower case or misspelt.
"""

import board
import microcontroller
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards import Wiring

KEY_LIGHTS = const(12)
_LEAST_SPARE_MA = const(20)
_LARGEST_FILE = const(4096)
_YES = ("YES", "TRUE", "ON", "1")
_NO = ("NO", "FALSE", "OFF", "0")


class Settings:
    def __init__(self, wiring: "Wiring") -> None:
        self.problems: list[tuple[str, str]] = []  # (name, what is wrong)
        self._typed: dict[str, str] = {}
        self._read()
        self.length = self._number("STRIP_LENGTH", 100, 30, 144, "")
        self.percent = self._number("STRIP_BRIGHTNESS", 25, 1, 100, "%")
        dark_ma = self.length + KEY_LIGHTS  # a milliamp each
        most_ma = self._number("STRIP_MILLIAMPS", 250, dark_ma + _LEAST_SPARE_MA, 9999, "MA")
        self.spare_ma = most_ma - dark_ma
        self.reverse = self._yes("STRIP_REVERSED")
        self.upside_down = self._yes("DISPLAY_UPSIDE_DOWN")
        self.half_steps = self._yes("KNOB_HALF_STEPS")
        self.chip = self._one_of("DISPLAY_CHIP", ("SSD1306", "SH1106"), "SSD1306 or SH1106")
        self.pin = self._typed.pop("STRIP_PIN", wiring.STRIP)
        exists = isinstance(getattr(board, self.pin, None), microcontroller.Pin)
        if not exists or self.pin in (wiring.SPEAKER, wiring.SPEAKER_ENABLE):
            problem = "is already in use" if exists else "is not on this board"
            self.problems.append(("STRIP_PIN", problem))
            self.pin = wiring.STRIP
        for name in sorted(self._typed):
            self.problems.append((name, "is not a setting"))

    def _number(self, name: str, default: int, least: int, most: int, unit: str) -> int:
        typed = self._typed.pop(name, None)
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

    def _yes(self, name: str) -> bool:
        return self._one_of(name, _YES + _NO, "yes or no") in _YES

    def _one_of(self, name: str, allowed: tuple[str, ...], words: str) -> str:
        typed = self._typed.pop(name, None)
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
        for line in data.replace(b"\xef\xbb\xbf", b"").replace(b"\r", b"\n").split(b"\n"):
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
        elif name in self._typed:
            self.problems.append((name, "is there twice: the first counts"))
        else:
            self._typed[name] = value.strip(" \"'")
