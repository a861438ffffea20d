"""A number as it is typed, on every page alike: a leading 0 is a minus, and `*` rubs out."""

from micropython import const

_MOST_DIGITS = const(24)


class Digits:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.typed = ""
        self.is_minus = False
        self.size = 0  # the digits after any minus
        self._number = 0  # that they make

    def add(self, digit: str) -> None:
        if not self.size and digit == "0":
            self.typed, self.is_minus = digit, True
        elif len(self.typed) < _MOST_DIGITS:
            self.typed += digit
            self.size += 1
            self._number = self._number * 10 + ord(digit) - ord("0")

    def rub_out(self) -> None:
        if self.size:
            self.typed = self.typed[:-1]
            self.size -= 1
            self._number //= 10
        else:
            self.clear()

    def dial(self, number: int) -> None:
        """As if that number had been typed."""
        self.clear()
        for digit in "0%d" % -number if number < 0 else str(number):
            self.add(digit)

    def value(self, size: int = _MOST_DIGITS) -> int:
        """Of the first `size` digits. 0 while there are none."""
        number = self._number // 10 ** (self.size - size) if size < self.size else self._number
        return -number if self.is_minus else number
