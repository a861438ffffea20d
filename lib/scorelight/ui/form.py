"""A page of numbers. Each ends with `#`; `#` alone keeps it; `*` rubs out or steps back."""

from scorelight.ui.choice import Choice
from scorelight.ui.digits import Digits
from scorelight.ui.page import BACK, BACK_HINT, HASH, KEYS, PLAIN_KEY, STAR, STAY, Complaint, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.ui.page import Step

_ALL_KEYS = dict.fromkeys(KEYS, PLAIN_KEY)


class Field:
    def __init__(
        self,
        label: str,
        least: int,
        most: int,
        value: int | None = None,
        hint: str = "",
        likely: int | None = None,
    ) -> None:
        """With no `value` the number must be typed. One further from 0 than `likely` is queried."""
        self.label = label
        self.least = least
        self.most = most
        self.value = value
        self.hint = hint
        self.likely = likely


class Form(Page):
    is_form = True

    def __init__(
        self, title: str, fields: "Sequence[Field]", done: "Callable[[list[int]], Step]"
    ) -> None:
        self.title = title
        self.fields = fields
        self.cursor = 0
        self._done = done
        self._digits = Digits()

    def working(self, value: int) -> str:
        """The arithmetic that the marked field would give with that value."""
        return ""

    def took(self, value: int) -> None:
        """Sees each answer first, and may refuse it."""

    def update(self) -> None:
        field, digits = self.fields[self.cursor], self._digits
        self.rows = [("", each.label, _shown(each.value)) for each in self.fields]
        if digits.typed or field.value is None:
            number = "-" if digits.typed == "0" and field.least < 0 else _shown(self._value())
            self.rows[self.cursor] = ("", field.label, number + "_")
        value = self._value()
        fits = value is not None and field.least <= value <= field.most
        self.text = [each for each in (fits and self.working(value or 0), field.hint) if each]
        last = self.cursor == len(self.fields) - 1
        self.hints = (
            HASH + (" Done" if last else " Next"),
            STAR + " Rub out" if digits.typed else BACK_HINT,
        )

    def keys(self) -> dict[str, int]:
        return _ALL_KEYS

    def press(self, key: str, now: int) -> "Step":
        digits = self._digits
        if key == "#":
            return self.push(now)
        if key != "*":
            if digits.size > 3:
                raise Complaint("At most %d" % self.fields[self.cursor].most)
            digits.add(key)
        elif digits.typed:
            digits.rub_out()
        elif self.cursor:
            self.cursor -= 1
        else:
            return BACK
        self.answered = bool(digits.typed or self.cursor)
        return STAY

    def turn(self, clicks: int) -> None:
        field = self.fields[self.cursor]
        self._digits.dial(min(max((self._value() or 0) + clicks, field.least), field.most))

    def push(self, now: int) -> "Step":
        field, value = self.fields[self.cursor], self._value()
        self._digits.clear()
        if value is None:
            raise Complaint("Type a number, then " + HASH)
        if value > field.most:
            raise Complaint("Not %d: at most %d" % (value, field.most))
        if value < field.least:
            raise Complaint("Not %d: at least %d" % (value, field.least))
        if field.likely is None or abs(value) <= field.likely or value == field.value:
            return self._accept(value)
        page = Choice(self.title, "%s: %d? That is a lot." % (field.label, value))
        page.fleeting = True
        page.add("7", "Yes, %d" % value, lambda: self._accept(value))
        return page.add("9", "No, type it again", lambda: STAY)

    def _value(self) -> int | None:
        return self._digits.value() if self._digits.typed else self.fields[self.cursor].value

    def _accept(self, value: int) -> "Step":
        self.took(value)
        self.fields[self.cursor].value = value
        self.answered = True
        if self.cursor == len(self.fields) - 1:
            return self._done([field.value or 0 for field in self.fields])
        self.cursor += 1
        return STAY


def _shown(value: int | None) -> str:
    return "" if value is None else str(value)


def number(title: str, field: Field, done: "Callable[[int], Step]") -> Form:
    return Form(title, (field,), lambda values: done(values[0]))
