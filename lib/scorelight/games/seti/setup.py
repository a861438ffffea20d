"""Setting up a game of SETI."""

from rules.entry import NOBODY
from scorelight.games.seti.names import PIECES, TILES
from scorelight.screens.seating import StartPage, pick, piece_colours
from scorelight.store.setup import SETI, Setup
from scorelight.ui import palette
from scorelight.ui.choice import Choice
from scorelight.ui.page import given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.games.seti.board import SetiBoard
    from scorelight.screens.host import Host
    from scorelight.ui.page import Page, Step

_RIVAL, _EXPANSION, _RELAY = 5, 6, 7  # places among the set-up's values, after players and sides
_ORGANIZATIONS = 1
_SIDES = (
    ("Sets of 3 different techs", "Pairs of any techs"),
    ("Each mission", "Pairs: missions, end cards"),
    ("Sets of 3 incomes", "Most credit or energy"),
    ("Sets of 3 traces", "Wins with orbiter, lander"),
)


def ask_side(tile: int, then: "Callable[[int], Step]") -> Choice:
    return Choice("Gold tile %d of 4" % (tile + 1), "Which side is up?").each(_SIDES[tile], then)


def ask_expansion(then: "Callable[[int], Step]") -> Choice:
    labels = ("No, the base game", "Yes, with organizations", "Only its species")
    return Choice("Space Agencies?").each(labels, then)


def new_table(host: "Host", sheet: bytes) -> "Page":
    colours = piece_colours(host.journal, SETI, PIECES)
    pieces = [(str(5 + at), palette.NAMES[colour], colour) for at, colour in enumerate(colours)]

    def seated(seats: list[int], rival: int) -> "Step":
        page = _Start(host, Setup(SETI, [len(seats), 0, 0, 0, 0, rival, 0, NOBODY], seats), "SETI")
        return ask_expansion(page.with_expansion)

    def who_starts(own: int, rival: int) -> "Step":
        orders = (([own, rival], 1), ([rival, own], 0))
        return Choice("Who goes first?").each(("You", "The rival"), lambda at: seated(*orders[at]))

    def picked(places: list[int]) -> "Step":
        seats = [colours[place] for place in places]
        if len(seats) > 1:
            return seated(seats, NOBODY)
        page = Choice("Solo: the rival's colour?")
        for key, name, colour in pieces:
            if colour not in seats:
                page.add(
                    key,
                    name,
                    given(lambda rival: who_starts(seats[0], rival), colour),
                    "",
                    palette.LIGHTS[colour],
                )
        return page

    return pick("Colours, first player first", pieces, range(1, 5), picked)


def same_table(host: "Host", game: "SetiBoard") -> "Page":
    def starts(first: int) -> "Step":
        state = game.state
        values = (
            [state.players] + state.gold.sides + [state.rival, state.expansion, state.gold.relay]
        )
        page = _Start(host, Setup(SETI, values, game.setup.colours, game.setup.names), "SETI")
        page.rotate(first)
        return page

    page = game.ask_player("Rematch: who starts?", starts)
    page.waits = True
    return page


class _Start(StartPage):
    def add_choices(self) -> None:
        values = self.setup.values
        self.text = (", ".join([TILES[tile][side] for tile, side in enumerate(values[1:5])]),)
        self.add("5", "Change these sides", lambda: self._sides(0, self.changed))
        if values[_EXPANSION] == _ORGANIZATIONS:
            relay = "nobody" if values[_RELAY] == NOBODY else self.names()[values[_RELAY]]
            self.add("6", "Mission Relay", lambda: self._relay(self.changed), relay)

    def piece_name(self, seat: int) -> str:
        return "Rival" if seat == self.setup.values[_RIVAL] else super().piece_name(seat)

    def rotate(self, first: int) -> None:
        super().rotate(first)
        values = self.setup.values
        for place in (_RIVAL, _RELAY):
            if values[place] != NOBODY:
                values[place] = (values[place] - first) % values[0]

    def with_expansion(self, expansion: int) -> "Step":
        def ready() -> "Step":
            self.fill()
            return self

        self.setup.values[_EXPANSION:] = [expansion, NOBODY]
        if expansion == _ORGANIZATIONS:
            return self._relay(lambda: self._sides(0, ready))
        return self._sides(0, ready)

    def _relay(self, then: "Callable[[], Step]") -> Choice:
        def chosen(seat: int) -> "Step":
            self.setup.values[_RELAY] = seat
            return then()

        page = self.ask_seat("Who is Mission Relay?", chosen, self.setup.values[_RIVAL])
        return page.add("5", "Nobody", given(chosen, NOBODY))

    def _sides(self, tile: int, then: "Callable[[], Step]") -> Choice:
        def chosen(side: int) -> "Step":
            self.setup.values[1 + tile] = side
            return self._sides(tile + 1, then) if tile < 3 else then()

        return ask_side(tile, chosen)
