"""What a tile and a bonus pay. Seats are in food chain order, so the lower seat wins a tie."""

from rules.entry import Refused
from rules.marine.printed import BONUS_POINTS, TERRAINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def tile_payout(terrain: int, ranks: "Sequence[int]") -> list[tuple[int, int]]:
    """(seat, points) from first place down. Rank 1 has the most species; rank 0 has none."""
    prizes = TERRAINS[terrain][1]
    payout: list[tuple[int, int]] = []
    for rank in range(1, max(ranks) + 1):
        for seat in range(len(ranks)):
            if ranks[seat] == rank:
                place = len(payout)
                payout.append((seat, prizes[place] if place < len(prizes) else 0))
    return payout


def bonus_points(count: int, from_board: int) -> int:
    """Past the end of the known table, only the board can say."""
    if from_board:
        return from_board
    if count > len(BONUS_POINTS):
        raise Refused("no_points")
    return BONUS_POINTS[count - 1]
