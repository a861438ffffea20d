"""The discovery spaces, the neutral markers that fill them, and the species found."""

from rules.entry import NOBODY, Refused
from rules.game import Part
from rules.seti import printed
from rules.seti.milestones import FIRST_EXERTIAN, MESSAGE, REWARD, SECOND_EXERTIAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.seti.milestones import Milestones

# The other five species touch neither the track nor the final scoring.
UNDISCOVERED, EXERTIANS, CENTAURIANS, GLYPHIDS, OTHER_SPECIES = range(5)


class Aliens(Part):
    def __init__(self, players: int, rival: int) -> None:
        self.rival = rival
        self.spaces = [False] * 6
        self.species = [UNDISCOVERED, UNDISCOVERED]  # left, right
        self.markers = [printed.NEUTRAL_MARKERS[players - 1]] * 2  # on 20 and on 30
        self._restock_centaurians()

    def next_empty(self) -> int:
        return self.spaces.index(False) if False in self.spaces else NOBODY

    def markers_on(self, value: int) -> int:
        return self.markers[printed.NEUTRAL_MILESTONES.index(value)]

    def awaited(self) -> int:
        """The side whose spaces are full but whose species has no name yet."""
        left, right = self.species
        if not left and False not in self.spaces[:3]:
            return 0
        return 1 if not right and False not in self.spaces[3:] else NOBODY

    def name(self, side: int, species: int, track: "Milestones", scores: list[int]) -> None:
        before = self.species[side]
        if species in (EXERTIANS, CENTAURIANS, GLYPHIDS) and species in self.species:
            raise Refused("species_known")
        if before in (EXERTIANS, CENTAURIANS):
            kinds = (FIRST_EXERTIAN, SECOND_EXERTIAN) if before == EXERTIANS else (REWARD, MESSAGE)
            for milestone in track.unresolved(*kinds):
                track.remove(milestone)
        self.species[side] = species
        if species and not before:
            self.spaces[side * 3 : side * 3 + 3] = [True] * 3
        for seat, score in enumerate(scores):
            if species == CENTAURIANS:
                self._restock_centaurians()
                track.place(score + printed.CENTAURIAN_LEAD, REWARD, seat)
            elif species == EXERTIANS and seat != self.rival:
                for index, lead in enumerate(printed.EXERTIAN_LEADS):
                    track.place(max(scores) + lead, FIRST_EXERTIAN + index, seat)

    def send_message(self, seat: int, track: "Milestones", score: int) -> None:
        """The rival sends none: this places its next reward milestone."""
        self.expect(CENTAURIANS)
        if seat != self.rival:
            self.expect_card(seat, track)
        elif track.held(REWARD, seat) or not self.rival_rewards:
            raise Refused("rival_busy" if self.rival_rewards else "rival_done")
        else:
            self.rival_rewards -= 1
        kind = REWARD if seat == self.rival else MESSAGE
        track.place(score + printed.CENTAURIAN_LEAD, kind, seat)

    def reward_is_left(self, points: int) -> bool:
        """Whether the reward of points, or else one of the others, can be taken."""
        if points:
            return not self.points_taken
        return self.others_taken < printed.CENTAURIAN_OTHER_REWARDS or self.points_taken

    def expect(self, species: int) -> None:
        if species not in self.species:
            raise Refused("no_species")

    def expect_card(self, seat: int, track: "Milestones") -> None:
        if seat == self.rival or len(track.unresolved(MESSAGE)) >= printed.CENTAURIAN_CARDS:
            raise Refused("no_cards")

    def _restock_centaurians(self) -> None:
        self.points_taken = False
        self.others_taken = 0
        self.rival_rewards = printed.RIVAL_REWARDS - 1  # the first is placed at discovery
