"""SETI's keys, and the way to its other pages.

5 pass    6 trace    7 Centaurian card    8 Futurespan    9 gold tiles    # the turn is over
"""

from rules.seti import printed
from rules.seti.aliens import CENTAURIANS, EMPTY
from rules.seti.game import Seti
from rules.seti.state import ORGANIZATIONS
from scorelight.games.seti.board import SetiBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Question
    from rules.result import Result
    from scorelight.screens.game import Action, Words
    from scorelight.ui.choice import Choice
    from scorelight.ui.page import Page, Step, Then


class SetiGame(SetiBoard):
    def actions(self) -> "Sequence[Action]":
        found: list[Action] = [("5", "Pass", self._pass), ("6", "Trace", self._trace)]
        if CENTAURIANS in self.state.aliens.species:
            found.append(("7", "Message", self._message))
        if self.state.expansion == ORGANIZATIONS:
            found.append(("8", "Futurespan", self._futurespan))
        found.append(("9", "Gold tiles", self._gold_tiles))
        return found

    def hash_key(self) -> "Step":
        return self.enter(Seti.end_turn())

    def words(self) -> "Words":
        from scorelight.games.seti.words import WORDS

        return WORDS

    def stage(self) -> str:
        question = self.session.question
        if self.state.asked:
            return "play"
        return "closing" if question and question[0] in ("marks", "solvay") else super().stage()

    def prompt(self, question: "Question") -> "Page":
        topic = question[0]
        if topic in ("take_off", "move", "undiscover"):
            from scorelight.games.seti.reviews import prompt
        elif self.state.asked:
            from scorelight.games.seti.prompts import prompt
        elif topic in ("marks", "solvay"):
            from scorelight.games.seti.closing import prompt
        else:
            from scorelight.games.seti.tally import prompt

        return prompt(self, *question)

    def corrections(self) -> "Choice":
        from scorelight.games.seti.corrections import corrections

        return corrections(self, self.amend)

    def edits(self, index: int) -> "Sequence[tuple[str, Then]]":
        from scorelight.games.seti.edits import edits

        return edits(self, index)

    def amend(self) -> "Step":
        from scorelight.games.seti.tally import amend

        return amend(self)

    def working(self, outcome: "Result", seat: int) -> list[tuple[str, str]]:
        from scorelight.games.seti.counts import working

        return working(self.state, outcome.sources[seat], seat)

    def _pass(self) -> "Page":
        return self.begin("Pass", "Who passes?", lambda seat: self.enter(Seti.pass_turn(seat)))

    def _message(self) -> "Page":
        def then(seat: int) -> "Step":
            return self.enter(Seti.send_message(seat))

        return self.begin("Message", "Centaurian card: who?", then)

    def _trace(self) -> "Page":
        def space(seat: int) -> "Page":
            from scorelight.games.seti.spaces import ask_space

            spaces = zip(self.state.aliens.spaces, printed.SPACE_POINTS)
            values = ["+%d" % points if at == EMPTY else "full" for at, points in spaces]
            title = self.names[seat] + " marks which?"
            return ask_space(title, values, lambda space: self.enter(Seti.trace(seat, space)))

        return self.begin("Trace", "Who marks a trace?", space)

    def _futurespan(self) -> "Page":
        from scorelight.games.seti.futurespan import reminder

        return reminder(self)

    def _gold_tiles(self) -> "Page":
        from scorelight.games.seti.gold import gold_tiles

        return gold_tiles(self)
