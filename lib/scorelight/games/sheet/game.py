"""The keys of a sheet's game, and the way to its other pages.

1-6 the players    7-9 a round's points, the sheet's actions, and in Any game joining and leaving
"""

from scorelight.games.sheet.board import SheetBoard
from scorelight.ui.page import given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Question
    from rules.result import Result
    from scorelight.screens.game import Action, Words
    from scorelight.ui.choice import Choice
    from scorelight.ui.page import Page, Step, Then


class SheetTable(SheetBoard):
    def actions(self) -> "Sequence[Action]":
        sheet = self.sheet
        found: list[tuple[str, Then]] = [("Score a round", self._round)] if sheet.rounds else []
        found += [(each.name, given(self._act, at)) for at, each in enumerate(sheet.actions)]
        if sheet.is_plain:
            found += [("Join or leave", self._join_or_leave), ("Standings", self._standings)]
        return [(key, name, opens) for key, (name, opens) in zip("789", found)]

    def words(self) -> "Words":
        from scorelight.games.sheet.words import WORDS

        return WORDS

    def prompt(self, question: "Question") -> "Page":
        from scorelight.games.sheet.final import prompt

        return prompt(self, *question)

    def corrections(self) -> "Choice":
        from scorelight.games.sheet.actions import corrections

        return corrections(self, self.amend)

    def edits(self, index: int) -> "Sequence[tuple[str, Then]]":
        from scorelight.games.sheet.actions import edits

        return edits(self, index, self.amend)

    def amend(self) -> "Step":
        from scorelight.games.sheet.final import amend

        return amend(self)

    def working(self, outcome: "Result", seat: int) -> list[tuple[str, str]]:
        from scorelight.games.sheet.final import working

        return working(self, outcome.sources[seat], seat)

    def _round(self) -> "Step":
        from scorelight.games.sheet.actions import score_round

        return score_round(self, self.enter)

    def _act(self, action: int) -> "Step":
        from scorelight.games.sheet.actions import act

        return act(self, action)

    def _join_or_leave(self) -> "Step":
        from scorelight.games.sheet.actions import join_or_leave

        return join_or_leave(self)

    def _standings(self) -> "Step":
        from scorelight.screens.standings import standings

        return standings(self)
