"""The milestones on the track: which lie ahead of each player, and which have fallen due."""

from rules.game import Part
from rules.seti.printed import GOLD_MILESTONES, NEUTRAL_MILESTONES

TYPE_CHECKING = False
if TYPE_CHECKING:
    Milestone = tuple[int, int, int]  # (value, kind, seat)

# At equal value, milestones resolve in this order.
GOLD, FIRST_EXERTIAN, SECOND_EXERTIAN, REWARD, MESSAGE, NEUTRAL = range(6)


class Milestones(Part):
    def __init__(self, players: int) -> None:
        self.ahead: list[tuple[Milestone, ...]] = [()] * players  # lowest first
        self.due: list[Milestone] = []  # in the order reached
        for seat in range(players):
            for value in GOLD_MILESTONES:
                self.place(value, GOLD, seat)
            for value in NEUTRAL_MILESTONES:
                self.place(value, NEUTRAL, seat)

    def place(self, value: int, kind: int, seat: int) -> None:
        self.ahead[seat] = tuple(sorted(self.ahead[seat] + ((value, kind, seat),)))

    def reach(self, seat: int, score: int) -> None:
        ahead = self.ahead[seat]
        if ahead and ahead[0][0] <= score:
            reached = [each for each in ahead if each[0] <= score]
            self.ahead[seat] = ahead[len(reached) :]
            self.due += sorted(reached, key=lambda each: (each[1] == NEUTRAL, each))

    def withdraw(self, seat: int, score: int) -> None:
        for value, kind, owner in self.due.copy():
            if owner == seat and value > score:
                self.due.remove((value, kind, seat))
                self.place(value, kind, seat)

    def unresolved(self, *kinds: int) -> "list[Milestone]":
        return [
            each for some in self.ahead + [tuple(self.due)] for each in some if each[1] in kinds
        ]

    def remove(self, milestone: "Milestone") -> None:
        seat = milestone[2]
        if milestone in self.due:
            self.due.remove(milestone)
        else:
            ahead = list(self.ahead[seat])
            ahead.remove(milestone)
            self.ahead[seat] = tuple(ahead)

    def held(self, kind: int, seat: int) -> "list[Milestone]":
        return [each for each in self.unresolved(kind) if each[2] == seat]
