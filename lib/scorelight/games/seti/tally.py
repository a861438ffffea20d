"""The final tally: a form for each player."""

from rules.entry import NOBODY
from rules.seti import tally
from rules.seti.game import Seti
from scorelight.games.seti import counts
from scorelight.screens.tally import Tally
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
    forms = _SetiTally(game, game.state)
    return forms.recount_prompt() if topic == "recount" else forms.prompt(seat, value)


def amend(game: "SetiBoard") -> "Choice":
    def then(seat: int) -> "Step":
        if seat != NOBODY:
            return _SetiTally(game, game.state).amend(seat)
        from scorelight.games.seti.closing import ask_solvay

        return ask_solvay(game)

    return game.ask_player("Change whose answer?", then, "Solvay Conference")
