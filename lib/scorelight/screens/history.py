"""Every entry, newest first. Any of them opens, to be changed or struck out.

1-4 open that entry    # older    5 newer    the knob runs through them all
"""

from rules.game import Game as Rules
from scorelight.ui.choice import Choice
from scorelight.ui.page import BACK_HINT, STAY, Complaint, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.game import Game
    from scorelight.ui.page import Step

_ON_A_PAGE = 4


class History(Choice):
    def __init__(self, game: "Game", only: str = "") -> None:
        """With `only`, just the entries of that kind."""
        self._game = game
        self._only = only
        self._ends = [game.state.length]  # where each page so far began, going back
        self._fill()

    def turn(self, clicks: int) -> None:
        for _ in range(abs(clicks)):
            place = self.cursor + (1 if clicks > 0 else -1)
            if place >= len(self.rows) and self._older_end:
                self._page(1)
                place = 0
            elif place < 0 and len(self._ends) > 1:
                self._page(-1)
                place = _ON_A_PAGE - 1
            self.cursor = min(max(place, 0), len(self.rows) - 1)

    def _fill(self) -> None:
        game = self._game
        super().__init__("History")
        self.hints = (BACK_HINT,)
        shown: list[int] = []
        index = self._ends[-1]
        while index and len(shown) <= _ON_A_PAGE:
            index -= 1
            if game.is_listed(index) and self._only in ("", game.state.read(index)[0]):
                shown.append(index)
        self._older_end = shown.pop() + 1 if len(shown) > _ON_A_PAGE else 0
        for place, index in enumerate(shown):
            struck = "struck" if index in game.state.struck else ""
            self.add(str(place + 1), game.describe(index), given(self._open, index), struck)
        if not shown:
            self.text = ("Nothing yet",)
        if self._older_end:
            self.hint("#", "Older", lambda: self._page(1))
        if len(self._ends) > 1:
            self.hint("5", "Newer", lambda: self._page(-1))
            self.hints = self.hints[:2]

    def _page(self, way: int) -> "Step":
        if way > 0:
            self._ends.append(self._older_end)
        else:
            self._ends.pop()
        self._fill()
        return STAY

    def _open(self, index: int) -> "Step":
        game = self._game
        if index in game.state.struck:
            raise Complaint("That is struck already")
        page = Choice("", game.describe(index))
        edits = game.edits(index)
        for place, (label, then) in enumerate(edits):
            page.add(str(place + 1), label, then)
        if game.state.can_strike(index):
            page.add("#", "Strike it out", lambda: game.enter(Rules.strike(index)))
        elif not edits:
            page.text = (game.describe(index), "It changed no score. Undo takes it back.")
        return page
