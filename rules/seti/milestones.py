"""The milestones on the track: which lie ahead of each player, which are due, which are done."""

from rules.game import Part
from rules.seti.printed import GOLD_MILESTONES, NEUTRAL_MILESTONES

TYPE_CHECKING = False
if TYPE_CHECKING:
    Milestone = tuple[int, int, int]  # (value, kind, seat)

# At equal value, milestones resolve in this order.
GOLD, FIRST_EXERTIAN, SECOND_EXERTIAN, REWARD, MESSAGE, NEUTRAL = range(6)
TOPICS = ("gold", "first_exertian", "second_exertian", "reward", "message", "neutral")


class Milestones(Part):
    def __init__(self, players: int) -> None:
        printed = [(value, GOLD) for value in GOLD_MILESTONES]
        printed = sorted(printed + [(value, NEUTRAL) for value in NEUTRAL_MILESTONES])
        self.ahead: list[tuple[Milestone, ...]] = [  # lowest first
            tuple([(value, kind, seat) for value, kind in printed]) for seat in range(players)
        ]
        self.due: list[tuple[int, Milestone]] = []  # with the index at which each was reached
        self.skipped: list[Milestone] = []
        # By the index of the entry that resolved it: the milestone, and the points to spare then.
        self.done: dict[int, tuple[Milestone, int]] = {}

    def place(self, milestone: "Milestone") -> None:
        seat = milestone[2]
        self.ahead[seat] = tuple(sorted(self.ahead[seat] + (milestone,)))

    def reach(self, seat: int, score: int, when: int) -> None:
        while self.ahead[seat] and self.ahead[seat][0][0] <= score:
            self.due.append((when, self.ahead[seat][0]))
            self.ahead[seat] = self.ahead[seat][1:]

    def withdraw(self, seat: int, score: int) -> None:
        for _, milestone in self.due.copy():
            if milestone[2] == seat and milestone[0] > score:
                self.put_back(milestone)

    def put_back(self, milestone: "Milestone") -> None:
        """It is no longer due, and waits for its player's next points."""
        self.remove(milestone)
        self.place(milestone)

    def skip(self, milestone: "Milestone") -> None:
        """It was reached after the end of play."""
        self.remove(milestone)
        self.skipped.append(milestone)

    def unresolved(self, *kinds: int) -> "list[Milestone]":
        found = [each for some in self.ahead for each in some] + [each for _, each in self.due]
        return [each for each in found if each[1] in kinds]

    def held(self, kind: int, seat: int) -> "list[Milestone]":
        return [each for each in self.unresolved(kind) if each[2] == seat]

    def remove(self, milestone: "Milestone") -> None:
        for stamped in self.due:
            if stamped[1] == milestone:
                self.due.remove(stamped)
                return
        ahead = list(self.ahead[milestone[2]])
        ahead.remove(milestone)
        self.ahead[milestone[2]] = tuple(ahead)
