"""What every page is: things to show, and handlers that say where to go next."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, TypeAlias

    Row = tuple[str, str, str]  # (key or "", label, value)
    Cell = tuple[int, str, int | str, bool]  # a player: (seat, name, score or as typed, ticked)
    Step: TypeAlias = (
        "Page | Go | None"  # a page opens on top; None is done, and on to what is next
    )
    Then = Callable[[], Step]

KEYS = "123456789*0#"
TICK = "\x0e"
PLAIN_KEY = const(0x202020)


def cap(keys: str) -> str:
    """Those keys, drawn as keys, for use in any text."""
    return chr(16 + KEYS.index(keys)) if len(keys) == 1 else "".join([cap(key) for key in keys])


HASH, STAR = cap("#"), cap("*")
SEAT_KEYS = tuple(cap(KEYS[:6]))
BACK_HINT = STAR + " Back"

_filled: "dict[str, tuple[tuple[object, ...], str]]" = {}


def filled(pattern: str, *values: object) -> str:
    """`pattern % values`, for a line that seldom changes: the board is slow to make a string."""
    known = _filled.get(pattern)
    if not known or known[0] != values:
        known = _filled[pattern] = (values, pattern % values)
    return known[1]


def given(then: "Callable[[int], Step]", value: int) -> "Then":
    return lambda: then(value)


class Complaint(Exception):
    """A page refuses a press, in its own words. Nothing has changed."""


class Go:
    """Goes to the scoreboard, or to the prompt in its place, and opens nothing."""

    def __init__(self, notice: str = "") -> None:
        self.notice = notice


class Swap(Go):
    """Opens a page in place of this one, or goes back to it if it is open already."""

    def __init__(self, page: "Page", notice: str = "") -> None:
        self.page = page
        self.notice = notice


class Back(Go):
    """Goes to the page that opened this one."""


STAY = Go()
BACK = Back()


class Page:
    title = ""
    aside = ""  # at the right of the title
    text: "Sequence[str]" = ()  # paragraphs
    rows: "Sequence[Row]" = ()
    cursor = -1  # the row or cell that is marked
    is_form = False  # then the text belongs to the marked row, and other rows show if they fit
    hints: "Sequence[str]" = (BACK_HINT,)  # what the other keys do
    echo = ""  # the latest entry, shown in place of hints if there are none
    cells: "Sequence[Cell]" = ()  # of a scoreboard, whose text lies under them
    own_layout: "Callable[[list[Any], str], None] | None" = None  # given the marks and the notice
    headline = ""
    art: "Sequence[bytes]" = ()  # the headline, once it has been drawn
    bars: tuple[bytes, ...] = ()  # of a chart: for each row, whether each column is filled

    calm = False  # plain scores or the result, which ask for no attention
    doing = ""  # on the first page of an action, its name
    waits = False  # for ever, and so do the pages opened from it
    answered = False  # it holds something that would be lost if it lapsed
    resumes = False  # a restart now would come back to it, whole
    fleeting = False  # any answer closes it
    opens: "Then | None" = None  # the page that a prompt leads straight on to, after an answer
    modules: "Sequence[str]" = ()  # those that were loaded when it was last up
    work: "Iterator[object] | None" = None  # run in short steps while no key waits

    def update(self) -> None:
        """Brings what is shown up to date. It comes after the lights, which cannot wait."""

    def keys(self) -> dict[str, int]:
        """Those that do something, with their colours. Others are refused, and `*` goes back."""
        return {}

    def takes(self, key: str) -> bool:
        return key in self.keys()

    def press(self, key: str, now: int) -> "Step":
        return STAY

    def turn(self, clicks: int) -> None:
        """The knob."""

    def push(self, now: int) -> "Step":
        raise Complaint("Turn the knob first")

    def tick(self, now: int) -> "Step":
        return STAY

    def lapsed(self) -> str:
        """What to say when it has been left alone."""
        return self.doing and self.doing + ": not entered"

    def worked(self, outcome: "Step") -> "Step":
        """Its work is finished."""
        return outcome

    def track(self, ms: int) -> dict[int, int] | None:
        """Pixels to show in place of the score track, that long after the latest press."""
        return None
