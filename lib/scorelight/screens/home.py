"""The score screen.

1-4 a player, then points    5-9 the game's actions    0 menu    * undo    # done, go on
"""

from rules.game import TOP_SCORE
from scorelight.journal import NO_GAME
from scorelight.page import BACK, ROWS, TIMEOUT, Go, Page
from scorelight.screens.ask import DIGITS, NO_NUMBER, long_number
from scorelight.screens.menu import menu
from scorelight.screens.words import echo, label
from scorelight.text import hinted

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
    asking = table.state.question()
    if asking and not table.paused:
        return (yield from table.screens.prompt(table))
    actions = table.screens.actions(table)
    page = _score_page(table, bool(asking))
    page.keys = "".join(actions) + "#"
    page.at_table = True
    key = yield page
    if key != "#":
        return actions[key][1]
    if not asking:
        return table.screens.done(table)
    table.paused = False
    return None


def table_key(table: "Table", key: str) -> "Go | None":
    """The keys that mean the same on the score screen and under a prompt."""
    if key == "0":
        return Go(menu)
    if key != "*":
        return Go(points, int(key) - 1)
    table.undo()
    table.paused = True  # so that what was undone is seen before any prompt that it brings back
    return None


def leave_prompt(table: "Table") -> None:
    table.paused = table.game != NO_GAME


def unused_key(table: "Table", page: Page, key: str) -> str:
    if page.at_table and key in "1234":
        return "There is no player " + key
    if page.at_table and key == "#":
        return "Answer prompt first"
    return key + " is no choice here"


def points(table: "Table", seat: int) -> "Flow":
    rows = table.screens.score_rows(table)
    lead = table.short_names[seat] + " +"
    page = Page(rows, lead + "1-9 #:10+ 0:-", DIGITS + "#")
    page.timeout_ms = _LAPSE_MS
    page.dial = _AMOUNTS
    page.colours = dict.fromkeys(DIGITS[1:], table.colours[seat])
    key = yield page
    sign = 1
    if key == "0":
        sign, lead = -1, lead[:-1] + "-"
        page = Page(rows, lead + "1-9 #:10+", DIGITS[1:] + "#")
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


def compact_scores(table: "Table") -> list[str]:
    """The scores, two to a row."""
    names = table.short_names
    if max([len(name) for name in names]) <= 4:
        names = [key + " " + name for key, name in zip(table.keys, names)]
    cells = ["%-6s %3d" % each for each in zip(names, table.state.scores)]
    return [" ".join(cells[index : index + 2]) for index in range(0, len(cells), 2)]


def _score_page(table: "Table", asking: bool) -> Page:
    if table.undid:
        lines = ["Undone:", label(table, *table.entry(table.journal.length))]
        lines.append("0 1:Redo" + ("      #:Go on" if asking else "  *:Undo more"))
    else:
        lines = table.screens.notice(table)
        if table.redid:
            lines = ["Redone:", echo(table)] + (["#:Go on"] if asking else [])
        elif not lines:
            lines = [echo(table), "#:Go on"] if asking else [hinted(echo(table), "0:Menu")]
    fits = table.state.players + len(lines) <= ROWS + 1
    rows = table.screens.score_rows(table) if fits else compact_scores(table)
    if len(lines) > 1:
        rows = rows + [""] * (ROWS + 1 - len(rows) - len(lines)) + lines[:-1]
    return Page(rows, lines[-1])
