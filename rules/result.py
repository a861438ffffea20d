"""The outcome of a game: where the points came from, and the places."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Result:
    def __init__(self, sources: list[list[tuple[str, int]]]) -> None:
        self.sources = sources  # for each seat, (source, points)
        self.totals = [sum([points for _, points in each]) for each in sources]
        self.places: list[int] = []
        self.counted: list[int] = []  # the points that each seat's place rests on
        self.tie_broken = False

    def rank(self, merits: "Sequence[tuple[int, int]]") -> None:
        """Places the seats by (points, tie-break), highest first. Equal merits share a place."""
        self.counted = [points for points, _ in merits]
        self.places = [1 + len([other for other in merits if other > own]) for own in merits]
        self.tie_broken = len(set(self.counted)) < len(set(merits))

    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    def won_on_tie_break(self) -> bool:
        return self.counted.count(max(self.counted)) > len(self.winners())

    def order(self) -> list[int]:
        """The seats from first place to last."""
        seats = range(len(self.places))
        return sorted(seats, key=lambda seat: (self.places[seat], -self.totals[seat], seat))
