"""SETI's words for its tiles, spaces and entries."""

from rules.entry import NOBODY
from rules.seti import printed
from rules.seti.milestones import MESSAGE, REWARD
from scorelight.text import PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.table import Table

SIDES = ("Left", "Right")
TRACES = ("purple", "yellow", "blue")
TRACE_COLOURS = (0x9000FF, 0xFFD000, 0x0020FF)
SPECIES = ("unknown", "Exertians", "Centaurians", "Glyphids", "Another")


_PLAIN = {
    "end_turn": "Turn over",
    "push_reminder": "Reminder pushed +%d" % printed.FUTURESPAN_PUSH,
    "confirm_marks": "Gold marks right",
}


def tile_name(sides: "Sequence[int]", tile: int) -> str:
    return ("Tech", "Mission", "Income", "Wins" if sides[3] else "Traces")[tile]


def space_name(space: int) -> str:
    return SIDES[space // 3][0] + " " + TRACES[space % 3]


def describe(table: "Table", name: str, fields: "Sequence[int]") -> str:
    if name in _PLAIN:
        return _PLAIN[name]
    first, last = fields[0], fields[-1]
    if name == "move_neutral":
        return "Neutral to " + space_name(first)
    if name == "name_species":
        return SIDES[first] + ": " + SPECIES[last]
    if name == "set_round":
        return "Round set to %d" % first
    if name == "set_space":
        return space_name(first) + (" set full" if last else " set empty")
    if name == "set_markers":
        return "%d neutral on %d" % (last, printed.NEUTRAL_MILESTONES[first])
    if name == "set_milestone" and fields[1] < REWARD:
        return "Exertians %s %s" % (PLACES[fields[1]], last or "off")
    if first == NOBODY:
        return "Different turns" if name == "turn_of" else "Nobody has Solvay"
    return table.names[first] + _deed(table, name, fields[1] if len(fields) > 1 else 0, last)


def _deed(table: "Table", name: str, what: int, last: int) -> str:
    """What follows a player's name."""
    if name == "trace":
        return " %s +%d" % (space_name(what), printed.SPACE_POINTS[what])
    if name == "mark_gold":
        return " gold " + tile_name(table.state.gold.sides, what)
    if name == "set_gold":
        return " %s %s" % (tile_name(table.state.gold.sides, what), PLACES[last] or "off")
    if name == "heed":
        return " got message" if what == MESSAGE else " Exertians"
    if name == "take_reward":
        return " reward +%d" % printed.CENTAURIAN_POINTS if what else " took reward"
    if name == "remind":
        return " reminder +%d" % printed.FUTURESPAN_LEADS[what]
    if name == "set_reminder":
        return " reminder %s" % (last or "off")
    if name == "set_milestone":
        return " %s %s" % ("message" if what == MESSAGE else "reward", last or "off")
    if name == "count":
        from scorelight.seti.counts import short_name

        return " %s %d" % (short_name(what), last)
    return {
        "turn_of": "'s turn over",
        "pass_turn": " passed",
        "send_message": " sent message",
        "drop_message": " message off",
        "give_solvay": " has Solvay",
    }[name]
