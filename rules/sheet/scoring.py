"""What a row of a score sheet pays."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.sheet.sheet import Row


def own_points(row: "Row", counts: "Sequence[int]") -> int:
    """All but a majority's prize."""
    if row.kinds:
        return set_points(row, best_sets(row, counts))
    if row.thresholds:
        return row.points[len([least for least in row.thresholds if counts[0] >= least])]
    return counts[0] // row.per * row.each


def set_points(row: "Row", counts: "Sequence[int]") -> int:
    return sum([count * count for count in counts]) + row.set_points * min(counts)


def best_sets(row: "Row", counts: "Sequence[int]") -> list[int]:
    """The kinds' counts, with the wild ones placed for the most.

    Squares favour one heap, so the best is some level for all and the rest on the largest kind.
    """
    own = list(counts[: len(row.kinds)])
    wild = sum(counts[len(row.kinds) :])
    best = own
    for level in range(min(own), min(own) + wild + 1):
        placed = [max(count, level) for count in own]
        left = wild - (sum(placed) - sum(own))
        if left >= 0:
            placed[placed.index(max(placed))] += left
            if set_points(row, placed) >= set_points(row, best):
                best = placed
    return best


def prize(row: "Row", own: int, everyone: "Sequence[int]") -> int:
    """A majority ranks players by a count, 0 included."""
    if len(everyone) == 1 and own < row.solo_from:
        return 0
    prizes = row.majority[min(len(everyone), len(row.majority)) - 1]
    above = len([count for count in everyone if count > own])
    level = len([count for count in everyone if count == own])
    covered = prizes[above : above + level]
    return sum(covered) // level if row.split else sum(covered[:1])


def round_points(points: "Sequence[int]", ender: int) -> int:
    """The ender's points, doubled if they are above 0 and anyone else has the same or fewer."""
    own = points[ender]
    beaten = len([other for other in points if other <= own]) > 1
    return own * 2 if own > 0 and beaten else own
