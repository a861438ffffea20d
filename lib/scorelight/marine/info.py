"""The special pawns, the food chain and the payout tables.

# turns the page
"""

from rules.marine import printed
from scorelight.marine.words import ELEMENTS, TERRAINS, pawn_cell
from scorelight.page import Page, Swap
from scorelight.text import listed, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table


def pawn_rows(table: "Table", title: str) -> list[str]:
    return [title] + listed([pawn_cell(table, element) for element in range(len(ELEMENTS))], 3)


def tables(table: "Table", number: int) -> "Flow":
    chain = [
        spread("%s %s" % (key, name), "cube ->" if done else "")
        for key, name, done in zip(table.keys, table.names, table.state.retrieved)
    ]
    prizes = [
        "%-9s" % name + " ".join([str(points) for points in paid])
        for name, (_, paid) in zip(TERRAINS, printed.TERRAINS)
    ]
    bonuses = [
        "%d pays %d" % (index + 1, points) for index, points in enumerate(printed.BONUS_POINTS[:6])
    ]
    pages = (
        (pawn_rows(table, "Pawn, owner, target"), "Food chain"),
        (chain, "Tile points"),
        (prizes[:4], "More tiles"),
        (prizes[4:], "Bonus table"),
        (["Bonus points"] + listed(bonuses, 3), "Pawns"),
    )
    rows, following = pages[number]
    yield Page(rows, spread("#:" + following, "*:Back"), "#")
    return Swap(tables, (number + 1) % len(pages))
