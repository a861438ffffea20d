"""What the score track and the keys show at each moment."""

from micropython import const
from scorelight.ui.palette import dimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Spots = list[tuple[int, int]]  # (place on the score track, colour)

_LAP = const(100)
_TURN_MS = const(600)  # for each of the players on one space
_MOVE_MS = const(400)
_FLOURISH_MS = const(4000)
_WINK_MS = const(150)
_WINK_CYCLE = const(26)  # steps of _WINK_MS
_PULSE = (16, 14, 11, 8, 5, 3, 5, 8, 11, 14)  # sixteenths, a tenth of a second each
_ALARM = const(0xFF0000)


def _pulsed(colour: int, ms: int) -> int:
    return dimmed(colour, _PULSE[ms // 100 % len(_PULSE)])


def _winking(seat: int, ms: int) -> bool:
    """For the colour-blind, each marker winks its player's number."""
    wink, step = divmod(ms // _WINK_MS % _WINK_CYCLE, 3)
    return step == 0 and 2 <= wink <= seat + 2


class Lights:
    """Times are counted from the latest change, so a marker that has just moved is lit first."""

    def __init__(self, length: int, alarm: bool) -> None:
        self._span = min(length, _LAP)
        self._alarm = alarm  # there is no display to say so
        self._scores: list[int] = []
        self._pixels: list[int] = []  # of the markers; -1 is off the track
        self._colours: Sequence[int] = ()
        self._mover = 0
        self._from = -1
        self._glow: dict[int, int] = {}
        self._pulsing: Spots = []
        self.pulsing_keys = ""
        self.winners: Sequence[int] = ()
        self.winks = False
        self.moving = False  # whether later frames will differ

    def pixel(self, score: int) -> int:
        return (score - 1) % _LAP * self._span // _LAP

    def follow_scores(self, scores: list[int], colours: "Sequence[int]") -> bool:
        """Notes where the markers are. True if one went forward."""
        before, self._scores, self._colours = self._scores, scores, colours
        span = self._span
        self._pixels = [(each - 1) % _LAP * span // _LAP if each > 0 else -1 for each in scores]
        self._from = -1
        if len(before) == len(scores):
            for seat in range(len(scores)):
                if scores[seat] != before[seat]:
                    self._mover, self._from = seat, max(before[seat], 0)
                    return scores[seat] > before[seat]
        return False

    def follow_milestones(self, glowing: "Spots", pulsing: "Spots", keys: str) -> bool:
        """True if something new has fallen due."""
        before = len(self._pulsing) + len(self.pulsing_keys)
        self._pulsing, self.pulsing_keys = pulsing, keys
        self._glow = {self.pixel(score): colour for score, colour in glowing if score > 0}
        return len(pulsing) + len(keys) > before

    def track(self, ms: int) -> dict[int, int]:
        frame = self._glow.copy()
        self.moving = self._alarm or self.winks or ms < _MOVE_MS or bool(self.pulsing_keys)
        if ms:  # the first frame is the marker's arrival, and waits for nothing
            self._add_motion(frame, ms)
        self._add_markers(frame, ms)
        for score, colour in self._pulsing:
            self.moving = True
            pixel = self.pixel(score)
            frame[pixel] = _pulsed(frame[pixel] if pixel in self._pixels else colour, ms)
        if self._alarm and ms // 500 % 2 == 0:
            for pixel in range(self._span - 3, self._span):
                frame[pixel] = _ALARM
        return frame

    def keys(self, colours: dict[str, int], ms: int) -> dict[str, int]:
        for key in self.pulsing_keys:
            if key in colours:
                colours[key] = _pulsed(colours[key], ms)
        return colours

    def _add_markers(self, frame: dict[int, int], ms: int) -> None:
        colours, scores, pixels = self._colours, self._scores, self._pixels
        for seat in range(len(scores)) if scores and max(scores) > _LAP else ():
            if scores[seat] > _LAP:  # a dim tail, a pixel for each lap
                tail = dimmed(colours[seat], 3)
                for lap in range((scores[seat] - 1) // _LAP):
                    frame[(pixels[seat] - 1 - lap) % self._span] = tail
        for seat in range(len(scores)):
            pixel = pixels[seat]
            if pixel < 0:
                continue
            if pixels.count(pixel) > 1:
                self.moving = True
                turn_ms = _WINK_MS * _WINK_CYCLE if self.winks else _TURN_MS
                seat = self._whose_turn(pixel, ms // turn_ms)
            frame[pixel] = 0 if self.winks and _winking(seat, ms) else colours[seat]

    def _whose_turn(self, pixel: int, turn: int) -> int:
        """Players on one space take turns showing, the latest to move first."""
        here = [seat for seat, own in enumerate(self._pixels) if own == pixel]
        first = here.index(self._mover) if self._mover in here else 0
        return here[(first + turn) % len(here)]

    def _add_motion(self, frame: dict[int, int], ms: int) -> None:
        colours = self._colours
        if self.winners and ms < _FLOURISH_MS:
            self.moving = True
            for count, pixel in enumerate(range(ms // 60 % 10, self._span, 10)):
                frame[pixel] = colours[self.winners[count % len(self.winners)]]
        elif self._from >= 0 and ms < _MOVE_MS:  # a spark runs from the old score to the new
            score = self._from + (self._scores[self._mover] - self._from) * ms // _MOVE_MS
            if score > 0:
                frame[self.pixel(score)] = dimmed(colours[self._mover], 5)
