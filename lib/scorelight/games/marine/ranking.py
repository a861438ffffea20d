"""Scoring one tile, for Evolution and for final scoring.

1-4 the animals there, most species first    5 the next is level with the last    # pay
"""

from rules.marine import printed
from rules.marine.game import Marine
from rules.marine.scoring import tile_payout
from scorelight.games.marine.names import TERRAINS
from scorelight.ui.choice import Choice
from scorelight.ui.page import BACK, BACK_HINT, HASH, KEYS, PLAIN_KEY, STAR, STAY, Complaint, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Step

_TIE = "5"


def evolve(game: "MarineBoard") -> Choice:
    page = ask_tile(
        game, "Evolution: which terrain?", lambda *tile: game.enter(Marine.evolve(*tile))
    )
    page.doing = "Evolution"
    return page


def ask_tile(game: "MarineBoard", title: str, then: "Callable[..., Step]") -> Choice:
    """`then` is given the terrain and each animal's rank."""
    return Choice(title).each(TERRAINS, lambda terrain: Ranking(game, terrain, then))


class Ranking(Choice):
    def __init__(self, game: "MarineBoard", terrain: int, then: "Callable[..., Step]") -> None:
        super().__init__("")
        self.game = game
        self.terrain = terrain
        self.typed = ""
        self._then = then

    def ranks(self) -> list[int]:
        ranks = [0] * 4
        for place, key in enumerate(self.typed):
            if key != _TIE:
                ranks[int(key) - 1] = max(ranks) + (self.typed[place - 1 : place] != _TIE)
        return ranks

    def update(self) -> None:
        game, ranks = self.game, self.ranks()
        prizes = " ".join([str(points) for points in printed.TERRAINS[self.terrain][1]])
        self.title = "%s %s" % (TERRAINS[self.terrain], prizes)
        paid = dict(tile_payout(self.terrain, ranks))
        self.rows = []
        for seat, name in enumerate(game.names):
            tie = "level, " if ranks[seat] and ranks.count(ranks[seat]) > 1 else ""
            self.rows.append(
                (KEYS[seat], name, "%s+%d" % (tie, paid[seat]) if seat in paid else "")
            )
        if self.typed.endswith(_TIE):
            self.hints = ("Level with whom?", BACK_HINT)
        elif self.typed:
            self.hints = (HASH + " Pay", cap(_TIE) + " Level", STAR + " Rub out")
        else:
            self.hints = ("Most species first", BACK_HINT)

    def keys(self) -> dict[str, int]:
        keys = {KEYS[seat]: colour for seat, colour in enumerate(self.game.colours)}
        keys["#"] = keys["*"] = keys[_TIE] = PLAIN_KEY
        return keys

    def press(self, key: str, now: int) -> "Step":
        typed = self.typed
        self.cursor = -1
        if key == "*":
            self.typed = typed[:-1]
            return STAY if typed else BACK
        if key in "#" + _TIE and typed.endswith(_TIE):
            raise Complaint("Level with whom?")
        if key == "#":
            return self.pay()
        if key == _TIE and not typed:
            raise Complaint("First an animal, then " + cap(_TIE))
        if key == _TIE and max(self.ranks()) and all(self.ranks()[: self.game.state.players]):
            raise Complaint("Nobody is left")
        if key != _TIE and key in typed:
            raise Complaint(self.game.names[int(key) - 1] + ": in already")
        self.typed += key
        return STAY

    def push(self, now: int) -> "Step":
        return self.press(self.rows[self.cursor][0] if self.cursor >= 0 else "#", now)

    def pay(self) -> "Step":
        if self.typed:
            return self._then(self.terrain, *self.ranks())
        page = Choice(TERRAINS[self.terrain], "No animal was pressed.")
        return page.add("7", "Nobody is on the tile", lambda: self._then(self.terrain, 0, 0, 0, 0))
