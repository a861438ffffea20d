"""The outcome of a game: where the points came from, and the places."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Result:
    def __init__(self, sources: list[list[tuple[str, int]]]) -> None:
        self.sources = sources  # for each seat, (source, points)
        self.totals = [sum([points for _, points in each]) for each in sources]
        self.places: list[int] = []  # 0 for a player who left the game
        self.counted: list[int] = []  # the points that each seat's place rests on
        self.tie_broken = False  # the win was settled by something other than points

    def rank(self, merits: "Sequence[tuple[int, int] | None]") -> None:
        """Places the seats by (points, tie-break), highest first. Equal merits share a place."""
        present = [merit for merit in merits if merit]
        self.counted = [merit[0] if merit else 0 for merit in merits]
        self.places = [
            1 + len([other for other in present if other > own]) if own else 0 for own in merits
        ]
        best = max(present)
        self.tie_broken = any([merit[0] == best[0] and merit != best for merit in present])

    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    def order(self) -> list[int]:
        """The seats from first place to last."""
        seats = [seat for seat, place in enumerate(self.places) if place]
        return sorted(seats, key=lambda seat: (self.places[seat], -self.totals[seat], seat))
