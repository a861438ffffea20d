"""A sheet's game on the scoreboard and the strip."""

import json

from rules.entry import NOBODY
from rules.sheet.game import SheetGame
from rules.sheet.sheet import Sheet
from scorelight.screens.game import Game
from scorelight.ui.page import SEAT_KEYS, cap, filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.result import Result
    from scorelight.store.journal import Journal
    from scorelight.store.setup import Setup
    from scorelight.ui.lights import Spots

_MILESTONE_GLOW = 0x181820
_TARGET_GLOW = 0x403000


class SheetBoard(Game):
    UNLISTED = ("round_score",)
    state: SheetGame

    def __init__(self, journal: "Journal", setup: "Setup") -> None:
        sheet = self.sheet = Sheet(json.loads(setup.sheet))
        self.title, self.bgg_id, self.lowest_wins = sheet.name, sheet.bgg_id, sheet.lowest_wins
        super().__init__(journal, setup)

    def new_state(self, entries: "Sequence[int]") -> SheetGame:
        return SheetGame(self.sheet, self.setup.values[0], entries)

    def seats(self) -> "Sequence[int]":
        return self.state.seats

    def first_action(self) -> str:
        return "7"

    def count_label(self, what: int) -> str:
        for row in self.sheet.rows:
            if what in row.counts:
                return (row.kinds + [row.wild])[what - row.counts[0]] if row.kinds else row.name
        return [tie.asks for tie in self.sheet.ties if tie.count == what][0]

    def status(self) -> "tuple[Sequence[str], str]":
        state, sheet = self.state, self.sheet
        if sheet.rounds:
            return (filled("%s Score round %d", cap("7"), state.rounds + 1),), ""
        aside = "" if sheet.target is None else filled("To %d", sheet.target)
        if not state.awards:
            return (), aside
        held = [(state.holder(at), action.name) for at, action in enumerate(sheet.actions)]
        held = [each for each in held if each[0] != NOBODY]
        # Two awards share the line, each by the last word of its name.
        words = [
            SEAT_KEYS[seat] + " " + (name.split(" ")[-1] if len(held) > 1 else name)
            for seat, name in held
        ]
        return ["  ".join(words)] if held else (), aside

    def spots(self) -> "tuple[Spots, Spots, str]":
        state, sheet = self.state, self.sheet
        glowing = [(value, _MILESTONE_GLOW) for value, _ in sheet.milestones]
        if sheet.target is None:
            return glowing, [], ""
        if state.on_target and not state.over:
            return glowing, [(max(sheet.target, 1), _TARGET_GLOW * 3)], "7"
        return glowing + [(sheet.target, _TARGET_GLOW)], [], ""

    def markers(self) -> list[int]:
        scores, seats = super().markers(), self.state.seats
        if len(seats) == len(scores):
            return scores
        return [scores[seat] if seat in seats else 0 for seat in range(len(scores))]

    def explain(self, outcome: "Result") -> str:
        """A tie-break, or who fell short of a milestone that has a word for it."""
        for seat in reversed(outcome.order()):
            for value, word in self.sheet.milestones:
                if word and outcome.places[seat] > 1 and outcome.totals[seat] < value:
                    return "%s: %s" % (self.names[seat], word)
        return "On a tie-break" if outcome.tie_broken and self.state.winner is None else ""
