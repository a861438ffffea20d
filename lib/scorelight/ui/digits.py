"""A number as it is typed, on every page alike: a leading 0 is a minus, and `*` rubs out."""

from micropython import const

_MOST_DIGITS = const(24)


class Digits:
    def __init__(self) -> None:
        self.typed = ""

    def add(self, digit: str) -> None:
        if len(self.typed) < _MOST_DIGITS and not (digit == "0" == self.typed):
            self.typed += digit

    def rub_out(self) -> None:
        self.typed = self.typed[:-1]

    def dial(self, number: int) -> None:
        """As if that number had been typed."""
        self.typed = "0%d" % -number if number < 0 else str(number)

    def size(self) -> int:
        """The digits after any minus."""
        return len(self.typed) - (self.typed[:1] == "0")

    def value(self, size: int = _MOST_DIGITS) -> int:
        """Of the first `size` digits. 0 while there are none."""
        if self.typed[:1] == "0":
            return -int(self.typed[: size + 1])
        return int(self.typed[:size] or "0")
