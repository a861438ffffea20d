"""Marine's words for its terrains, elements and entries."""

from rules.entry import NOBODY
from rules.marine import printed
from rules.marine.game import EVENTS, SURVIVAL
from rules.marine.scoring import bonus_points, tile_payout
from scorelight.screens.scores import LABEL_WIDTH
from scorelight.text import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.table import Table

TERRAINS = [capital(name) for name, _ in printed.TERRAINS]
ELEMENTS = [capital(name) for name in printed.ELEMENTS]


_ICONS = ("Card: no event", "Card: Extinction", "Card: Survival", "Card: both events")


def short_terrain(terrain: int) -> str:
    name = TERRAINS[terrain]
    return capital(name[3:]) if name.startswith("Sea") else name


def pawn_cell(table: "Table", element: int) -> str:
    owner, target = table.state.pawns[element]
    held = "(%d)" % target if owner == NOBODY else "%s%d" % (table.names[owner][:2], target)
    return "%-4s %s" % (ELEMENTS[element][:4], held)


def describe(table: "Table", name: str, fields: "Sequence[int]") -> str:
    if name == "confirm_pawns":
        return "Pawns are right"
    first, last = fields[0], fields[-1]
    if name in ("evolve", "final_tile"):
        paid = [
            "%s%d" % (table.names[seat][:2], points)
            for seat, points in tile_payout(first, fields[1:])
            if points
        ]
        words = " ".join([short_terrain(first)] + (paid or ["empty"]))
        return words if len(words) <= LABEL_WIDTH else short_terrain(first) + " " + "".join(paid)
    if name == "deal":
        return _ICONS[first + 2 * last]
    if name == "take_asteroid":
        return "Asteroid taken" if first else "Asteroid not taken"
    if name == "start_event":
        return EVENTS[first] + " called"
    if name == "end_event":
        return "Survival: nobody" if first == SURVIVAL else EVENTS[first] + " done"
    if name == "reseed_step":
        return "Reseed page turned"
    if name == "go_to_terrain":
        return "On to " + TERRAINS[first] if first < len(TERRAINS) else "All tiles scored"
    who = "None" if first == NOBODY else table.short_names[first]
    if name in ("bonus", "survive"):
        return "%s %s +%d" % (
            who,
            "bonus" if name == "bonus" else "Survival",
            bonus_points(fields[1], last),
        )
    if name == "retrieve":
        return who + (" retrieved" if last else " not retrieved")
    if name in ("dominate", "set_pawn"):
        return "%s %s %d" % (
            who,
            ELEMENTS[fields[1]],
            fields[2] * last if name == "dominate" else last,
        )
    return who + (" elements set" if name == "set_elements" else " is Carnivore")
