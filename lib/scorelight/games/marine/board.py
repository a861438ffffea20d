"""Marine on the scoreboard and the strip."""

from rules.entry import NOBODY
from rules.marine.game import ELEMENT, Marine
from scorelight.games.marine.names import ANIMALS, PIECES
from scorelight.screens.game import Game
from scorelight.ui.page import SEAT_KEYS, filled
from scorelight.ui.palette import dimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.result import Result
    from scorelight.ui.lights import Spots

_UNCLAIMED_GLOW = 0x181818
_ASTEROID_GLOW = 0x500800


class MarineBoard(Game):
    title = "Marine"
    bgg_id = 262941
    PIECES = PIECES
    ENDING = "Events, end of game"
    TIE_BREAK = "The food chain broke a tie"
    state: Marine

    def new_state(self, entries: "Sequence[int]") -> Marine:
        return Marine(self.setup.values, entries)

    def piece_name(self, seat: int) -> str:
        return ANIMALS[self.state.animals[seat]]

    def ticked(self) -> "Sequence[int]":
        return () if self.state.over else [seat for _, seat in self.state.retrievals]

    def status(self) -> "tuple[Sequence[str], str]":
        state = self.state
        if state.over:
            return (), ""
        if state.length and state.round_began == state.length - 1 and state.next_up != NOBODY:
            return ("Round %d: %s next" % (state.round, self.names[state.next_up]),), ""
        holder = state.survivor()
        round = "Last round" if state.asteroid else filled("Round %d", state.round)
        if holder == NOBODY:
            return (round,), ""
        return (filled("%s\t%s has Survival", round, SEAT_KEYS[holder]),), ""

    def spots(self) -> "tuple[Spots, Spots, str]":
        state = self.state
        is_last_round = state.asteroid and not state.over
        glowing = [(score, _ASTEROID_GLOW) for score in range(10, 101, 10) if is_last_round]
        for element in ELEMENT:
            owner, target = state.pawn(element)
            glowing.append(
                (target, _UNCLAIMED_GLOW if owner == NOBODY else dimmed(self.colours[owner], 2))
            )
        question = self.session.question
        is_event = question and question[0] in ("extinction", "survival", "reseed")
        return glowing, [], "5" if is_event else ""

    def markers(self) -> list[int]:
        return (
            self.state.result().totals if self.state.pawns_confirmed else self.state.scores.copy()
        )

    def explain(self, outcome: "Result") -> str:
        if self.state.partner == NOBODY or outcome.tie_broken:
            return super().explain(outcome)
        return "Weaker animals: %d to %d" % (max(outcome.counted), min(outcome.counted))
