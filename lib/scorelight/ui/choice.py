"""A numbered list that one key answers. With no answers it is a message."""

from scorelight.ui.page import BACK_HINT, PLAIN_KEY, Page, cap, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.ui.page import Step, Then


class Choice(Page):
    def __init__(self, title: str, *text: str) -> None:
        self.title = title
        self.text = text
        self.rows: list[tuple[str, str, str]] = []
        self._answers: dict[str, Then] = {}
        self._colours: dict[str, int] = {}

    def add(
        self, key: str, label: str, then: "Then", value: str = "", colour: int = PLAIN_KEY
    ) -> "Choice":
        self.rows.append((key, label, value))
        return self.accept(key, then, colour)

    def hint(self, key: str, label: str, then: "Then") -> "Choice":
        """An answer that is shown at the foot of the page."""
        others = [each for each in self.hints if each != BACK_HINT]
        self.hints = others + [cap(key) + " " + label] + [BACK_HINT] * (BACK_HINT in self.hints)
        return self.accept(key, then)

    def accept(self, key: str, then: "Then", colour: int = PLAIN_KEY) -> "Choice":
        self._answers[key] = then
        self._colours[key] = colour
        return self

    def each(
        self, labels: "Sequence[str]", then: "Callable[[int], Step]", first: int = 1
    ) -> "Choice":
        """A key for each label that is not empty. `then` is given the label's place."""
        for place in range(len(labels)):
            if labels[place]:
                self.add(str(first + place), labels[place], given(then, place))
        return self

    def keys(self) -> dict[str, int]:
        return self._colours

    def press(self, key: str, now: int) -> "Step":
        self.cursor = -1
        return self._answers[key]()

    def turn(self, clicks: int) -> None:
        """Through the rows that have a key. A page with none is turned by a push."""
        places = [place for place, row in enumerate(self.rows) if row[0]]
        if places:
            start = places.index(self.cursor) if self.cursor in places else -(clicks > 0)
            self.cursor = places[(start + clicks) % len(places)]

    def push(self, now: int) -> "Step":
        if self.cursor >= 0:
            return self.press(self.rows[self.cursor][0], now)
        return self.press("#", now) if "#" in self._answers else super().push(now)


def prompt(title: str, *text: str) -> Choice:
    """A question that the device raises by itself. Under it `*` is undo, not back."""
    page = Choice(title, *text)
    page.hints = ()
    return page
