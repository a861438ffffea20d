"""The four gold tiles, and whose marker is on which value."""

from rules.entry import NOBODY, Refused
from rules.game import Part
from rules.seti.printed import GOLD_VALUES, MISSION_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

UNMARKED, FIRST, SECOND, LATER = range(4)
TILES = range(4)


class GoldTiles(Part):
    def __init__(self, sides: "Sequence[int]", players: int, rival: int, relay: int) -> None:
        self.sides = list(sides)
        self.rival = rival
        self.relay = relay
        self.places = [(UNMARKED,) * players for _ in TILES]  # [tile][seat]
        if relay != NOBODY:
            self.put(relay, MISSION_TILE, LATER)

    def value(self, tile: int, place: int) -> int:
        return GOLD_VALUES[tile][self.sides[tile]][place - FIRST]

    def best_free(self, tile: int) -> int:
        for place in (FIRST, SECOND):
            if place not in self.places[tile]:
                return place
        return LATER

    def open_to(self, seat: int) -> list[int]:
        if seat == self.rival:
            return [tile for tile in TILES if FIRST not in self.places[tile]]
        return [tile for tile in TILES if not self.places[tile][seat]]

    def earned(self, seat: int) -> int:
        """How many milestones the seat's markers stand for."""
        return len([tile for tile in TILES if self.places[tile][seat]]) - (seat == self.relay)

    def mark(self, seat: int, tile: int) -> None:
        if tile not in self.open_to(seat):
            raise Refused("tile_closed")
        self.put(seat, tile, self.best_free(tile))

    def put(self, seat: int, tile: int, place: int) -> None:
        places = self.places[tile]
        self.places[tile] = places[:seat] + (place,) + places[seat + 1 :]
