"""Final scoring: every tile, terrain by terrain, then the special pawns.

1-4 and 5 as in Evolution    # pay    9 pay, and on to the next terrain    6 more    * undo
"""

from rules.marine import printed
from rules.marine.game import TERRAIN, Marine
from scorelight.games.marine.names import TERRAINS
from scorelight.games.marine.ranking import Ranking
from scorelight.games.marine.tables import owned_pawns
from scorelight.ui.choice import Choice
from scorelight.ui.choice import prompt as new_prompt
from scorelight.ui.page import BACK, HASH, PLAIN_KEY, STAY, Complaint, Go, Swap, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Step

_VENT = len(TERRAIN) - 1


def prompt(game: "MarineBoard", topic: str) -> Choice:
    if topic == "pawns":
        page = new_prompt("Are the special pawns right?", owned_pawns(game))
        page.hint("#", "Yes", lambda: game.enter(Marine.confirm_pawns()))
        return page.hint("5", "Fix", lambda: _pawn(game)).hint(
            "6", "Tiles", lambda: _terrains(game)
        )
    page = new_prompt("Final scoring", "Tiles scored so far: %d" % sum(game.state.tiles_done))
    page.opens = lambda: _Tiles(game)
    return page.add("7", "Go on", page.opens)


def amend(game: "MarineBoard") -> Choice:
    from scorelight.screens.history import History

    page = Choice("Final scoring").add("1", "Go to a terrain", lambda: _terrains(game))
    page.add("2", "Change a scored tile", lambda: History(game, "final_tile"))
    return page.add("3", "Set a special pawn", lambda: _pawn(game))


def _pawn(game: "MarineBoard") -> "Step":
    from scorelight.games.marine.corrections import pawn

    return pawn(game)


def _terrains(game: "MarineBoard") -> Choice:
    def go_to(terrain: int) -> "Step":
        if game.state.all_tiles_done:
            game.enter(Marine.finish_tiles(0))
        game.session.journal.mark(terrain + 1)
        return None

    return Choice("Go to which terrain?").each(TERRAINS, go_to)


class _Tiles(Ranking):
    """Every animal's row shows its score, and what the last tile paid it."""

    waits = True

    def __init__(self, game: "MarineBoard") -> None:
        state = game.state
        terrain = game.session.journal.bookmark - 1
        index = state.length
        while terrain < 0 and index and any(state.tiles_done):
            index -= 1
            name, fields = state.read(index)
            if name == "final_tile":
                terrain = fields[0]
        super().__init__(game, max(terrain, 0), self._score)

    def update(self) -> None:
        super().update()
        state = self.game.state
        self.resumes = not self.typed
        self.aside = "tile %d" % (state.tiles_done[self.terrain] + 1)
        is_last = state.read(state.length - 1)[0] == "final_tile" and not self.typed
        last = dict(state.payout(state.length - 1)) if is_last else {}
        for seat, (key, name, paying) in enumerate(self.rows):
            echo = "%+d = " % last[seat] if last.get(seat) else ""
            self.rows[seat] = (key, name, paying or echo + str(state.scores[seat]))
        if self.typed.endswith("5"):
            return
        if self.typed:
            self.hints = (HASH + " Pay", cap("5") + " Level", cap("9") + " Go on")
        else:
            onward = TERRAINS[self.terrain + 1] if self.terrain < _VENT else "Pawns"
            self.hints = (cap("6") + " More", cap("9") + " On to " + onward)
            if not any(state.tiles_done):
                self.hints = ("Most species first", cap("9") + " Skip")

    def keys(self) -> dict[str, int]:
        keys = super().keys()
        keys["9"] = PLAIN_KEY
        if not self.typed:
            keys["6"] = keys["0"] = PLAIN_KEY
        return keys

    def press(self, key: str, now: int) -> "Step":
        game = self.game
        if key == "9":
            return self._go_on(now)
        if key in "60":
            return amend(game).add("4", "Points, redo or the menu", Go)
        if key == "*" and not self.typed:
            if game.state.read(game.state.length - 1)[0] != "final_tile":
                return BACK
            self.terrain = game.state.read(game.state.length - 1)[1][0]
            what = game.describe_step(game.state.length)
            game.session.undo()
            game.session.journal.mark(self.terrain + 1)
            return Swap(self, "Undone: " + what)
        return super().press(key, now)

    def pay(self) -> "Step":
        if not self.typed:
            raise Complaint("Press the animals first")
        return super().pay()

    def _score(self, terrain: int, *ranks: int) -> "Step":
        done = self.game.state.tiles_done
        if terrain == _VENT and done[terrain] >= printed.MOST_VENTS:
            raise Complaint("There are only %d vents" % printed.MOST_VENTS)
        if sum(done) >= printed.MOST_TILES:
            raise Complaint("Earth has at most %d tiles" % printed.MOST_TILES)
        self.game.enter(Marine.final_tile(terrain, *ranks))
        self.typed = ""
        return STAY

    def _go_on(self, now: int) -> "Step":
        if self.typed:
            super().press("#", now)
        if self.terrain == _VENT:
            return self.game.enter(Marine.finish_tiles(1))
        self.terrain += 1
        self.game.session.journal.mark(self.terrain + 1)
        return STAY
