"""The actions that score, or that the device must know of."""

from rules.marine.printed import BONUS_POINTS
from scorelight.marine.ranking import rank_rest, tile_page
from scorelight.marine.words import ELEMENTS, TERRAINS
from scorelight.screens.ask import ask_number, choose, choose_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.contract import Flow
    from scorelight.table import Table


def evolve(table: "Table") -> "Flow":
    terrain = yield from choose((), TERRAINS, footer="Evolution: terrain?")
    key = yield tile_page(
        table, terrain, "", "Who has most species?", "#:Nobody  *:Back", table.keys + "#"
    )
    ranks = yield from rank_rest(table, terrain, "", key)
    table.enter("evolve", terrain, *ranks)
    return None


def bonus(table: "Table") -> "Flow":
    seat = yield from choose_player(table, ("Bonus points: who?",))
    rows = (
        table.names[seat] + ": count?",
        "The NEW tile, plus",
        "its neighbours of the",
        "same terrain",
    )
    return (yield from pay_bonus(table, "bonus", seat, rows))


def pay_bonus(table: "Table", name: str, seat: int, rows: "Sequence[str]") -> "Flow":
    count = yield from ask_number(rows, 99, 1)
    from_board = 0
    if count > len(BONUS_POINTS):
        from_board = yield from ask_number(
            ("What does the board's", "bonus table pay for", "a count of %d?" % count), 999, 1
        )
    table.enter(name, seat, count, from_board)
    return None


def retrieve(table: "Table") -> "Flow":
    table.enter("retrieve", (yield from choose_player(table, ("Who retrieves?",))), 1)
    return None


def dominate(table: "Table") -> "Flow":
    seat = yield from choose_player(table, ("Domination: who?",))
    element = yield from choose(("Which element?",), ELEMENTS)
    title = "%s: beat %d" % (ELEMENTS[element], table.state.pawns[element][1])
    copies = yield from ask_number(
        (title, table.names[seat] + ":", "how many copies on", "their display?"), 9, 1
    )
    tiles = yield from ask_number(
        (title, "%d x how many tiles" % copies, "that they occupy", "have it?"), 99, 1
    )
    table.enter("dominate", seat, element, copies, tiles)
    return None


def tables(table: "Table") -> "Flow":
    from scorelight.marine.info import tables

    return tables(table, 0)
