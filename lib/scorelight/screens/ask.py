"""The ways of asking: a numbered list, a player, a number, a prompt."""

from rules.entry import NOBODY, Refused
from scorelight.page import ROWS, TIMEOUT, Page
from scorelight.screens.scores import echo
from scorelight.text import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.contract import Asking, Choices, Flow
    from scorelight.table import Table

DIGITS = "0123456789"
NO_NUMBER = -1


def list_page(title: "Sequence[str]", labels: dict[str, str], footer: str = "") -> Page:
    """A list with no footer of its own may run on into that row."""
    keys = "".join(sorted(labels))
    cells = [key + " " + labels[key] for key in keys]
    rows = list(title) + listed(cells, ROWS - len(title) + (not footer))
    page = Page(rows, footer or (rows.pop() if len(rows) > ROWS else "*:Back"), keys)
    page.labels = labels
    return page


def choose(title: "Sequence[str]", labels: "Sequence[str]", footer: str = "") -> "Asking":
    """The index of the label chosen."""
    key = yield list_page(title, dict(zip(DIGITS[1:], labels)), footer)
    return int(key) - 1


def branch(title: "Sequence[str]", choices: "Choices") -> "Flow":
    key = yield list_page(title, {key: choices[key][0] for key in choices})
    return choices[key][1]


def choose_player(
    table: "Table", title: "Sequence[str]", nobody: str = "", skip: int = NOBODY
) -> "Asking":
    """The seat chosen. If `nobody` is given, it is offered on 5."""
    one_column = len(title) + len(table.names) + bool(nobody) <= ROWS + 1
    names = table.names if one_column else table.short_names
    return choose_seat(title, names, table.key_colours, nobody, skip)


def choose_seat(
    title: "Sequence[str]", names: "Sequence[str]", colours: dict[str, int], nobody: str, skip: int
) -> "Asking":
    labels = {str(seat + 1): name for seat, name in enumerate(names) if seat != skip}
    if nobody:
        labels["5"] = nobody
    page = list_page(title, labels)
    page.colours = colours
    key = yield page
    return NOBODY if key == "5" else int(key) - 1


def ask_number(rows: "Sequence[str]", most: int, least: int = 0, back: bool = False) -> "Asking":
    """With `back`, * gives NO_NUMBER instead of leaving."""
    footer = "%d-9  #:10+  *:Back" % least if most > 9 else "%d-%d  *:Back" % (least, most)
    page = Page(rows, footer, DIGITS + ("#" if most > 9 else "") + ("*" if back else ""))
    page.dial = range(least, most + 1)
    key = yield page
    if key == "*":
        return NO_NUMBER
    number = (yield from long_number(rows, "", most)) if key == "#" else int(key)
    if not least <= number <= most:
        raise Refused("too_many" if number > most else "too_few", most if number > most else least)
    return number


def long_number(rows: "Sequence[str]", lead: str, most: int, timeout_ms: int = 0) -> "Asking":
    """What follows `#`: two digits, or `#` again and three. NO_NUMBER if it lapses."""
    digits, size = "", 2
    while len(digits) < size:
        longer = size == 2 and most > 99 and not digits
        footer = lead + digits + "_" * (size - len(digits)) + ("  #:100+" if longer else "")
        page = Page(rows, footer, DIGITS + "#" if longer else DIGITS)
        page.timeout_ms = timeout_ms
        key = yield page
        if key == TIMEOUT:
            return NO_NUMBER
        if key == "#":
            size = 3
        else:
            digits += key
    return int(digits)


def prompt_page(table: "Table", title: "Sequence[str]", answers: dict[str, str]) -> Page:
    """A question that the device raises itself: answered on 5-9, so that 1-4 still score."""
    page = list_page(title, answers, echo(table))
    page.at_table = True
    return page
