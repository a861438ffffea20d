"""Everyone's score in big digits, with the latest entry and what is due."""

from scorelight.ui.page import KEYS, Page, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.game import Game


class Scoreboard(Page):
    calm = True

    def __init__(self, game: "Game") -> None:
        self.game = game

    def update(self) -> None:
        game = self.game
        names, scores = game.names, game.state.scores
        self.cells = [
            (KEYS[seat], names[seat], str(scores[seat]), game.is_ticked(seat))
            for seat in game.seats()
        ]
        self.text, self.aside = game.status()
        self.echo = game.echo() or "Your key, points, %s\t%s Menu" % (cap("#"), cap("0"))
        if not game.state.length:
            self.aside = ""
