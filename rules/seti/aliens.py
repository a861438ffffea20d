"""The discovery spaces, the neutral markers that fill them, and the species found."""

from rules.entry import NOBODY
from rules.game import Part
from rules.seti import printed

UNDISCOVERED, EXERTIANS, CENTAURIANS, GLYPHIDS, ANOMALIES, OUMUAMUA, MASCAMITES = range(7)
ARKHOS, AMOEBA = 7, 8
UNNAMED = 9  # one of those that touch neither the track nor the final scoring
SPECIES = range(10)
OF_THE_EXPANSION = (GLYPHIDS, ARKHOS, AMOEBA)
SPACE = range(6)
EMPTY = -1


class Aliens(Part):
    def __init__(self, players: int) -> None:
        self.spaces = [EMPTY] * len(SPACE)  # each holds the index at which it was filled
        self.fillers = [EMPTY] * len(SPACE)  # and the entry that filled it
        self.species = [UNDISCOVERED, UNDISCOVERED]  # left, right
        self.markers = [printed.NEUTRAL_MARKERS[players - 1]] * 2  # on 20 and on 30
        self.restock_centaurians()

    def fill(self, space: int, when: int, filler: int) -> None:
        self.spaces[space] = when
        self.fillers[space] = filler

    def next_empty(self) -> int:
        return self.spaces.index(EMPTY) if EMPTY in self.spaces else NOBODY

    def markers_on(self, value: int) -> int:
        return self.markers[printed.NEUTRAL_MILESTONES.index(value)]

    def completed(self, side: int) -> int:
        """When that side's last space was filled, or EMPTY."""
        spaces = self.spaces[side * 3 : side * 3 + 3]
        return EMPTY if EMPTY in spaces else max(spaces)

    def awaited(self) -> list[int]:
        """The sides whose spaces are full but whose species has no name yet."""
        found = []
        if not self.species[0] and EMPTY not in self.spaces[:3]:
            found.append(0)
        if not self.species[1] and EMPTY not in self.spaces[3:]:
            found.append(1)
        return found

    def reward_is_left(self, points: int) -> bool:
        """Whether the reward of points, or else one of the others, can be taken."""
        if points:
            return not self.points_taken
        return self.others_taken < printed.CENTAURIAN_OTHER_REWARDS or self.points_taken

    def restock_centaurians(self) -> None:
        self.points_taken = False
        self.others_taken = 0
        self.rival_rewards = printed.RIVAL_REWARDS - 1  # the first is placed at discovery
