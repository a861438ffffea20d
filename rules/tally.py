"""A final scoring in which each player in turn gives some counts."""

from rules.entry import NOBODY, PLAYER, SIGNED, YES_NO, Kinds
from rules.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rules.game import Question

MOST_COUNTS = 56

entry = Kinds(Game.KINDS)


class Tallied(Game):
    KINDS = entry

    def __init__(self, players: int, entries: "Sequence[int]") -> None:
        super().__init__(players, entries)
        self.counts: dict[int, int] = {}
        self.stale_counts = False  # play went on after they were given

    @entry(7, PLAYER, range(MOST_COUNTS), SIGNED)
    def count(self, seat: int, what: int, number: int) -> None:
        self.expect(self.over)
        self.counts[seat * MOST_COUNTS + what] = number

    @entry(8, YES_NO)
    def recount(self, again: int) -> None:
        """Whether the counts from before play was reopened must be given anew."""
        self.expect(self.over and self.stale_counts)
        self.stale_counts = False
        if again:
            self.forget_counts()

    def counted(self, seat: int, what: int) -> int | None:
        return self.counts.get(seat * MOST_COUNTS + what)

    def supposing(self, seat: int, what: int, number: int, look: "Callable[[], str]") -> str:
        """What `look` would find if that count were given."""
        counts = self.counts
        self.counts = counts.copy()
        self.counts[seat * MOST_COUNTS + what] = number
        try:
            return look()
        finally:
            self.counts = counts

    def forget_counts(self) -> None:
        self.counts = {}

    def reopen(self) -> None:
        self.over = False
        self.stale_counts = bool(self.counts)

    def count_question(self, seats: "Sequence[int]") -> "Question | None":
        for seat in seats:
            for what in self.needed(seat):
                if seat * MOST_COUNTS + what not in self.counts:
                    return ("count", seat, what)
        return None

    def stale_question(self) -> "Question | None":
        return ("recount", NOBODY, 0) if self.stale_counts else None

    if TYPE_CHECKING:

        def needed(self, seat: int) -> "Sequence[int]":
            """The counts that can change this seat's total, in the order of asking."""
