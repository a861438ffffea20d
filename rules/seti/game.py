"""A game of SETI: every entry that a table can make, and what it does."""

from rules.entry import ANYONE, INDEX, NOBODY, PLAYER, POINTS, YES_NO, Kinds, Refused
from rules.seti import printed
from rules.seti.aliens import CENTAURIANS, EMPTY, EXERTIANS, SPACE, SPECIES, UNNAMED
from rules.seti.gold import LATER, TILES, UNMARKED
from rules.seti.milestones import FIRST_EXERTIAN, GOLD, MESSAGE, NEUTRAL, REWARD, TOPICS
from rules.seti.reviews import next_review
from rules.seti.state import NOW, ORGANIZATIONS, UNKNOWN, SetiState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Payout, Question
    from rules.result import Result

SIDE = range(2)
OF_A_SPECIES = range(FIRST_EXERTIAN, NEUTRAL)
_REVIEWS = ("take_off", "move", "undiscover")

entry = Kinds(SetiState.KINDS)


class Seti(SetiState):
    KINDS = entry
    STRIKABLE = (
        "gain", "trace", "pass_turn", "send_message", "end_game",
        "mark_gold", "move_neutral", "take_reward", "acknowledge",
    )  # fmt: skip

    # Turns

    @entry(9)
    def end_turn(self) -> None:
        self._expect_no_prompt()
        self._end_turn(NOBODY)

    @entry(10, PLAYER)
    def pass_turn(self, seat: int) -> None:
        if self.length in self.dates:  # in place of a pass that was entered for someone else
            self.passes.append((self.now(), seat))
            return
        self._expect_no_prompt()
        if seat in self.passed:
            raise Refused("passed")
        self._end_turn(seat)
        self.passes.append((self.length, seat))
        self.passed.append(seat)

    @entry(11, PLAYER, SPACE)
    def trace(self, seat: int, space: int) -> None:
        if self.aliens.spaces[space] != EMPTY:
            raise Refused("space_full")
        self.pay("trace", ((seat, printed.SPACE_POINTS[space]),), self.now())
        self.aliens.fill(space, self.now(), self.length)

    @entry(12, PLAYER)
    def send_message(self, seat: int) -> None:
        """The rival sends none: this places its next reward milestone."""
        self._expect_species(CENTAURIANS)
        aliens = self.aliens
        if seat != self.rival:
            self._expect_card(seat)
        elif self.track.held(REWARD, seat) or not aliens.rival_rewards:
            raise Refused("rival_busy" if aliens.rival_rewards else "rival_done")
        else:
            aliens.rival_rewards -= 1
        kind = REWARD if seat == self.rival else MESSAGE
        self.anchor(self.now(), kind, seat, tuple(self.scores_at(self.now())))

    @entry(13, PLAYER, range(len(printed.FUTURESPAN_LEADS)))
    def remind(self, seat: int, lead: int) -> None:
        self.reminder = (seat, self.scores[seat] + printed.FUTURESPAN_LEADS[lead])

    @entry(14)
    def push_reminder(self) -> None:
        seat, value = self.reminder
        if seat == NOBODY or self.pushed_in_round == self.round:
            raise Refused("no_reminder" if seat == NOBODY else "pushed")
        self.reminder = (seat, value + printed.FUTURESPAN_PUSH)
        self.pushed_in_round = self.round

    # Answers about a turn's end

    @entry(15, ANYONE)
    def turn_of(self, seat: int) -> None:
        """NOBODY: it was several different turns."""
        self._expect_topic("whose")
        self.turn = seat

    @entry(16, INDEX)
    def turn_ended_after(self, index: int) -> None:
        self._expect_topic("when", "split")
        if self.placing == NOBODY:
            self.start_turn(index)
        else:
            side, self.placing = self.placing, NOBODY
            self.place_species(side, min(index, self.length))

    @entry(17, PLAYER, TILES)
    def mark_gold(self, seat: int, tile: int) -> None:
        due = self._due(GOLD, seat)
        self.gold.mark(seat, tile)
        self._resolve(due)

    @entry(18, SPACE)
    def move_neutral(self, space: int) -> None:
        due = self._due(NEUTRAL, NOBODY)
        self.expect(space == self.aliens.next_empty())
        # Markers fill the spaces in the order that they were reached, whatever the order of asking.
        waiting = [when for when, milestone in self.pending() if milestone[1] == NEUTRAL]
        when = sorted(self.neutral_times + waiting)[len(self.neutral_times)]
        self.neutral_times.append(due[0])
        self.aliens.markers[printed.NEUTRAL_MILESTONES.index(due[1][0])] -= 1
        self.aliens.fill(space, when, self.length)
        self._resolve(due)

    @entry(19, SIDE, SPECIES)
    def name_species(self, side: int, species: int) -> None:
        aliens = self.aliens
        if species in aliens.species and 0 < species < UNNAMED:
            raise Refused("species_known")
        if aliens.species[side]:
            from rules.seti.corrections import unname

            unname(self, side)
        elif species:
            for space in range(side * 3, side * 3 + 3):
                if aliens.spaces[space] == EMPTY:
                    aliens.fill(space, self.length, self.length)
        aliens.species[side] = species
        if self.asked == ("species", NOBODY, side):
            self.placing = side
        else:
            if not self.ending:
                self.just_found, self.passer, self.turn_ended = [], NOBODY, self.length + 1
            self.place_species(side, self.length)

    @entry(20, PLAYER, OF_A_SPECIES)
    def acknowledge(self, seat: int, kind: int) -> None:
        """The player has been told of an Exertian milestone, or of their message."""
        self.expect(kind != REWARD)
        self._resolve(self._due(kind, seat))

    @entry(21, PLAYER, YES_NO)
    def take_reward(self, seat: int, points: int) -> None:
        due = self._due(REWARD, seat)
        if not self.aliens.reward_is_left(points):
            raise Refused("reward_taken")
        self.check_score(self.scores[seat] + points * printed.CENTAURIAN_POINTS)
        self._resolve(due)
        if points:  # they belong to the turn in which the milestone was reached
            self.dates[self.length] = due[0]
            self.pay("take_reward", ((seat, printed.CENTAURIAN_POINTS),), due[0])
            self.aliens.points_taken = True
        else:
            self.aliens.others_taken += 1

    @entry(22)
    def skip_milestone(self) -> None:
        """The milestone asked about is not to be resolved: its points were final scoring."""
        self._expect_topic(*TOPICS)
        assert self.asked
        topic, seat, value = self.asked
        self.track.skip((value, TOPICS.index(topic), seat))

    @entry(23, YES_NO)
    def review(self, follow: int) -> None:
        """Whether something that rested on a corrected entry follows the correction."""
        from rules.seti.corrections import answer

        self._expect_topic(*_REVIEWS)
        answer(self, follow)

    # Final scoring

    @entry(24)
    def confirm_marks(self) -> None:
        self.expect(self.over)
        self.marks_confirmed = True

    @entry(25, ANYONE)
    def give_solvay(self, seat: int) -> None:
        self.expect(self.over)
        self.solvay = seat

    # By hand

    @entry(26, range(1, printed.LAST_ROUND + 1))
    def set_round(self, number: int) -> None:
        if number < self.first_round():
            raise Refused("out_of_range")
        self.round = self.counted_from = number
        self.passes, self.passed = [], []
        if self.over:
            self.reopen()

    @entry(27, SPACE, YES_NO)
    def set_space(self, space: int, full: int) -> None:
        when = self.length if full else EMPTY
        self.aliens.fill(space, when, when)

    @entry(28, range(2), range(3))
    def set_markers(self, milestone: int, markers: int) -> None:
        self.aliens.markers[milestone] = markers

    @entry(29, PLAYER, TILES, range(LATER + 1))
    def set_gold(self, seat: int, tile: int, place: int) -> None:
        from rules.seti.corrections import set_gold

        set_gold(self, seat, tile, place)

    @entry(30, PLAYER, OF_A_SPECIES, POINTS)
    def set_milestone(self, seat: int, kind: int, value: int) -> None:
        from rules.seti.corrections import set_milestone

        self._expect_species(EXERTIANS if kind < REWARD else CENTAURIANS)
        if kind == MESSAGE:
            self._expect_card(seat)
        set_milestone(self, seat, kind, value)

    @entry(31, PLAYER, range(1024))
    def drop_message(self, seat: int, value: int) -> None:
        if (value, MESSAGE, seat) not in self.track.held(MESSAGE, seat):
            raise Refused("no_message")
        self.track.remove((value, MESSAGE, seat))

    @entry(32, PLAYER, POINTS)
    def set_reminder(self, seat: int, value: int) -> None:
        self.reminder = (seat if value else NOBODY, value)

    @entry(33, TILES, SIDE)
    def set_side(self, tile: int, side: int) -> None:
        self.gold.sides[tile] = side

    @entry(34, range(3))
    def set_expansion(self, expansion: int) -> None:
        """The rounds are numbered anew, as organizations leave out the first."""
        before, had_organizations = self.first_round(), self.expansion == ORGANIZATIONS
        self.expansion = expansion
        self.counted_from = min(self.counted_from + self.first_round() - before, printed.LAST_ROUND)
        self.recount_rounds = True
        if had_organizations and expansion != ORGANIZATIONS:
            self.reminder = (NOBODY, 0)
            self._move_relay(NOBODY)

    @entry(35, ANYONE)
    def set_relay(self, seat: int) -> None:
        if seat != NOBODY and (seat == self.rival or self.expansion != ORGANIZATIONS):
            raise Refused("bad_table")
        self._move_relay(seat)

    # What every game supplies

    def paid(self, name: str, fields: "Sequence[int]", index: int) -> "Payout":
        if name == "trace":
            return ((fields[0], printed.SPACE_POINTS[fields[1]]),)
        if name == "take_reward" and fields[1]:
            return ((fields[0], printed.CENTAURIAN_POINTS),)
        return ()

    def scored(self, source: str, seat: int, points: int, when: int) -> None:
        if when < self.length:
            from rules.seti.corrections import backdate

            backdate(self, seat, points, when)
            self.backdated.append((seat, when))
        elif points > 0:
            self.track.reach(seat, self.scores[seat], when)
        else:
            self.track.withdraw(seat, self.scores[seat])
            self.corrected = True

    def check_strike(self, name: str, index: int) -> None:
        if name in ("mark_gold", "move_neutral", "acknowledge") and index not in self.track.done:
            raise Refused("set_by_hand")

    def taken_back(self, name: str, fields: "Sequence[int]", index: int) -> None:
        from rules.seti.corrections import take_back

        take_back(self, name, fields, index)
        self.corrected = True
        self.recount_rounds |= name in ("pass_turn", "end_game")

    def end_play(self) -> None:
        self.over = self.ended_by_hand = True
        if self.revisiting or not self.ending:
            self.revisiting = False
            self._end_turn(NOBODY)

    def settle(self) -> None:
        if self.backdated or self.corrected or self.recount_rounds:
            self.asked = self._review()
            if self.asked:
                return
        if self.over and not self.ending and self.track.due:
            # Forgotten points can still win what scores. The rest no longer matters.
            for _, milestone in self.track.due.copy():
                if milestone[1] not in (GOLD, REWARD):
                    self.track.skip(milestone)
            if self.track.due:
                self._end_turn(NOBODY)
                self.revisiting = True
        if self.ending:
            self.asked = None
            if self.placing != NOBODY or self.aliens.awaited() or self.pending():
                from rules.seti.turn_end import next_question

                self.asked = next_question(self)
            if not self.asked:
                self._next_turn()

    def question(self) -> "Question | None":
        if self.asked or not self.over:
            return self.asked
        if not self.marks_confirmed:
            return ("marks", NOBODY, 0)
        if self.stale_counts or self.solvay is None:
            return self.stale_question() or ("solvay", NOBODY, 0)
        return self.count_question(range(self.players)) or ("result", NOBODY, 0)

    def needed(self, seat: int) -> "Sequence[int]":
        from rules.seti.tally import needed

        return needed(self, seat)

    def result(self) -> "Result":
        from rules.seti.tally import result

        return result(self)

    def _review(self) -> "Question | None":
        for seat, when in self.backdated:
            self.reach_from(seat, when)
        if self.recount_rounds:
            from rules.seti.corrections import count_rounds

            count_rounds(self)
        self.backdated, self.recount_rounds = [], False
        question = next_review(self)
        self.corrected = question is not None
        return question

    def _end_turn(self, passer: int) -> None:
        self.ending = True
        self.passer, self.orderly = passer, passer == NOBODY
        self.split, self.just_found = False, []

    def _next_turn(self) -> None:
        self.ending = self.revisiting = False
        self.turn, self.cut = UNKNOWN, NOW
        self.track.due = self.pending()  # without those at which nothing could happen
        self.neutral_times = []
        self.turn_ended = self.length
        if len(self.passed) == self.players and not self.over:
            if self.round == printed.LAST_ROUND:
                self.over = True
            else:
                self.round, self.passed = self.round + 1, []

    def _move_relay(self, seat: int) -> None:
        gold, tile = self.gold, printed.MISSION_TILE
        if gold.relay != NOBODY:
            gold.put(gold.relay, tile, UNMARKED)
        gold.relay = seat
        if seat != NOBODY:
            gold.put(seat, tile, LATER)

    def _due(self, kind: int, seat: int) -> tuple[int, tuple[int, int, int]]:
        """The milestone that an answer is for: the one asked about, or that player's lowest."""
        due = [
            each for each in self.pending() if each[1][1] == kind and seat in (NOBODY, each[1][2])
        ]
        self.expect(self.ending and bool(due))
        asked = self.asked and (self.asked[2], kind, self.asked[1])
        return min(due, key=lambda each: (each[1] != asked, each))

    def _resolve(self, due: tuple[int, tuple[int, int, int]]) -> None:
        value, _, seat = milestone = due[1]
        self.track.due.remove(due)
        self.track.done[self.length] = (milestone, self.scores[seat] - value)

    def _expect_no_prompt(self) -> None:
        self.expect_play()
        if self.asked:
            raise Refused("answer_first")

    def _expect_topic(self, *topics: str) -> None:
        self.expect(self.asked is not None and self.asked[0] in topics)

    def _expect_species(self, species: int) -> None:
        if species not in self.aliens.species:
            raise Refused("no_species")

    def _expect_card(self, seat: int) -> None:
        if seat == self.rival or len(self.track.unresolved(MESSAGE)) >= printed.CENTAURIAN_CARDS:
            raise Refused("no_cards")
