"""Futurespan Institute's personal reminder."""

from rules.entry import NOBODY, TOP_SCORE
from rules.seti import printed
from rules.seti.game import Seti
from scorelight.ui.choice import Choice
from scorelight.ui.form import Field, number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.page import Step


def reminder(game: "SetiBoard") -> Choice:
    def who(lead: int) -> "Step":
        def then(seat: int) -> "Step":
            if lead != NOBODY:
                return game.enter(Seti.remind(seat, lead))
            field = Field("On score", 0, TOP_SCORE, None, "0 removes it.")
            return number(
                "Reminder", field, lambda value: game.enter(Seti.set_reminder(seat, value))
            )

        return game.ask_player("Who is Futurespan?", then, skip=game.state.rival)

    seat, value = game.state.reminder
    page = Choice(
        "Futurespan reminder" if seat == NOBODY else "%s's is on %d" % (game.names[seat], value)
    )
    page.doing = "Futurespan"
    page.each(["%d ahead" % lead for lead in printed.FUTURESPAN_LEADS], who)
    page.add("5", "Push +%d" % printed.FUTURESPAN_PUSH, lambda: game.enter(Seti.push_reminder()))
    return page.add("6", "By hand", lambda: who(NOBODY))
