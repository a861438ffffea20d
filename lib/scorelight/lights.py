"""What the score track and the keys show at each moment."""

from scorelight.journal import NO_GAME
from scorelight.preferences import COLOUR_BLIND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Spots
    from scorelight.table import Table

_LAP = 100
_TURN_MS = 600  # for each of the players on one space
_MOVE_MS = 400
_FLOURISH_MS = 4000
_WINK_MS = 150
_WINK_CYCLE = 20  # steps of _WINK_MS
_PULSE = (16, 14, 11, 8, 5, 3, 5, 8, 11, 14)  # sixteenths, a tenth of a second each
_PLAIN_KEY = 0x202020
_ALARM = 0xFF0000


def dimmed(colour: int, sixteenths: int) -> int:
    red_blue = (colour & 0xFF00FF) * sixteenths >> 4
    green = (colour & 0x00FF00) * sixteenths >> 4
    return red_blue & 0xFF00FF | green & 0x00FF00


def _pulsed(colour: int, ms: int) -> int:
    return dimmed(colour, _PULSE[ms // 100 % len(_PULSE)])


def _winking(seat: int, ms: int) -> bool:
    """For the colour-blind, each marker winks its player's number."""
    wink, step = divmod(ms // _WINK_MS % _WINK_CYCLE, 3)
    return step == 0 and 2 <= wink <= seat + 2


class Lights:
    """Times are counted from the latest change, so a marker that has just moved is lit first."""

    def __init__(self, table: "Table", length: int, alarm: bool) -> None:
        self._table = table
        self._span = min(length, _LAP)
        self._alarm = alarm  # there is no display to say so
        self._scores: list[int] = []
        self._pixels: list[int] = []  # of the markers; -1 is off the track
        self._mover = 0
        self._from = 0
        self._glow: dict[int, int] = {}
        self._pulsing: Spots = []
        self._pulsing_keys = ""
        self._winners: list[int] = []
        self.moving = False  # whether later frames will differ

    def pixel(self, score: int) -> int:
        return (score - 1) % _LAP * self._span // _LAP

    def follow_scores(self) -> bool:
        """Notes where the markers are. True if one went forward."""
        before, scores = self._scores, self._table.state.scores
        self._scores = scores.copy()
        self._pixels = [self.pixel(score) if score else -1 for score in scores]
        self._from = -1
        if len(before) == len(scores):
            for seat, score in enumerate(scores):
                if score != before[seat]:
                    self._mover, self._from = seat, before[seat]
                    return bool(score > self._from)
        return False

    def follow_milestones(self, finished: bool) -> bool:
        """Notes all else. True if something new has fallen due."""
        table = self._table
        before = len(self._pulsing) + len(self._pulsing_keys)
        glowing, self._pulsing, self._pulsing_keys = table.play.track(table)
        self._glow = {self.pixel(score): colour for score, colour in glowing}
        self._winners = table.state.result().winners() if finished else []
        return len(self._pulsing) + len(self._pulsing_keys) > before

    def track(self, ms: int) -> dict[int, int]:
        frame = self._glow.copy()
        self.moving = self._alarm
        if self._table.game != NO_GAME:
            if ms:  # the first frame is the marker's arrival, and waits for nothing
                self._add_motion(frame, ms)
            self._add_markers(frame, ms)
            for score, colour in self._pulsing:
                pixel = self.pixel(score)
                shown = frame[pixel] if score in self._scores and pixel in frame else colour
                frame[pixel] = _pulsed(shown, ms)
            self.moving |= bool(self._pulsing or self._pulsing_keys) or ms < _MOVE_MS
        if self._alarm and ms // 500 % 2 == 0:
            for pixel in range(self._span - 3, self._span):
                frame[pixel] = _ALARM
        return frame

    def keys(self, active: str, colours: "dict[str, int] | None", ms: int) -> dict[str, int]:
        frame = {}
        for key in active:
            colour = colours.get(key, _PLAIN_KEY) if colours else _PLAIN_KEY
            frame[key] = _pulsed(colour, ms) if key in self._pulsing_keys else colour
        return frame

    def _add_markers(self, frame: dict[int, int], ms: int) -> None:
        colours, scores = self._table.colours, self._scores
        for seat, score in enumerate(scores):
            if score > _LAP:
                for lap in range((score - 1) // _LAP):  # a dim tail, a pixel for each lap
                    frame[(self._pixels[seat] - 1 - lap) % self._span] = dimmed(colours[seat], 3)
        winks = self._table.journal.preferences.get(COLOUR_BLIND)
        self.moving |= bool(winks)
        for seat, pixel in enumerate(self._pixels):
            if self._pixels.count(pixel) > 1 and pixel >= 0:
                self.moving = True
                turn_ms = _WINK_MS * _WINK_CYCLE if winks else _TURN_MS
                seat = self._whose_turn(pixel, ms // turn_ms)
            if pixel >= 0:
                frame[pixel] = 0 if winks and _winking(seat, ms) else colours[seat]

    def _whose_turn(self, pixel: int, turn: int) -> int:
        """Players on one space take turns showing, the latest to move first."""
        here = [seat for seat, own in enumerate(self._pixels) if own == pixel]
        first = here.index(self._mover) if self._mover in here else 0
        return here[(first + turn) % len(here)]

    def _add_motion(self, frame: dict[int, int], ms: int) -> None:
        colours = self._table.colours
        if self._winners and ms < _FLOURISH_MS:
            self.moving = True
            for count, pixel in enumerate(range(ms // 60 % 10, self._span, 10)):
                frame[pixel] = colours[self._winners[count % len(self._winners)]]
        elif self._from >= 0 and ms < _MOVE_MS:  # a spark runs from the old score to the new
            score = self._from + (self._scores[self._mover] - self._from) * ms // _MOVE_MS
            if score:
                frame[self.pixel(score)] = dimmed(colours[self._mover], 5)
