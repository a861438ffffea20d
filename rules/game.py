"""What every game shares: scores, free points, corrections, and numbers that were left in doubt."""

from rules.entry import (
    ANYONE,
    INDEX,
    MOST_KINDS,
    NOBODY,
    PLAYER,
    SIGNED,
    TOP_SCORE,
    YES_NO,
    Kinds,
    Refused,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from rules.entry import Kind
    from rules.result import Result

    Payout = Sequence[tuple[int, int]]  # (seat, points)
    Question = tuple[str, int, int]  # (topic, seat, value)

_MOST_KNOWN = 96  # entries whose meaning a replay keeps at hand

entry = Kinds()


class Part:
    """A piece of game state. Its lists and dicts hold only values that never change."""

    def copy_from(self, other: "Part") -> None:
        for name, value in other.__dict__.items():
            kind = type(value)
            if kind is list or kind is dict:
                value = value.copy()
            elif isinstance(value, Part):
                getattr(self, name).copy_from(value)
                continue
            setattr(self, name, value)


class Game(Part):
    """An entry's method refuses before it changes anything."""

    KINDS = entry
    STRIKABLE: tuple[str, ...] = ("gain",)  # the kinds that can be taken back later
    lowest_score = 0  # or less
    likely_gain = 30
    closing_entries = 90  # room that is kept for ending and scoring the game

    def __init__(self, players: int, entries: "Sequence[int]") -> None:
        self.entries = entries  # all that were applied, and perhaps more; never changed here
        self.length = 0
        self.players = players
        self.scores = [0] * players
        self.over = False  # play has ended; final scoring may still be going on
        self.struck: list[int] = []
        self.dates: dict[int, int] = {}  # entries that count as made at an earlier index
        # Numbers that nobody ended: (index of the gain that counted or NOBODY, seat, digits).
        self.doubts: list[tuple[int, int, str]] = []

    def kind(self, packed: int) -> "Kind":
        kind = self.KINDS.by_number.get(packed % MOST_KINDS)
        if not kind:
            raise Refused("out_of_range")
        return kind

    def read(self, index: int) -> tuple[str, list[int]]:
        packed = self.entries[index]
        kind = self.kind(packed)
        return kind.name, kind.fields(packed)

    def advance(self, end: int) -> None:
        """Applies its entries up to that length: the only way that state changes."""
        known: dict[int, tuple[Callable[..., None], list[int]]] = {}  # most come many times
        entries, settle, length = self.entries, self.settle, self.length
        while length < end:
            packed = entries[length]
            meaning = known.get(packed)
            if not meaning:
                meaning = self._meaning(packed)
                if len(known) < _MOST_KNOWN:
                    known[packed] = meaning
            effect, fields = meaning
            effect(self, *fields)
            length = self.length = length + 1
            if length not in self.dates:  # a change is only whole with the entry after it
                settle()

    def _meaning(self, packed: int) -> "tuple[Callable[..., None], list[int]]":
        kind = self.kind(packed)
        fields = kind.fields(packed)
        if fields and fields[0] >= self.players:
            named = kind.ranges[0]
            if named is PLAYER or named is ANYONE:
                raise Refused("no_player")
        return kind.effect, fields

    def now(self) -> int:
        """When the entry being applied happened at the table."""
        return self.dates.get(self.length, self.length)

    def asks(self) -> "Question | None":
        """What the table must do or say next, if anything. The last topic is "result"."""
        return ("number", self.doubts[0][1], 0) if self.doubts else self.question()

    # Points

    @entry(0, PLAYER, SIGNED)
    def gain(self, seat: int, points: int) -> None:
        if not points:
            raise Refused("no_points")
        score = self.scores[seat] + points
        if not 0 <= score <= TOP_SCORE:  # as any other is allowed, and start-up is in a hurry
            self.check_score(score)
        self.scores[seat] = score
        self.scored("gain", seat, points, self.now() if self.dates else self.length)

    def pay(self, source: str, payout: "Payout", when: int, checked: bool = True) -> None:
        scores = self.scores
        if checked:
            for seat, points in payout:
                self.check_score(scores[seat] + points)
        for seat, points in payout:
            scores[seat] += points
            self.scored(source, seat, points, when)

    def check_score(self, score: int) -> None:
        if score < self.lowest_score:
            raise Refused("too_low", self.lowest_score)
        if score > TOP_SCORE:
            raise Refused("too_high", TOP_SCORE)

    def moves_after(self, start: int) -> "Iterator[tuple[int, int, int]]":
        """(when, seat, points) of all that was paid after that entry, and still stands."""
        for index in range(start + 1, self.length):
            when = self.dates.get(index, index)
            if when > start and index not in self.struck:
                for seat, points in self.payout(index):
                    yield when, seat, points

    # Corrections are made now, as of then, so that all that came after still stands.

    @entry(1, INDEX)
    def strike(self, index: int) -> None:
        self.strike_entry(index)

    @entry(2, INDEX)
    def change(self, index: int) -> None:
        """Strikes an entry, and the next one takes its place."""
        self.strike_entry(index, False)
        self.dates[self.length + 1] = self.dates.get(index, index)

    def can_strike(self, index: int) -> bool:
        stands = index < self.length and index not in self.struck
        return stands and self.kind(self.entries[index]).name in self.STRIKABLE

    def strike_entry(self, index: int, checked: bool = True) -> None:
        if not self.can_strike(index):
            raise Refused("not_strikable")
        name, fields = self.read(index)
        self.check_strike(name, index)
        back = [(seat, -points) for seat, points in self.payout(index)]
        self.pay(name, back, self.dates.get(index, index), checked)
        self.struck.append(index)
        self.doubts = [doubt for doubt in self.doubts if doubt[0] != index]
        self.taken_back(name, fields, index)

    # A number that was not ended

    @entry(3, PLAYER, YES_NO, SIGNED)
    def doubt(self, seat: int, counted: int, number: int) -> None:
        """If `counted`, the entry before this one scored the number's first digit."""
        digits = "0%d" % -number if number < 0 else str(number)
        self.doubts.append((self.length - 1 if counted else NOBODY, seat, digits))

    @entry(4, range(10))
    def doubt_digit(self, digit: int) -> None:
        self.expect(bool(self.doubts))
        counted, seat, digits = self.doubts[-1]
        self.doubts[-1] = (counted, seat, digits + str(digit))

    @entry(5)
    def doubt_settled(self) -> None:
        """What was meant follows as ordinary entries."""
        self.expect(bool(self.doubts))
        self.doubts.pop(0)

    def continues(self, index: int) -> bool:
        """Whether an entry is more digits of the one before, and so undone with it."""
        name, fields = self.read(index)
        return name == "doubt_digit" or (name == "doubt" and bool(fields[1]))

    # The end

    @entry(6)
    def end_game(self) -> None:
        self.expect_play()
        self.end_play()

    def expect_play(self) -> None:
        if self.over:
            raise Refused("over")

    def expect(self, is_due: bool) -> None:
        if not is_due:
            raise Refused("not_asked")

    # Each game supplies or extends the rest.

    def payout(self, index: int) -> "Payout":
        """What an entry paid."""
        name, fields = self.read(index)
        return ((fields[0], fields[1]),) if name == "gain" else self.paid(name, fields, index)

    def check_strike(self, name: str, index: int) -> None:
        """Refuses if too much rests on that entry."""

    if TYPE_CHECKING:

        def paid(self, name: str, fields: "Sequence[int]", index: int) -> "Payout": ...

        def scored(self, source: str, seat: int, points: int, when: int) -> None:
            """Follows every change of a score."""

        def taken_back(self, name: str, fields: "Sequence[int]", index: int) -> None:
            """Undoes what a struck entry did besides paying."""

        def end_play(self) -> None: ...

        def settle(self) -> None:
            """Follows every entry: moves on as far as the rules go without the table."""

        def question(self) -> "Question | None": ...

        def result(self) -> "Result":
            """The final result, or before that the standings with all that is already certain."""
