"""What is asked before the tally: the gold marks, and Solvay Conference."""

from rules.entry import NOBODY
from rules.seti.game import Seti
from scorelight.games.seti.gold import marks
from scorelight.ui.choice import prompt as new_prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.choice import Choice
    from scorelight.ui.page import Step


def prompt(game: "SetiBoard", topic: str, seat: int, value: int) -> "Choice":
    if topic == "marks":
        return _marks(game)
    page = new_prompt("Solvay Conference", "Does anyone have that card?")
    page.opens = lambda: ask_solvay(game)
    page.add("5", "Nobody", lambda: game.enter(Seti.give_solvay(NOBODY)))
    return page.add("6", "Yes: say who", page.opens)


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


def ask_solvay(game: "SetiBoard") -> "Choice":
    def then(seat: int) -> "Step":
        return game.enter(Seti.give_solvay(seat))

    page = game.ask_player("Solvay Conference: who?", then, "Nobody", game.state.rival)
    page.waits = True
    return page
