"""Words for entries and refusals that every game shares."""

from scorelight.text import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.entry import Refused
    from scorelight.table import Table

LABEL_WIDTH = 19

REASONS = {
    "out_of_range": "That cannot be",
    "bad_table": "That table cannot be",
    "no_points": "That is no points",
    "not_points": "It has no points left",
    "below_zero": "No score goes below 0",
    "above_top": "Scores stop at 999",
    "too_many": "At most %d",
    "too_few": "At least %d",
    "over": "Play is over",
    "answer_first": "Answer prompt first",
    "not_asked": "That is not due now",
    "no_undo": "Nothing to undo",
    "no_redo": "Nothing to redo",
    "not_saved": "NOT SAVED: try again",
    "play_limit": "Full: end game, 0 4 1",
    "final_limit": "Full: undo something",
    "two_players": "It takes two or more",
    "no_players": "Choose a player first",
}


def reason(table: "Table", refusal: "Refused") -> str:
    name = refusal.args[0]
    words: str = REASONS.get(name) or table.screens.REASONS[name]
    return words % refusal.args[1:]


def label(table: "Table", name: str, fields: "Sequence[int]") -> str:
    """Names an entry."""
    if name == "gain":
        return "%s %+d" % (table.short_names[fields[0]], fields[1])
    if name == "strike":
        struck = "Struck " + label(table, *table.entry(fields[0]))
        return struck if len(struck) <= LABEL_WIDTH else "Struck entry %d" % (fields[0] + 1)
    if name == "end_game":
        return "Play ended"
    return capital(table.screens.describe(table, name, fields))


def echo(table: "Table") -> str:
    """The latest entry, which stays in view."""
    name, fields = table.last
    if name == "gain":
        return "%s = %d" % (label(table, name, fields), table.state.scores[fields[0]])
    return label(table, name, fields) if name else ""
