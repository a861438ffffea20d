"""Setting up a game of Marine."""

from rules.entry import NOBODY
from scorelight.games.marine.names import ANIMALS, PIECES
from scorelight.screens.seating import StartPage, pick, piece_colours
from scorelight.store.setup import MARINE, Setup
from scorelight.ui.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.games.marine.board import MarineBoard
    from scorelight.screens.host import Host
    from scorelight.ui.page import Page, Step


def ask_pairs(then: "Callable[[int], Step]") -> Choice:
    """`then` is given the reptiles' partner."""
    labels = ["Four players"] + ["%s + %s" % (ANIMALS[0], name) for name in ANIMALS[1:]]
    return Choice("Or two, with two each?").each(labels, lambda at: then(at or NOBODY))


def new_table(host: "Host", sheet: bytes) -> "Page":
    colours = piece_colours(host.journal, MARINE, PIECES)

    def picked(places: list[int]) -> "Step":
        animals = sorted(places)

        def start(partner: int) -> "Step":
            setup = Setup(MARINE, [partner] + animals, [colours[animal] for animal in animals])
            return _Start(host, setup, "Marine")

        return ask_pairs(start) if len(animals) == 4 else start(NOBODY)

    pieces = [(str(5 + animal), name, colours[animal]) for animal, name in enumerate(ANIMALS)]
    return pick("Which animals play?", pieces, range(2, 5), picked, False)


def same_table(host: "Host", game: "MarineBoard") -> "Page":
    values = [game.state.partner] + list(game.state.animals)
    return _Start(host, Setup(MARINE, values, game.setup.colours, game.setup.names), "Marine")


class _Start(StartPage):
    def add_choices(self) -> None:
        partner, names = self.setup.values[0], self.names()
        if partner == NOBODY:
            self.text = (", ".join(names) + ".",)
        else:
            others = [names[seat] for seat in range(1, 4) if seat != partner]
            self.text = (names[0] + " + " + names[partner], "against", " + ".join(others))

    def piece_name(self, seat: int) -> str:
        return ANIMALS[self.setup.values[1 + seat]]

    def can_spin(self) -> bool:
        """The food chain says who starts."""
        return False
