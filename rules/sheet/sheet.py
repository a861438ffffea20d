"""A score sheet, read from the compact form that the computer makes of its TOML file.

That form is JSON with short keys, and leaves out whatever has its default.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Compact = dict[str, Any]


class Row:
    """A line of final scoring. It takes one count, or one for each kind of a set."""

    def __init__(self, data: "Compact", first_count: int) -> None:
        self.name: str = data["n"]
        self.hint: str = data.get("h", "")
        self.each: int = data.get("e", 1)
        self.per: int = data.get("p", 1)
        self.least: int = data.get("l", 0)
        self.most: int = data.get("m", 999)
        self.in_all: int = data.get("a", 0)  # the most that all players together can have
        self.thresholds: list[int] = data.get("t", ())
        self.points: list[int] = data.get("v", ())  # below the first threshold, then from each
        self.kinds: list[str] = data.get("k", ())
        self.set_points: int = data.get("s", 0)
        self.wild: str = data.get("w", "")
        self.majority: list[list[int]] = data.get("j", ())  # prizes, with 1, 2, 3 ... players
        self.split: bool = data.get("x", False)
        self.solo_from: int = data.get("f", 0)
        self.optional: bool = data.get("o", False)
        size = len(self.kinds) + bool(self.wild) or 1
        self.counts = range(first_count, first_count + size)


class Action:
    """A count that scores by a table, or an award that one player holds at a time."""

    def __init__(self, data: "Compact") -> None:
        self.name: str = data["n"]
        self.asks: str = data.get("q", "")
        self.points: list[int] = data.get("v", ())
        self.award: int = data.get("a", 0)
        self.nobody: bool = data.get("o", False)


class Tie:
    """Compares a row's count, a row's points, or a count of its own."""

    def __init__(self, data: "Compact", count: int) -> None:
        self.asks: str = data.get("q", "")
        self.hint: str = data.get("h", "It breaks the tie.")
        self.row: int = data.get("r", -1)
        self.by_points: bool = data.get("p", False)
        self.fewest: bool = data.get("f", False)
        self.count = count


class Sheet:
    def __init__(self, data: "Compact") -> None:
        self.name: str = data.get("n", "Any game")
        self.is_plain = "n" not in data  # Any game
        self.least_players, self.most_players = data.get("p", (1, 6))
        self.lowest_wins: bool = data.get("w", False)
        self.likely: int = data.get("g", 99)
        self.bgg_id: int = data.get("b", 0)
        self.track: bool = data.get("k", True)
        self.start: int = data.get("s", 0)
        self.milestones: list[tuple[int, str]] = data.get("m", ())  # with what falling short is
        self.target: int | None = data.get("t")
        self.at_once: bool = data.get("o", False)
        self.capped: bool = data.get("c", False)
        self.reminder: str = data.get("q", "")  # said when the target is reached
        self.rounds: bool = data.get("d", False)
        self.ender_doubles: bool = data.get("e", False)
        self.actions = [Action(each) for each in data.get("a", ())]
        self.rows: list[Row] = []
        counts = 0
        for each in data.get("r", ()):
            self.rows.append(Row(each, counts))
            counts += len(self.rows[-1].counts)
        self.ties = [Tie(each, counts + place) for place, each in enumerate(data.get("i", ()))]
