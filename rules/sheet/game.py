"""A game kept by a score sheet: every entry that a table can make, and what it does."""

from rules.entry import (
    ANYONE,
    MOST_PLAYERS,
    NOBODY,
    PLAYER,
    SIGNED,
    TOP_SCORE,
    YES_NO,
    Kinds,
    Refused,
)
from rules.sheet.scoring import own_points, prize, round_points
from rules.tally import Tallied

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Payout, Question
    from rules.result import Result
    from rules.sheet.sheet import Sheet, Tie

ACTION = range(3)
ROW = range(30)

entry = Kinds(Tallied.KINDS)


class SheetGame(Tallied):
    KINDS = entry
    STRIKABLE = ("gain", "act", "award", "end_round", "end_game")
    lowest_score = -TOP_SCORE

    def __init__(self, sheet: "Sheet", players: int, entries: "Sequence[int]") -> None:
        super().__init__(players, entries)
        if not sheet.least_players <= players <= sheet.most_players:
            raise Refused("bad_table")
        self.sheet = sheet
        self.likely_gain = sheet.likely
        counts = sum([len(row.counts) for row in sheet.rows]) + len(sheet.ties)
        self.closing_entries = players * counts + len(sheet.rows) + 12
        self.scores = [sheet.start] * players
        self.seats = list(range(players))  # those who have not left
        self.past_cap = [0] * MOST_PLAYERS  # points that a capped track could not show
        self.awards: list[tuple[int, int, int]] = []  # (when, action, who got it)
        self.rounds = 0
        self.round_so_far: list[tuple[int, int]] = []
        self.on_target = False  # someone has gained there since the table last said to play on
        self.ended_on: list[int] = []  # who was on a winning target when play ended
        self.winner: int | None = None  # once the table has said, if the target decides
        self.scored_rows: dict[int, int] = {}  # whether each optional row counts
        self.over = not sheet.track and not sheet.rounds

    def holder(self, action: int) -> int:
        given = [each for each in self.awards if each[1] == action]
        return max(given)[2] if given else NOBODY

    def reached(self) -> list[int]:
        """The players on or past the target, which may lie below the start."""
        target, scores = self.sheet.target, self.scores
        if target is None:
            return []
        down = target < self.sheet.start
        return [s for s in self.seats if (scores[s] <= target if down else scores[s] >= target)]

    # Play

    @entry(9, PLAYER, ACTION, range(1, 100))
    def act(self, seat: int, action: int, count: int) -> None:
        self.pay("act", self.paid("act", (seat, action, count), self.length), self.now())

    @entry(10, ANYONE, ACTION)
    def award(self, seat: int, action: int) -> None:
        self.expect(action < len(self.sheet.actions))
        if seat == self.holder(action) and self.length not in self.dates:
            raise Refused("holds_it")
        self._set_awards(self.awards + [(self.now(), action, seat)], action)

    @entry(11, PLAYER, SIGNED)
    def round_score(self, seat: int, points: int) -> None:
        """Counts only with the `end_round` that follows the last of these."""
        self.round_so_far.append((seat, points))

    @entry(12, ANYONE)
    def end_round(self, ender: int) -> None:
        self.expect(bool(self.round_so_far))
        self.pay("end_round", self._doubled(self.round_so_far, ender), self.length)
        self.round_so_far = []
        self.rounds += 1

    @entry(13)
    def play_on(self) -> None:
        """Someone is on the target, but the table knows better."""
        self.on_target = False

    @entry(14, PLAYER)
    def name_winner(self, seat: int) -> None:
        self.expect(self.over and seat in self.reached())
        self.winner = seat

    @entry(15, range(MOST_PLAYERS), SIGNED)
    def join(self, seat: int, score: int) -> None:
        """A new player takes the next key. One who left comes back to their own score."""
        self.expect_play()
        if seat in self.seats or seat > self.players or len(self.seats) >= self.sheet.most_players:
            raise Refused("bad_table")
        if seat == self.players:
            self.players += 1
            self.scores.append(score)
        self.seats = sorted(self.seats + [seat])

    @entry(16, PLAYER)
    def leave(self, seat: int) -> None:
        self.expect_play()
        if seat not in self.seats or len(self.seats) == 1:
            raise Refused("last_player" if seat in self.seats else "no_player")
        self.seats.remove(seat)

    # Final scoring

    @entry(17, ROW, YES_NO)
    def score_row(self, row: int, counts: int) -> None:
        """Whether an optional row is scored in this game."""
        self.expect(self.over and row < len(self.sheet.rows))
        self.scored_rows[row] = counts

    @entry(18)
    def play_again(self) -> None:
        self.expect(self.over and (self.sheet.track or self.sheet.rounds))
        self.reopen()

    def rows_in_play(self) -> list[int]:
        rows = self.sheet.rows
        return [at for at in range(len(rows)) if self.scored_rows.get(at, not rows[at].optional)]

    def row_counts(self, seat: int, row: int) -> list[int]:
        """Empty until all of them have been given."""
        counts = [self.counted(seat, what) for what in self.sheet.rows[row].counts]
        return [count or 0 for count in counts] if None not in counts else []

    def row_points(self, seat: int, at: int) -> tuple[int, int]:
        """(own points, a majority's prize). The prize waits for everyone's count."""
        row, counts = self.sheet.rows[at], self.row_counts(seat, at)
        if not counts:
            return 0, 0
        if row.majority:
            everyone = [self.counted(each, row.counts[0]) for each in self.seats]
            if None not in everyone:
                return own_points(row, counts), prize(row, counts[0], [n or 0 for n in everyone])
        return own_points(row, counts), 0

    def sources(self, seat: int) -> list[tuple[str, int]]:
        """A row's source is its place on the sheet."""
        rows = self.rows_in_play() if self.over and seat in self.seats else []
        found = [(str(row), sum(self.row_points(seat, row))) for row in rows]
        return [("track", self.scores[seat])] + found

    # What every game supplies

    def paid(self, name: str, fields: "Sequence[int]", index: int) -> "Payout":
        if name == "act":
            actions = self.sheet.actions
            table = actions[fields[1]].points if fields[1] < len(actions) else ()
            if fields[2] > len(table):
                raise Refused("out_of_range")
            return ((fields[0], table[fields[2] - 1]),)
        return self._doubled(self.round_at(index), fields[0]) if name == "end_round" else ()

    def round_at(self, index: int) -> list[tuple[int, int]]:
        """The points, before any doubling, of the round that this entry ended."""
        found: list[tuple[int, int]] = []
        while index and self.read(index - 1)[0] == "round_score":
            index -= 1
            seat, points = self.read(index)[1]
            found.insert(0, (seat, points))
        return found

    def scored(self, source: str, seat: int, points: int, when: int) -> None:
        target = self.sheet.target
        if target is None:
            return
        if self.sheet.capped:
            # A correction of an earlier entry first uses up what the track could not show.
            whole = self.scores[seat] + (
                self.past_cap[seat] if points > 0 or when < self.length else 0
            )
            self.scores[seat] = min(whole, target)
            self.past_cap[seat] = whole - self.scores[seat]
        toward = points if target >= self.sheet.start else -points
        if (toward > 0 or source == "end_round") and seat in self.reached():
            self.on_target = True

    def taken_back(self, name: str, fields: "Sequence[int]", index: int) -> None:
        if name == "award":
            when = self.dates.get(index, index)
            self._set_awards([each for each in self.awards if each[0] != when], fields[1])
        elif name == "end_round":
            self.rounds -= 1
        elif name == "end_game" and self.over:
            self.reopen()

    def end_play(self) -> None:
        self.over = True
        self.ended_on = self.reached() if self._target_wins() else []

    def reopen(self) -> None:
        super().reopen()
        self.on_target = False
        self.winner, self.ended_on = None, []

    def forget_counts(self) -> None:
        super().forget_counts()
        self.scored_rows = {}

    def settle(self) -> None:
        if self.on_target or self.ended_on:
            reached = self.reached()
            self.on_target &= bool(reached)
            # The winner stays the winner, unless a correction takes them off the target.
            self.ended_on = [seat for seat in self.ended_on if seat in reached]
            if self.winner not in self.ended_on:
                self.winner = self.ended_on[0] if len(self.ended_on) == 1 else None

    def question(self) -> "Question | None":
        if not self.over:
            return ("target", self.reached()[0], 0) if self.on_target else None
        if self.ended_on and self.winner is None:
            return ("winner", NOBODY, 0)
        if self.stale_counts:
            return self.stale_question()
        for at, row in enumerate(self.sheet.rows):
            if row.optional and at not in self.scored_rows:
                return ("optional", NOBODY, at)
        return self.count_question(self.seats) or self._tie_question() or ("result", NOBODY, 0)

    def needed(self, seat: int) -> "Sequence[int]":
        return [what for row in self.rows_in_play() for what in self.sheet.rows[row].counts]

    def result(self) -> "Result":
        from rules.result import Result

        outcome = Result([self.sources(seat) for seat in range(self.players)])
        points = self._merits(outcome.totals)
        winners = self._leaders(points)[0] if self.winner is None else [self.winner]
        best = max([points[seat] for seat in self.seats])
        outcome.rank(
            [
                None if seat not in self.seats else (best, 1) if seat in winners else (own, 0)
                for seat, own in enumerate(points)
            ]
        )
        outcome.counted = outcome.totals
        return outcome

    def _tie_question(self) -> "Question | None":
        if not self.sheet.ties or self.winner is not None:
            return None
        totals = [sum([each[1] for each in self.sources(seat)]) for seat in range(self.players)]
        return self._leaders(self._merits(totals))[1]

    def _merits(self, totals: list[int]) -> list[int]:
        return [-total for total in totals] if self.sheet.lowest_wins else totals

    def _leaders(self, points: list[int]) -> "tuple[list[int], Question | None]":
        """Who is level for the win after the tie-breaks, and what must be asked to go further."""
        best = max([points[seat] for seat in self.seats])
        level = [seat for seat in self.seats if points[seat] == best]
        for tie in self.sheet.ties if self.over else ():
            if len(level) == 1:
                break
            values = [self._tie_value(tie, seat) for seat in level]
            if None in values:
                return level, ("tie", level[values.index(None)], tie.count)
            known = [value or 0 for value in values]
            wanted = min(known) if tie.fewest else max(known)
            level = [seat for seat, value in zip(level, known) if value == wanted]
        return level, None

    def _tie_value(self, tie: "Tie", seat: int) -> int | None:
        if tie.row < 0:
            return self.counted(seat, tie.count)
        if tie.by_points:
            return sum(self.row_points(seat, tie.row))
        return sum(self.row_counts(seat, tie.row))

    def _target_wins(self) -> bool:
        """Whether reaching the target is a win, and not just the end."""
        sheet = self.sheet
        return sheet.at_once and ((sheet.target or 0) < sheet.start) == sheet.lowest_wins

    def _doubled(self, scores: list[tuple[int, int]], ender: int) -> "Payout":
        points = [each[1] for each in scores]
        return [
            (seat, round_points(points, place) if seat == ender else own)
            for place, (seat, own) in enumerate(scores)
        ]

    def _set_awards(self, awards: list[tuple[int, int, int]], action: int) -> None:
        """The award's points follow its holder."""
        before = self.holder(action)
        self.awards = awards
        after, points = self.holder(action), self.sheet.actions[action].award
        moves = [(before, -points), (after, points)] if before != after else []
        self.pay("award", [move for move in moves if move[0] != NOBODY], self.length, False)
