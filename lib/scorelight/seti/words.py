"""SETI's words for its tiles, spaces and entries."""

from rules.entry import NOBODY
from rules.seti import printed
from rules.seti.milestones import MESSAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.table import Table

SIDES = ("Left", "Right")
TRACES = ("purple", "yellow", "blue")
TRACE_COLOURS = (0x9000FF, 0xFFD000, 0x0020FF)
SPECIES = ("unknown", "Exertians", "Centaurians", "Glyphids", "Another")


def tile_name(sides: "Sequence[int]", tile: int) -> str:
    return ("Tech", "Mission", "Income", "Wins" if sides[3] else "Traces")[tile]


def space_name(space: int) -> str:
    return SIDES[space // 3][0] + " " + TRACES[space % 3]


def describe(table: "Table", name: str, fields: "Sequence[int]") -> str:
    """The entries of every game's play. The rarer ones are in `more_words`."""
    if name == "end_turn":
        return "Turn over"
    if name == "move_neutral":
        return "Neutral to " + space_name(fields[0])
    if name == "name_species":
        return SIDES[fields[0]] + ": " + SPECIES[fields[1]]
    if name == "turn_of":
        return "Different turns" if fields[0] == NOBODY else table.names[fields[0]] + "'s turn over"
    if name == "pass_turn":
        deed = "passed"
    elif name == "trace":
        deed = "%s +%d" % (space_name(fields[1]), printed.SPACE_POINTS[fields[1]])
    elif name == "mark_gold":
        deed = "gold " + tile_name(table.state.gold.sides, fields[1])
    elif name == "send_message":
        deed = "sent message"
    elif name == "heed":
        deed = "got message" if fields[1] == MESSAGE else "Exertians"
    elif name == "take_reward":
        deed = "reward +%d" % printed.CENTAURIAN_POINTS if fields[1] else "took reward"
    else:
        from scorelight.seti.more_words import describe_rare

        return describe_rare(table, name, fields)
    return table.names[fields[0]] + " " + deed
