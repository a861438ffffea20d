"""People's names: picked from those that the device knows, or typed as on a phone."""

from micropython import const
from scorelight.ui.page import BACK, HASH, KEYS, PLAIN_KEY, STAR, STAY, Complaint, Page, Swap, cap
from scorelight.ui.paged import paged
from scorelight.ui.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.screens.host import Host
    from scorelight.ui.page import Step
    from scorelight.ui.working import Work

_LONGEST = const(9)
_SAME_LETTER_MS = const(1000)
_LETTERS = {
    "1": "-.'1", "2": "abc2", "3": "def3", "4": "ghi4", "5": "jkl5",
    "6": "mno6", "7": "pqrs7", "8": "tuv8", "9": "wxyz9", "0": " 0",
}  # fmt: skip


def ask_name(
    host: "Host", whose: str, taken: "Sequence[str]", then: "Callable[[str], Step]"
) -> Page:
    """`then` is given the name, or "" for none."""

    def checked(name: str) -> "Step":
        if name and name in taken:
            raise Complaint("Someone has that name")
        return then(name)

    def work() -> "Work":
        yield
        try:
            shelf = yield from host.open_shelf(False)
        except MemoryError:  # a full archive beside the largest game: the name can still be typed
            shelf = None
        playing = host.game.setup.names if host.game else host.outline.names if host.outline else ()
        known = sorted(set(list(playing) + (shelf.names if shelf else [])))
        host.make_room()  # the archive's code is done with
        names = [name for name in known if name and name not in taken]
        if not names:
            return _Typing(whose, checked)

        def picked(place: int) -> "Step":
            if place < 2:
                return checked("") if place else Swap(_Typing(whose, checked))
            return checked(names[place - 2])

        labels = ["A new name", "No name"] + names
        return paged(whose + " is", len(labels), lambda place: (labels[place], ""), picked)

    return Working(whose + " is", work())


class _Typing(Page):
    waits = True
    hints = (HASH + " Done", STAR + " Rub out")

    def __init__(self, whose: str, then: "Callable[[str], Step]") -> None:
        self.title = whose + ":"
        self._then = then
        self._name = ""
        self._key = ""  # whose letters are being run through
        self._pressed = 0
        self.text = [
            " ".join([cap(key) + _LETTERS[key][:-1].replace(" ", "space") for key in keys])
            for keys in ("123", "456", "789")
        ]

    def update(self) -> None:
        self.aside = self._shown() + ("" if self._key else "_")

    def keys(self) -> dict[str, int]:
        return dict.fromkeys(KEYS, PLAIN_KEY)

    def press(self, key: str, now: int) -> "Step":
        again, self._key, self._pressed = key == self._key, "", now
        if key == "#":
            return self.push(now)
        if key == "*":
            if not self._name:
                return BACK
            self._name = self._name[:-1]
            return STAY
        letters = _LETTERS[key]
        if again:
            following = (letters.index(self._name[-1]) + 1) % len(letters)
            self._name = self._name[:-1] + letters[following]
        elif len(self._name) < _LONGEST:
            self._name += letters[0]
        else:
            raise Complaint("At most %d letters" % _LONGEST)
        self._key = key
        return STAY

    def push(self, now: int) -> "Step":
        return self._then(self._shown().strip())

    def tick(self, now: int) -> "Step":
        if not self._key or now - self._pressed < _SAME_LETTER_MS:
            return STAY
        self._key = ""
        return Swap(self)

    def _shown(self) -> str:
        return " ".join([word[:1].upper() + word[1:] for word in self._name.split(" ")])
