"""All that the device tracks in SETI, and the small moves that many entries share."""

from rules.entry import NOBODY, Refused
from rules.seti import printed
from rules.seti.aliens import CENTAURIANS, EMPTY, EXERTIANS, Aliens
from rules.seti.gold import GoldTiles
from rules.seti.milestones import (
    FIRST_EXERTIAN,
    GOLD,
    NEUTRAL,
    REWARD,
    SECOND_EXERTIAN,
    Milestones,
)
from rules.tally import Tallied

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Question
    from rules.seti.milestones import Milestone

    # A milestone that was set from the scores: (when, kind, seat, value, those scores).
    Anchor = tuple[int, int, int, int, tuple[int, ...]]

BASE_GAME, ORGANIZATIONS, SPECIES_ONLY = range(3)  # how much of Space Agencies is in play
# Besides a seat, the turn that is ending can be:
DIFFERENT_TURNS = NOBODY
UNKNOWN = -2
NOW = 1023  # later than any entry


class SetiState(Tallied):
    def __init__(self, setup: "Sequence[int]", entries: "Sequence[int]") -> None:
        """The set-up: players, the four gold sides, the rival, the expansion, Mission Relay."""
        players = setup[0]
        super().__init__(players, entries)
        self.rival, self.expansion, relay = setup[5:]
        if not 2 <= players <= 4 or max(self.rival, relay) >= players:
            raise Refused("bad_table")
        self.scores = list(range(1, players + 1))
        self.track = Milestones(players)
        self.gold = GoldTiles(setup[1:5], players, self.rival, relay)
        self.aliens = Aliens(players)
        self.anchors: list[Anchor] = []
        self.reminder = (NOBODY, 0)  # Futurespan's seat and value
        self.pushed_in_round = 0

        self.round = self.counted_from = self.first_round()
        self.passes: list[tuple[int, int]] = []  # (when, seat), since round `counted_from`
        self.passed: list[int] = []  # in this round
        self.ended_by_hand = False

        self.asked: Question | None = None
        self.ending = False  # a turn is over, and what it brought is being resolved
        self.turn = UNKNOWN  # whose it was
        self.cut = NOW  # the last entry that belongs to it
        self.revisiting = False  # it is an old turn, while the present one goes on
        self.passer = NOBODY  # who ended it by passing
        self.just_found: list[int] = []  # the species that it discovered
        self.turn_ended = 0  # the length at which it was all resolved
        self.split = False  # it is one of several that ended unsaid
        self.orderly = False  # `#` ended it: ask whose it was even if only the order is at stake
        self.neutral_times: list[int] = []  # when each neutral that it has moved was reached
        self.placing = NOBODY  # the side whose milestones wait to hear when the turn ended
        self.corrected = False  # something may no longer follow from what it rested on
        self.backdated: list[tuple[int, int]] = []  # (seat, when) of points just given or taken
        self.recount_rounds = False
        self.emptied = NOBODY  # a space of a discovered species, by a strike

        self.marks_confirmed = False
        self.solvay: int | None = None  # who has the card, once the table has said

    def first_round(self) -> int:
        return printed.FIRST_ROUND[self.expansion == ORGANIZATIONS]

    def first_player(self) -> int:
        return (self.round - self.first_round()) % self.players

    def can_act(self, milestone: "Milestone") -> bool:
        """A milestone at which nothing can happen asks nothing."""
        value, kind, seat = milestone
        if kind == NEUTRAL:
            return self.aliens.markers_on(value) > 0 and EMPTY in self.aliens.spaces
        if kind == GOLD:
            unreached = len([each for each in self.track.ahead[seat] if each[1] == GOLD])
            reached = len(printed.GOLD_MILESTONES) - unreached
            return self.gold.earned(seat) < reached and bool(self.gold.open_to(seat))
        return True

    def pending(self) -> "list[tuple[int, Milestone]]":
        due = self.track.due
        return [each for each in due if self.can_act(each[1])] if due else []

    def start_turn(self, cut: int) -> None:
        """The next of the turns that ended unsaid."""
        self.cut, self.turn, self.split, self.orderly = cut, UNKNOWN, True, False

    def scores_at(self, when: int) -> list[int]:
        """The scores just after that entry."""
        scores = self.scores.copy()
        for _, seat, points in self.moves_after(when):
            scores[seat] -= points
        return scores

    def reach_from(self, seat: int, start: int) -> None:
        """Works out anew which of a player's milestones fell due after an entry, and when."""
        track = self.track
        for when, milestone in track.due.copy():
            if milestone[2] == seat and when >= start:
                track.put_back(milestone)
        moves = sorted([move for move in self.moves_after(start) if move[1] == seat])
        score = self.scores[seat] - sum([points for _, _, points in moves])
        track.reach(seat, score, start)
        for when, _, points in moves:
            score += points
            track.withdraw(seat, score)
            track.reach(seat, score, when)
        track.withdraw(seat, score)

    def place_species(self, side: int, when: int) -> None:
        """Sets a species' milestones from the scores as the turn ended."""
        species = self.aliens.species[side]
        scores = tuple(self.scores_at(when))
        self.just_found.append(species)
        if species == CENTAURIANS:
            self.aliens.restock_centaurians()
            for seat in range(self.players):
                self.anchor(when, REWARD, seat, scores)
        elif species == EXERTIANS:
            self.anchor(when, FIRST_EXERTIAN, NOBODY, scores)

    def anchor(self, when: int, kind: int, seat: int, scores: tuple[int, ...]) -> None:
        value = anchored_value(kind, seat, scores)
        self.anchors.append((when, kind, seat, value, scores))
        for milestone in self.anchored(kind, seat, value):
            self.track.place(milestone)
            self.reach_from(milestone[2], when)

    def anchored(self, kind: int, seat: int, value: int) -> "list[Milestone]":
        """The milestones that stand for one anchor. The Exertians' two are shared."""
        if kind != FIRST_EXERTIAN:
            return [(value, kind, seat)]
        gap = printed.EXERTIAN_LEADS[1] - printed.EXERTIAN_LEADS[0]
        seats = [each for each in range(self.players) if each != self.rival]
        firsts = [(value, kind, each) for each in seats]
        return firsts + [(value + gap, SECOND_EXERTIAN, each) for each in seats]

    def reopen(self) -> None:
        super().reopen()
        while self.track.skipped:
            self.track.place(self.track.skipped.pop())
        self.ended_by_hand = self.marks_confirmed = False

    def forget_counts(self) -> None:
        super().forget_counts()
        self.solvay = None


def anchored_value(kind: int, seat: int, scores: "Sequence[int]") -> int:
    if kind == FIRST_EXERTIAN:
        return max(scores) + printed.EXERTIAN_LEADS[0]
    return scores[seat] + printed.CENTAURIAN_LEAD
