"""Everyone's score in big digits, with the latest entry and what is due."""

from scorelight.ui.page import Page, cap
from scorelight.ui.scores import lay_out_scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.screens.game import Game
    from scorelight.ui.canvas import Mark
    from scorelight.ui.page import Step

_HOW_TO_BEGIN = "Your key, points, %s\t%s Menu" % (cap("#"), cap("0"))


class Scoreboard(Page):
    calm = True

    def __init__(self, game: "Game") -> None:
        self.game = game

    def own_layout(self, marks: "list[Mark]", notice: str) -> None:
        lay_out_scores(marks, self, notice)

    def update(self) -> None:
        game = self.game
        names, scores, ticked = game.names, game.state.scores, game.ticked()
        self.cells = [(seat, names[seat], scores[seat], seat in ticked) for seat in game.seats()]
        self.text, self.aside = game.status()
        self.echo = self.latest() or _HOW_TO_BEGIN
        if not game.state.length:
            self.aside = ""

    def latest(self) -> str:
        return self.game.echo()


class Scores(Scoreboard):
    """The knob turns through the players, and a push opens one."""

    def __init__(self, game: "Game", open_player: "Callable[[int, int], Step]") -> None:
        self.game = game
        self._open_player = open_player

    def turn(self, clicks: int) -> None:
        start = self.cursor if self.cursor >= 0 else -(clicks > 0)
        self.cursor = (start + clicks) % len(self.game.seats())

    def push(self, now: int) -> "Step":
        if self.cursor < 0:
            return super().push(now)
        place, self.cursor = self.cursor, -1
        return self._open_player(self.game.seats()[place], now)
