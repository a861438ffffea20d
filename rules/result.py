"""The outcome of a game: where the points came from, and the places."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Result:
    def __init__(self, sources: list[list[tuple[str, int]]]) -> None:
        self.sources = sources  # for each seat, (source, points)
        self.totals = [sum([points for _, points in each]) for each in sources]
        self.places: list[int] = []
        self.tie_broken = False

    def rank(self, merits: "Sequence[tuple[int, int]]") -> None:
        """Places the seats by (points, tie-break), highest first. Equal merits share a place."""
        distinct = set(merits)
        self.places = [1 + len([other for other in merits if other > own]) for own in merits]
        self.tie_broken = len({points for points, _ in distinct}) < len(distinct)

    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    def order(self) -> list[int]:
        """The seats from first place to last."""
        seats = range(len(self.places))
        return sorted(seats, key=lambda seat: (self.places[seat], -self.totals[seat], seat))
