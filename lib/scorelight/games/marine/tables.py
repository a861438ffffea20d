"""The special pawns, the payout tables, and where an animal's points came from."""

from rules.marine import printed
from scorelight.games.marine.actions import bonus_for
from scorelight.games.marine.names import ELEMENTS, TERRAINS
from scorelight.ui.choice import Choice
from scorelight.ui.page import KEYS, Swap, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Step

_SOURCES = {
    "evolve": "Evolution",
    "bonus": "Bonus points",
    "survive": "Survival",
    "gain": "Cards and traits",
    "final_tile": "Final tiles",
}


def owned_pawns(game: "MarineBoard") -> str:
    """Each animal's key, and its pawns with their targets."""
    pawns = [(name,) + game.state.pawn(element) for element, name in enumerate(ELEMENTS)]
    parts = []
    for seat in game.seats():
        own = ["%s %d" % (name, target) for name, owner, target in pawns if owner == seat]
        parts += [cap(KEYS[seat]) + ", ".join(own)] if own else []
    return "   ".join(parts) or "Nobody controls one."


def working(sources: list[tuple[str, int]]) -> list[tuple[str, str]]:
    return [(_SOURCES.get(source) or "Pawn: " + source, str(points)) for source, points in sources]


def tables(game: "MarineBoard") -> Choice:
    def opened(place: int) -> "Step":
        if place == 3:
            from scorelight.screens.standings import standings

            return standings(game)
        if place == 4:
            from scorelight.games.marine.tile_check import check

            return check(game)
        return _table(game, (0, 1, 3)[place])

    labels = (
        "Special pawns",
        "Tile points",
        "Bonus table",
        "Standings",
        "Check a tile for Extinction",
    )
    return Choice("").each(labels, opened).accept("#", lambda: _table(game, 0))


def _table(game: "MarineBoard", number: int) -> Choice:
    page = Choice(("", "Tile points", "Tile points", "Bonus table")[number])
    if number == 0:
        for element, name in enumerate(ELEMENTS):
            owner, target = game.state.pawn(element)
            page.rows.append(("", name, "%s %d" % (game.name(owner), target)))
        return page.accept("#", lambda: Swap(_table(game, 1)))
    if number == 3:
        paid = [(count, bonus_for(game, count)) for count in range(1, 9)]
        page.rows = [("", "%d pays" % count, str(points or "?")) for count, points in paid]
    else:
        for terrain in range(4 * number - 4, 4 * number):
            prizes = "  ".join([str(points) for points in printed.TERRAINS[terrain][1]])
            page.rows.append(("", TERRAINS[terrain], prizes))
    return page.hint("#", "Next", lambda: Swap(_table(game, (number + 1) % 4)))
