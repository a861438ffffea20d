"""The final tally: the gold marks, Solvay Conference, then a form for each player."""

from rules.entry import NOBODY
from rules.seti import tally
from rules.seti.game import Seti
from scorelight.games.seti import counts
from scorelight.games.seti.gold import marks
from scorelight.screens.tally import Tally
from scorelight.ui.choice import prompt as new_prompt
from scorelight.ui.form import Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.choice import Choice
    from scorelight.ui.page import Step


class _SetiTally(Tally):
    state: Seti

    def field(self, seat: int, what: int) -> Field:
        most, likely = tally.limits(what)
        return Field(counts.label(what), 0, most, None, counts.hint(self.state, what), likely)

    def working(self, seat: int, what: int) -> str:
        return counts.worth(self.state, seat, what)

    def total(self, seat: int) -> int:
        return sum([points for _, points in tally.sources(self.state, seat)])


def prompt(game: "SetiBoard", topic: str, seat: int, value: int) -> "Choice":
    if topic == "marks":
        return _marks(game)
    if topic == "solvay":
        page = new_prompt("Solvay Conference", "Does anyone have that card?")
        page.opens = lambda: _solvay(game)
        page.add("5", "Nobody", lambda: game.enter(Seti.give_solvay(NOBODY)))
        return page.add("6", "Yes: say who", page.opens)
    forms = _SetiTally(game, game.state)
    return forms.recount_prompt() if topic == "recount" else forms.prompt(seat, value)


def amend(game: "SetiBoard") -> "Choice":
    def then(seat: int) -> "Step":
        return _solvay(game) if seat == NOBODY else _SetiTally(game, game.state).amend(seat)

    return game.ask_player("Change whose answer?", then, "Solvay Conference")


def _marks(game: "SetiBoard") -> "Choice":
    def fix() -> "Step":
        from scorelight.games.seti.corrections import gold_mark

        return gold_mark(game)

    def species() -> "Step":
        from scorelight.games.seti.corrections import species

        return species(game)

    page = new_prompt("Are the gold marks right?")
    page.rows = marks(game)
    page.hint("#", "Yes", lambda: game.enter(Seti.confirm_marks())).hint("5", "Fix", fix)
    return (
        page.accept("6", species)
        if all(game.state.aliens.species)
        else page.hint("6", "Species", species)
    )


def _solvay(game: "SetiBoard") -> "Choice":
    def then(seat: int) -> "Step":
        return game.enter(Seti.give_solvay(seat))

    page = game.ask_player("Solvay Conference: who?", then, "Nobody", game.state.rival)
    page.waits = True
    return page
