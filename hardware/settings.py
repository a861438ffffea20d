"""The strip's settings, from settings.toml.

`os.getenv` would serve, but on CircuitPython 9 it rejects `true`, and on 9 and 10 it silently
misses a name after a byte order mark, in lower case or misspelt.
"""

import board
import microcontroller

from hardware.pixels import DARK_MA

KEY_LIGHTS = 12
_LEAST_SPARE_MA = 20
_PREFIX = "STRIP_"
_YES_NO = {"TRUE": 1, "YES": 1, "ON": 1, "1": 1, "FALSE": 0, "NO": 0, "OFF": 0, "0": 0}


class Settings:
    def __init__(self, default_pin: str, taken: tuple[str, ...]) -> None:
        self.problems: list[tuple[str, str]] = []  # (name, what is wrong)
        self._typed = self._read()
        self.length = self._number("LENGTH", 100, 30, 144)
        self.percent = self._number("BRIGHTNESS", 25, 1, 100)
        dark_ma = (self.length + KEY_LIGHTS) * DARK_MA
        self.spare_ma = self._number("MILLIAMPS", 250, dark_ma + _LEAST_SPARE_MA, 9999) - dark_ma
        reverse = _YES_NO.get(self._typed.pop("REVERSED", "NO"))
        if reverse is None:
            self.complain("REVERSED", "must be yes or no")
        self.reverse = bool(reverse)
        self.pin = self._typed.pop("PIN", default_pin)
        exists = isinstance(getattr(board, self.pin, None), microcontroller.Pin)
        if not exists or self.pin in taken:
            self.complain("PIN", "is already in use" if exists else "is not on this board")
            self.pin = default_pin
        for name in sorted(self._typed):
            self.complain(name, "is not a setting")

    def complain(self, name: str, problem: str) -> None:
        self.problems.append((_PREFIX + name, problem))

    def _number(self, name: str, default: int, least: int, most: int) -> int:
        try:
            number = int(self._typed.pop(name, default))
        except ValueError:
            number = least - 1
        if least <= number <= most:
            return number
        self.complain(name, "must be %d to %d" % (least, most))
        return default

    def _read(self) -> dict[str, str]:
        typed = {}
        try:
            with open("/settings.toml", "rb") as file:
                for line in file:
                    setting = line.split(b"#")[0].decode().replace("\ufeff", "").upper()
                    name, _, value = setting.strip().partition("=")
                    if name.startswith(_PREFIX):
                        typed[name[len(_PREFIX) :].strip()] = value.strip(" \t\"'")
        except UnicodeError:
            self.problems.append(("The file", "is not saved as UTF-8"))
        except OSError:  # the file is optional
            pass
        return typed
