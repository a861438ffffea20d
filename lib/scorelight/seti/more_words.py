"""SETI's words for corrections, Futurespan and the tally."""

from rules.entry import NOBODY
from rules.seti import printed
from rules.seti.milestones import MESSAGE, REWARD
from scorelight.seti.words import space_name, tile_name
from scorelight.text import PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.table import Table


def describe_rare(table: "Table", name: str, fields: "Sequence[int]") -> str:
    if name == "confirm_marks":
        return "Gold marks right"
    if name == "push_reminder":
        return "Reminder pushed +%d" % printed.FUTURESPAN_PUSH
    first, last = fields[0], fields[-1]
    if name == "set_round":
        return "Round set to %d" % first
    if name == "set_space":
        return space_name(first) + (" set full" if last else " set empty")
    if name == "set_markers":
        return "%d neutral on %d" % (last, printed.NEUTRAL_MILESTONES[first])
    if name == "set_milestone" and fields[1] < REWARD:
        return "Exertians %s %s" % (PLACES[fields[1]], last or "off")
    who = "Nobody" if first == NOBODY else table.names[first]
    if name == "set_gold":
        return "%s %s %s" % (
            who,
            tile_name(table.state.gold.sides, fields[1]),
            PLACES[last] or "off",
        )
    if name == "remind":
        return "%s reminder +%d" % (who, printed.FUTURESPAN_LEADS[last])
    if name == "set_reminder":
        return "%s reminder %s" % (who, last or "off")
    if name == "set_milestone":
        return "%s %s %s" % (who, "message" if fields[1] == MESSAGE else "reward", last or "off")
    if name == "count":
        from scorelight.seti.counts import short_name

        return "%s %s %d" % (who, short_name(fields[1]), last)
    return who + (" has Solvay" if name == "give_solvay" else " message off")
