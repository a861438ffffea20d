"""The gold tiles with their markers, and how far each player is from a milestone.

# turns the page
"""

from rules.seti import turn_end
from rules.seti.gold import TILES
from scorelight.page import Page, Swap
from scorelight.seti.words import tile_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.seti.game import Seti
    from scorelight.contract import Flow
    from scorelight.table import Table

_KINDS = ("gold", "Exert.", "Exert.", "reward", "message", "neutral")


def gold_rows(table: "Table") -> list[str]:
    """Each tile, then each marker on it as a player's initials and the value."""
    gold = table.state.gold
    rows = []
    for tile in TILES:
        markers = sorted([(place, seat) for seat, place in enumerate(gold.places[tile]) if place])
        cells = [
            "%s%d" % (table.names[seat][:2], gold.value(tile, place)) for place, seat in markers
        ]
        name = tile_name(gold.sides, tile)
        start = "%-7s " % name if len(cells) < 4 else name[:4] + " "
        rows.append(start + (" ".join(cells) or "-"))
    return rows


def gold_tiles(table: "Table") -> "Flow":
    yield Page(gold_rows(table), "#:Milestones  *:Back", "#")
    return Swap(_milestones)


def _milestones(table: "Table") -> "Flow":
    game: Seti = table.state
    rows = []
    for seat, name in enumerate(table.names):
        coming = [each for each in turn_end.due(game) if each[2] == seat]
        coming += [each for each in game.track.ahead[seat] if turn_end.can_act(game, each)]
        if coming:
            value, kind, _ = coming[0]
            distance = value - game.scores[seat]
            state = (
                "%d to %s" % (distance, _KINDS[kind]) if distance > 0 else _KINDS[kind] + " is due"
            )
        else:
            state = "none left"
        rows.append("%-6s %s" % (name, state))
    yield Page(rows, "#:Gold tiles  *:Back", "#")
    return Swap(gold_tiles)
