"""The scores as text, with the latest entry under them."""

from scorelight.page import ROWS, Page
from scorelight.text import capital, two_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.table import Table

LABEL_WIDTH = 19

_rows: list[tuple[str, tuple[object, ...], str]] = [("", (), "")] * 4


def row(seat: int, pattern: str, fields: tuple[object, ...]) -> str:
    """A player's row. Making a string is slow on the board, so each is kept until it changes."""
    if _rows[seat][1] != fields or _rows[seat][0] != pattern:
        _rows[seat] = (pattern, fields, pattern % fields)
    return _rows[seat][2]


def score_page(table: "Table") -> Page:
    asking = table.question
    if table.undid:
        lines = ["Undone:", label(table, *table.entry(table.journal.length))]
        lines.append("0 1:Redo" + ("      #:Go on" if asking else "  *:Undo more"))
    else:
        lines = table.scores.notice(table)
        if table.redid:
            lines = ["Redone:", echo(table)] + (["#:Go on"] if asking else [])
        elif asking:
            lines = lines or [echo(table), "#:Go on"]
        elif not lines:
            lines = [echo(table)]
    fits = table.state.players + len(lines) <= ROWS + 1
    rows = table.scores.rows(table) if fits else compact_scores(table)
    if len(lines) > 1:
        rows = rows + [""] * (ROWS + 1 - len(rows) - len(lines)) + lines[:-1]
    return Page(rows, lines[-1])


def compact_scores(table: "Table") -> list[str]:
    """The scores, two to a row, with the players' keys if there is room."""
    cells = ["%s %d" % each for each in zip(table.short_names, table.state.scores)]
    keyed = two_up([key + ":" + cell for key, cell in zip(table.keys, cells)])
    return keyed if len(keyed) <= 2 else two_up(cells)


def label(table: "Table", name: str, fields: "Sequence[int]") -> str:
    """Names an entry."""
    if name == "gain":
        return "%s %+d" % (table.short_names[fields[0]], fields[1])
    if name == "strike":
        struck = "Struck " + label(table, *table.entry(fields[0]))
        return struck if len(struck) <= LABEL_WIDTH else "Struck entry %d" % (fields[0] + 1)
    if name == "end_game":
        return "Play ended"
    return capital(table.scores.describe(table, name, fields))


def echo(table: "Table") -> str:
    """The latest entry, which stays in view."""
    name, fields = table.last
    if name == "gain":
        seat, points = fields
        return "%s %+d = %d" % (table.short_names[seat], points, table.state.scores[seat])
    return label(table, name, fields) if name else ""
