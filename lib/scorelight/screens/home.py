"""The score screen.

1-4 a player, then points    5-9 the game's actions    0 menu    * undo    # done, go on
"""

from rules.game import TOP_SCORE
from scorelight.journal import NO_GAME
from scorelight.page import BACK, TIMEOUT, Go, Page
from scorelight.screens.ask import DIGITS, NO_NUMBER, long_number
from scorelight.screens.scores import score_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table

_LAPSE_MS = 5000
_AMOUNTS = range(-99, 100)


def home(table: "Table") -> "Flow":
    if table.game == NO_GAME:
        from scorelight.screens.new_game import title

        return (yield from title(table))
    asking = table.question
    if asking and not table.paused:
        return (yield from table.play.prompt(table))
    actions = table.play.actions(table)
    page = score_page(table)
    page.keys = "".join(actions) + "#"
    page.at_table = True
    key = yield page
    if key != "#":
        return actions[key][1]
    if not asking:
        return table.play.done(table)
    table.paused = False
    return None


def table_key(table: "Table", key: str) -> "Go | None":
    """The keys that mean the same on the score screen and under a prompt."""
    if key == "0":
        from scorelight.screens.menu import menu

        return Go(menu)
    if key != "*":
        return Go(points, int(key) - 1)
    table.undo()
    table.paused = True  # so that what was undone is seen before any prompt that it brings back
    return None


def leave_prompt(table: "Table") -> None:
    table.paused = table.game != NO_GAME


def points(table: "Table", seat: int) -> "Flow":
    rows = table.scores.rows(table)
    lead = table.short_names[seat] + " +"
    page = Page(rows, lead + "? #:10+ 0:-", DIGITS + "#")
    page.timeout_ms = _LAPSE_MS
    page.dial = _AMOUNTS
    page.colours = dict.fromkeys(DIGITS[1:], table.colours[seat])
    key = yield page
    sign = 1
    if key == "0":
        sign, lead = -1, lead[:-1] + "-"
        page = Page(rows, lead + "? #:10+", DIGITS[1:] + "#")
        page.timeout_ms = _LAPSE_MS
        key = yield page
    if key == "#":
        amount = yield from long_number(rows, lead, TOP_SCORE, _LAPSE_MS)
    else:
        amount = NO_NUMBER if key == TIMEOUT else int(key)
    if amount == NO_NUMBER:
        table.remark = "Nothing was scored"
        return BACK
    table.enter("gain", seat, sign * amount)
    return None
