"""What a tile and a bonus pay. Seats are in food chain order, so the lower seat wins a tie."""

from rules.entry import Refused
from rules.marine.printed import BONUS_POINTS, TERRAINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def tile_payout(terrain: int, ranks: "Sequence[int]") -> list[tuple[int, int]]:
    """(seat, points) from first place down. Rank 1 has the most species; rank 0 has none."""
    prizes = TERRAINS[terrain][1] + (0, 0, 0)
    present = sorted([(rank, seat) for seat, rank in enumerate(ranks) if rank])
    return [(seat, prizes[place]) for place, (_, seat) in enumerate(present)]


def bonus_points(count: int, from_board: int) -> int:
    """Past the end of the known table, only the board can say."""
    if from_board:
        return from_board
    if count > len(BONUS_POINTS):
        raise Refused("no_points")
    return BONUS_POINTS[count - 1]
