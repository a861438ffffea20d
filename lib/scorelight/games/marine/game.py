"""Marine's keys, and the way to its other pages.

5 Evolution    6 bonus points    7 retrieve    8 Domination    9 pawns, tables and the tile check
"""

from rules.marine.game import EVENTS, Marine
from scorelight.games.marine.board import MarineBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Question
    from rules.result import Result
    from scorelight.screens.game import Action, Words
    from scorelight.ui.choice import Choice
    from scorelight.ui.page import Page, Step, Then


class MarineGame(MarineBoard):
    def actions(self) -> "Sequence[Action]":
        return (
            ("5", "Evolution", self._evolve),
            ("6", "Bonus", self._bonus),
            ("7", "Retrieve", self._retrieve),
            ("8", "Domination", self._dominate),
            ("9", "Tables", self._tables),
        )

    def words(self) -> "Words":
        from scorelight.games.marine.words import WORDS

        return WORDS

    def prompt(self, question: "Question") -> "Page":
        if question[0] == "card":
            from scorelight.games.marine.card import card

            return card(self)
        if question[0] in EVENTS:
            from scorelight.games.marine.events import prompt
        else:
            from scorelight.games.marine.final import prompt

        return prompt(self, question[0])

    def ending(self) -> "Step":
        from scorelight.games.marine.corrections import call_event

        return call_event(self)

    def corrections(self) -> "Choice":
        from scorelight.games.marine.corrections import corrections

        return corrections(self)

    def edits(self, index: int) -> "Sequence[tuple[str, Then]]":
        from scorelight.games.marine.corrections import edits

        return edits(self, index)

    def amend(self) -> "Step":
        from scorelight.games.marine.final import amend

        return amend(self)

    def working(self, outcome: "Result", seat: int) -> list[tuple[str, str]]:
        from scorelight.games.marine.tables import working

        return working(outcome.sources[seat])

    def _evolve(self) -> "Page":
        from scorelight.games.marine.ranking import evolve

        return evolve(self)

    def _bonus(self) -> "Page":
        from scorelight.games.marine.actions import bonus

        return bonus(self)

    def _dominate(self) -> "Page":
        from scorelight.games.marine.actions import dominate

        return dominate(self)

    def _retrieve(self) -> "Page":
        return self.begin(
            "Retrieve", "Who retrieves?", lambda seat: self.enter(Marine.retrieve(seat, 1))
        )

    def _tables(self) -> "Page":
        from scorelight.games.marine.tables import tables

        return tables(self)
