"""A game of SETI: every entry that a table can make, and what it does."""

from rules.entry import ANYONE, NOBODY, PLAYER, POINTS, YES_NO, Refused
from rules.game import SHARED_ENTRIES, Game
from rules.seti import SETUP, printed, turn_end
from rules.seti.aliens import Aliens
from rules.seti.gold import TILES, GoldTiles
from rules.seti.milestones import FIRST_EXERTIAN, NEUTRAL, Milestones

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Payout, Question
    from rules.result import Result

SPACE = range(6)


class Seti(Game):
    SETUP = SETUP
    ENTRIES = SHARED_ENTRIES + (
        ("end_turn", ()),
        ("turn_of", (ANYONE,)),
        ("pass_turn", (PLAYER,)),
        ("trace", (PLAYER, SPACE)),
        ("mark_gold", (PLAYER, TILES)),
        ("move_neutral", (SPACE,)),
        ("name_species", (range(2), range(5))),
        ("heed", (PLAYER, range(FIRST_EXERTIAN, NEUTRAL))),
        ("take_reward", (PLAYER, YES_NO)),
        ("send_message", (PLAYER,)),
        ("remind", (PLAYER, range(4))),
        ("push_reminder", ()),
        ("set_reminder", (PLAYER, POINTS)),
        ("set_round", (range(1, 6),)),
        ("set_space", (SPACE, YES_NO)),
        ("set_markers", (range(2), range(3))),
        ("set_gold", (PLAYER, TILES, range(4))),
        ("set_milestone", (PLAYER, range(FIRST_EXERTIAN, NEUTRAL), POINTS)),
        ("drop_message", (PLAYER, range(1024))),
        ("confirm_marks", ()),
        ("give_solvay", (ANYONE,)),
        ("count", (PLAYER, range(32), POINTS)),
    )

    def __init__(self, setup: "Sequence[int]") -> None:
        super().__init__(setup)
        self.rival, self.organizations, relay = setup[8:]
        if max(self.rival, relay) >= self.players or relay == self.rival != NOBODY:
            raise Refused("bad_table")
        self.scores = list(range(1, self.players + 1))
        self.round = printed.FIRST_ROUND[self.organizations]
        self.passed: list[int] = []
        self.track = Milestones(self.players)
        self.gold = GoldTiles(tuple(setup[4:8]), self.players, self.rival, relay)
        self.aliens = Aliens(self.players, self.rival)
        self.turn: int | None = None  # the turn that is ending, while it is being resolved
        self.asked: Question | None = None
        self.round_ended = False  # by the latest entry
        self.rotate = False  # the turn now ending, or just ended, is a round's first pass
        self.reminder = (NOBODY, 0)  # Futurespan's seat and value
        self.pushed_in_round = 0
        self.marks_confirmed = False
        self.solvay: int | None = None  # who has the card, once the table has said
        self.counts: dict[tuple[int, int], int] = {}  # the tally, by (seat, count)

    def first_player(self) -> int:
        return (self.round - printed.FIRST_ROUND[self.organizations]) % self.players

    # Turns

    def end_turn(self) -> None:
        self._end_turn(turn_end.UNKNOWN)

    def turn_of(self, seat: int) -> None:
        self._expect("whose", NOBODY)
        self.turn = seat

    def pass_turn(self, seat: int) -> None:
        if seat in self.passed:
            raise Refused("passed")
        self._end_turn(seat)
        self.rotate = not self.passed
        self.passed.append(seat)

    def end_game(self) -> None:
        if self.over:
            raise Refused("over")
        self.over = True
        if self.turn is None:
            self.turn = turn_end.UNKNOWN

    def trace(self, seat: int, space: int) -> None:
        if self.aliens.spaces[space]:
            raise Refused("space_full")
        self.pay("trace", ((seat, printed.SPACE_POINTS[space]),))
        self.aliens.spaces[space] = True

    def send_message(self, seat: int) -> None:
        self.aliens.send_message(seat, self.track, self.scores[seat])

    def remind(self, seat: int, lead: int) -> None:
        self.set_reminder(seat, self.scores[seat] + printed.FUTURESPAN_LEADS[lead])

    def push_reminder(self) -> None:
        seat, value = self.reminder
        if seat == NOBODY or self.pushed_in_round == self.round:
            raise Refused("no_reminder" if seat == NOBODY else "pushed")
        self.set_reminder(seat, value + printed.FUTURESPAN_PUSH)
        self.pushed_in_round = self.round

    # Answers

    def mark_gold(self, seat: int, tile: int) -> None:
        self._expect("gold", seat)
        self.gold.mark(seat, tile)
        self._resolved()

    def move_neutral(self, space: int) -> None:
        if not self.asked or self.asked[0] != "neutral" or space != self.aliens.next_empty():
            raise Refused("not_asked")
        self.aliens.markers[printed.NEUTRAL_MILESTONES.index(self.asked[2])] -= 1
        self.aliens.spaces[space] = True
        self._resolved()

    def name_species(self, side: int, species: int) -> None:
        self.aliens.name(side, species, self.track, self.scores)

    def heed(self, seat: int, kind: int) -> None:
        self._expect(turn_end.TOPICS[kind], seat)
        self._resolved()

    def take_reward(self, seat: int, points: int) -> None:
        self._expect("reward", seat)
        if not self.aliens.reward_is_left(points):
            raise Refused("reward_taken")
        if points:
            self.pay("take_reward", ((seat, printed.CENTAURIAN_POINTS),))
            self.aliens.points_taken = True
        else:
            self.aliens.others_taken += 1
        self._resolved()

    def confirm_marks(self) -> None:
        self._expect_tally()
        self.marks_confirmed = True

    def give_solvay(self, seat: int) -> None:
        self._expect_tally()
        self.solvay = seat

    def count(self, seat: int, what: int, number: int) -> None:
        from rules.seti.tally import check

        self._expect_tally()
        check(what, number)
        self.counts[seat, what] = number

    # By hand

    def set_round(self, number: int) -> None:
        if number < printed.FIRST_ROUND[self.organizations]:
            raise Refused("out_of_range")
        self.round = number
        self.passed = []
        self.over = self.marks_confirmed = False

    def set_space(self, space: int, full: int) -> None:
        self.aliens.spaces[space] = bool(full)

    def set_markers(self, milestone: int, markers: int) -> None:
        self.aliens.markers[milestone] = markers

    def set_gold(self, seat: int, tile: int, place: int) -> None:
        from rules.seti.by_hand import set_gold

        set_gold(self, seat, tile, place)

    def set_milestone(self, seat: int, kind: int, value: int) -> None:
        from rules.seti.by_hand import set_milestone

        set_milestone(self, seat, kind, value)

    def drop_message(self, seat: int, value: int) -> None:
        from rules.seti.by_hand import drop_message

        drop_message(self, seat, value)

    def set_reminder(self, seat: int, value: int) -> None:
        self.reminder = (seat if value else NOBODY, value)

    # What every game supplies

    def payout(self, name: str, fields: "Sequence[int]") -> "Payout | None":
        if name == "trace":
            return ((fields[0], printed.SPACE_POINTS[fields[1]]),)
        if name == "take_reward" and fields[1]:
            return ((fields[0], printed.CENTAURIAN_POINTS),)
        return super().payout(name, fields)

    def scored(self, source: str, seat: int, points: int) -> None:
        if points < 0:
            self.track.withdraw(seat, self.scores[seat])
        elif self.turn is not None or not self.over:
            self.track.reach(seat, self.scores[seat])

    def taken_back(self, name: str, fields: "Sequence[int]") -> None:
        if name == "trace" and not self.aliens.species[fields[1] // 3]:
            self.aliens.spaces[fields[1]] = False
        elif name == "take_reward":
            self.aliens.points_taken = False

    def settle(self) -> None:
        self.round_ended = False
        if self.turn is None:
            self.rotate = False
            return
        self.asked = turn_end.next_question(self, self.turn)
        if not self.asked:
            self._next_turn()
        elif self.turn == turn_end.UNKNOWN and self.asked[0] != "whose":
            self.turn = self.asked[1]

    def question(self) -> "Question | None":
        if self.asked or not self.over:
            return self.asked
        from rules.seti.tally import next_question

        return next_question(self)

    def result(self) -> "Result":
        from rules.seti.tally import result

        return result(self)

    def _end_turn(self, turn: int) -> None:
        if self.over or self.asked:
            raise Refused("over" if self.over else "answer_first")
        self.turn = turn
        self.rotate = False

    def _next_turn(self) -> None:
        self.turn = None
        self.track.due.clear()  # those at which nothing could happen
        if len(self.passed) == self.players and not self.over:
            self.round_ended = True
            if self.round == printed.LAST_ROUND:
                self.over = True
            else:
                self.set_round(self.round + 1)

    def _expect(self, topic: str, seat: int) -> None:
        if not self.asked or self.asked[:2] != (topic, seat):
            raise Refused("not_asked")

    def _expect_tally(self) -> None:
        if self.asked or not self.over:
            raise Refused("not_asked")

    def _resolved(self) -> None:
        assert self.asked
        topic, seat, value = self.asked
        self.track.remove((value, turn_end.TOPICS.index(topic), seat))
