"""SETI on the scoreboard and the strip."""

from rules.entry import NOBODY
from rules.seti import printed
from rules.seti.aliens import CENTAURIANS, EXERTIANS
from rules.seti.game import Seti
from rules.seti.milestones import FIRST_EXERTIAN, NEUTRAL, REWARD, SECOND_EXERTIAN
from scorelight.games.seti.names import PIECES, TILES
from scorelight.screens.game import Game
from scorelight.ui.page import HASH, KEYS, SEAT_KEYS, filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.ui.lights import Spots

_GLOWS = (0x403000, 0x400000, 0x400000, 0x003828, 0x001840, 0x181820)  # by kind of milestone
_REMINDER_GLOW = 0x300020
_DUE = ("Gold", "Exertians", "Exertians", "Reward", "Message", "Neutral")
_BRIGHTER = 3
_ENDS_TURN = HASH + " ends turn"


class SetiBoard(Game):
    title = "SETI"
    bgg_id = 418059
    PIECES = PIECES
    TIE_BREAK = "The rival wins a tie"
    state: Seti

    def new_state(self, entries: "Sequence[int]") -> Seti:
        return Seti(self.setup.values, entries)

    def piece_name(self, seat: int) -> str:
        return "Rival" if seat == self.state.rival else super().piece_name(seat)

    def tile_name(self, tile: int) -> str:
        return TILES[tile][self.state.gold.sides[tile]]

    def ticked(self) -> "Sequence[int]":
        return self.state.passed

    def status(self) -> "tuple[Sequence[str], str]":
        state = self.state
        if state.asked or state.over:
            return (), ""
        aside = filled("Round %d", state.round)
        news = self._news() if state.turn_ended == state.length else ()
        return news or self._due(), aside

    def spots(self) -> "tuple[Spots, Spots, str]":
        state = self.state
        glowing = [(state.reminder[1], _REMINDER_GLOW)]
        if not state.over:
            for ahead in state.track.ahead:
                glowing += [(value, _GLOWS[kind]) for value, kind, _ in ahead if kind != NEUTRAL]
            for value, markers in zip(printed.NEUTRAL_MILESTONES, state.aliens.markers):
                if markers:
                    glowing.append((value, _GLOWS[NEUTRAL]))
        due = [milestone for _, milestone in state.pending()]
        keys = "".join([KEYS[seat] for _, _, seat in due])
        if not state.asked and not state.over and (due or state.aliens.awaited()):
            keys += "#"
        return glowing, [(value, _GLOWS[kind] * _BRIGHTER) for value, kind, _ in due], keys

    def _due(self) -> "Sequence[str]":
        state = self.state
        due = state.track.due and state.pending()
        if due:
            kinds = {milestone[1] for _, milestone in due}
            what = _DUE[kinds.pop()] if len(kinds) == 1 else "Several"
            return (filled("%s due\t%s", what, _ENDS_TURN),)
        if state.aliens.awaited():
            return ("Discovery\t" + _ENDS_TURN,)
        seat, value = state.reminder
        if seat != NOBODY and state.scores[seat] >= value:
            return ("%s may play the card" % self.names[seat],)
        return ()

    def _news(self) -> "Sequence[str]":
        """What the turn that has just ended asks of the table. It stays until the next entry."""
        state = self.state
        if not state.length:
            markers = state.aliens.markers[0]
            return ("Neutral markers: %d on 20, 30" % markers,) if markers else ()
        lines = self._placed() if state.just_found else []
        if state.passer != NOBODY:
            if not state.passed:
                first = self.names[state.first_player()]
                lines += ["Round %d: take income" % state.round, first + " goes first"]
            elif len(state.passed) == 1:
                lines.append("Rotate the solar system")
        return lines

    def _placed(self) -> list[str]:
        """Where the milestones of the species that it discovered have gone."""
        return [line for species in self.state.just_found for line in self._places(species)]

    def _places(self, species: int) -> list[str]:
        track = self.state.track
        if species == EXERTIANS:
            values = sorted({each[0] for each in track.unresolved(FIRST_EXERTIAN, SECOND_EXERTIAN)})
            return ["Exertian milestones go on", " and ".join([str(value) for value in values])]
        if species == CENTAURIANS:
            rewards = sorted(track.unresolved(REWARD), key=lambda each: each[2])
            places = ["%s%d" % (SEAT_KEYS[seat], value) for value, _, seat in rewards]
            return ["Centaurian milestones on", "  ".join(places)]
        return []
