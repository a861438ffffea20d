"""What every game shares: players, scores, free points and striking an entry out."""

from rules.entry import ANYONE, NOBODY, PLAYER, Refused, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.entry import Kinds
    from rules.result import Result

    Payout = Sequence[tuple[int, int]]  # (seat, points)
    Question = tuple[str, int, int]  # (topic, seat, value)

TOP_SCORE = 999
PIECES = (ANYONE, ANYONE, ANYONE, ANYONE)  # every set-up begins with who has which key
SHARED_ENTRIES: "Kinds" = (
    ("gain", (PLAYER, range(-TOP_SCORE, TOP_SCORE + 1))),
    ("strike", (range(1024),)),
    ("end_game", ()),
)


class Part:
    """A piece of game state. Its lists and dicts hold only values that never change."""

    def copy_from(self, other: "Part") -> None:
        for name, value in other.__dict__.items():
            if isinstance(value, Part):
                getattr(self, name).copy_from(value)
            else:
                setattr(self, name, value.copy() if isinstance(value, (list, dict)) else value)


class Game(Part):
    """Each kind in ENTRIES is a method of that name, which refuses before it changes anything."""

    SETUP: tuple[range, ...] = PIECES
    ENTRIES = SHARED_ENTRIES

    def __init__(self, setup: "Sequence[int]") -> None:
        self.setup = tuple(setup)
        self.pieces = tuple([piece for piece in setup[:4] if piece != NOBODY])
        self.players = len(self.pieces)
        if self.players < 2 or len(set(self.pieces)) < self.players:
            raise Refused("bad_table")
        self.scores = [0] * self.players
        self.struck: tuple[int, ...] = ()
        self.length = 0  # entries applied so far
        self.over = False  # play has ended; final scoring may still be going on

    def read(self, entry: int) -> tuple[str, list[int]]:
        return unpack(self.ENTRIES, entry, self.players)

    def apply(self, entry: int, earlier: "Sequence[int]") -> None:
        """The only way that state changes. `earlier` holds the entries applied so far."""
        name, fields = unpack(self.ENTRIES, entry, self.players)
        if name == "strike":
            self.strike(fields[0], earlier)
        else:
            getattr(self, name)(*fields)
        self.length += 1
        self.settle()

    def gain(self, seat: int, points: int) -> None:
        if not points:
            raise Refused("no_points")
        self.pay("gain", ((seat, points),))

    def strike(self, index: int, earlier: "Sequence[int]") -> None:
        """Takes an entry's points back now, as a correction, so that all since then stands."""
        if index >= self.length or index in self.struck:
            raise Refused("not_points")
        name, fields = self.read(earlier[index])
        payout = self.payout(name, fields)
        if payout is None:
            raise Refused("not_points")
        self.pay(name, [(seat, -points) for seat, points in payout])
        self.struck += (index,)
        self.taken_back(name, fields)

    def pay(self, source: str, payout: "Payout") -> None:
        scores = self.scores
        for seat, points in payout:
            if not 0 <= scores[seat] + points <= TOP_SCORE:
                raise Refused("below_zero" if points < 0 else "above_top")
        for seat, points in payout:
            scores[seat] += points
            self.scored(source, seat, points)

    def payout(self, name: str, fields: "Sequence[int]") -> "Payout | None":
        """What an entry pays, or None if it is not an entry of points."""
        return ((fields[0], fields[1]),) if name == "gain" else None

    # Each game supplies the rest.

    def scored(self, source: str, seat: int, points: int) -> None:
        """Follows every change of a score."""
        raise NotImplementedError

    def taken_back(self, name: str, fields: "Sequence[int]") -> None:
        """Undoes what a struck entry did besides paying."""
        raise NotImplementedError

    def settle(self) -> None:
        """Follows every entry: moves on as far as the rules go without the table."""
        raise NotImplementedError

    def question(self) -> "Question | None":
        """What the table must do or say next, if anything. The last topic is "result"."""
        raise NotImplementedError

    def result(self) -> "Result":
        raise NotImplementedError
