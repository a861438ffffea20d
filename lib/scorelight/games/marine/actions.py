"""The actions that take a count: bonus points and Domination."""

from rules.entry import TOP_SCORE
from rules.marine import printed
from rules.marine.game import Marine
from scorelight.games.marine.names import ELEMENTS
from scorelight.store.journal import BONUS_TABLE
from scorelight.ui.choice import Choice
from scorelight.ui.form import Field, Form, number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Step

_KNOWN = len(printed.BONUS_POINTS)


def bonus_for(game: "MarineBoard", count: int) -> int:
    """0 if the table has not yet said what its board pays."""
    if count <= _KNOWN:
        return printed.BONUS_POINTS[count - 1]
    return game.session.journal.numbers.get(BONUS_TABLE + count - _KNOWN - 1, 0)


def ask_board(game: "MarineBoard", count: int, then: "Callable[[int], Step]") -> Form:
    def told(points: int) -> "Step":
        game.session.journal.set_number(BONUS_TABLE + count - _KNOWN - 1, points)
        return then(points)

    pattern = count * (count + 1) // 2
    hint = "As printed on the board. The pattern gives %d." % pattern
    field = Field("Points for %d" % count, printed.BONUS_POINTS[-1], TOP_SCORE, None, hint, pattern)
    return number("The bonus table", field, told)


class BonusForm(Form):
    """A count that pays by the bonus table. `then` is given it, and any points from the board."""

    def __init__(
        self, game: "MarineBoard", title: str, field: Field, then: "Callable[[int, int], Step]"
    ) -> None:
        super().__init__(title, (field,), lambda values: self._pay(values[0]))
        self._game = game
        self._then = then

    def working(self, value: int) -> str:
        points = bonus_for(self._game, value)
        return "%d pays %d" % (value, points) if points else ""

    def _pay(self, count: int) -> "Step":
        points = bonus_for(self._game, count)
        if points:
            return self._then(count, points if count > _KNOWN else 0)
        return ask_board(self._game, count, lambda points: self._then(count, points))


def bonus_count() -> Field:
    hint = "The NEW tile, and those of its terrain beside it."
    return Field("Tiles", 1, printed.MOST_BONUS_COUNT, None, hint)


def vent_count() -> Field:
    return Field(
        "Vent tiles", 1, printed.MOST_VENTS, None, "The TILES that they are on, not their species."
    )


def bonus(game: "MarineBoard") -> Choice:
    def count(seat: int) -> "Step":
        def pay(count: int, from_board: int) -> "Step":
            return game.enter(Marine.bonus(seat, count, from_board))

        return BonusForm(game, game.names[seat] + ": bonus", bonus_count(), pay)

    return game.begin("Bonus", "Wanderlust, Tectonics: who?", count)


class DominationForm(Form):
    def __init__(self, title: str, then: "Callable[[list[int]], Step]") -> None:
        fields = (
            Field("Copies", 1, 9, None, "On the animal's display.", 5),
            Field("Tiles", 1, printed.MOST_TILES, None, "That it occupies, with that element.", 15),
        )
        super().__init__(title, fields, then)

    def working(self, value: int) -> str:
        copies = self.fields[0].value or 0
        return "%d x %d = %d" % (copies, value, copies * value) if self.cursor else ""


def dominate(game: "MarineBoard") -> Choice:
    def counts(seat: int, element: int) -> "Step":
        title = "%s: more than %d" % (ELEMENTS[element], game.state.pawn(element)[1])
        return DominationForm(title, lambda both: game.enter(Marine.dominate(seat, element, *both)))

    def element(seat: int) -> "Step":
        return Choice("Which element?").each(ELEMENTS, lambda at: counts(seat, at))

    return game.begin("Domination", "Domination: who?", element)
