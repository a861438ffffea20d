"""A player's points: their key, the digits, `#`. After one digit a pause will do.

The first digit counts at once. Further digits are saved as a doubt, which `#` turns into the whole
number, and which otherwise stands as a question, over a power cut too.
"""

from micropython import const
from rules.entry import TOP_SCORE, Refused
from rules.game import Game as Rules
from scorelight.screens.scoreboard import Scoreboard
from scorelight.ui.digits import Digits
from scorelight.ui.page import BACK, HASH, KEYS, PLAIN_KEY, STAR, STAY, Complaint, Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.screens.game import Game
    from scorelight.ui.page import Step

_PAUSE_MS = const(2000)
_LATE_MS = const(5000)
_END_IT = HASH + " scores it\t" + STAR + " Rub out"


class Points(Scoreboard):
    calm = False

    def __init__(self, game: "Game", seat: int, now: int, undo: "Callable[[], Step]") -> None:
        self.game = game
        self.seat = seat
        self.cursor = list(game.seats()).index(seat)
        self.digits = Digits()
        self.typed_at = now
        self.paused = False  # it closed with no `#`
        self._undo = undo
        self._start = game.state.length
        self._before = game.state.scores[seat]
        self._late = False  # the digits may be someone else's key and points
        self._dialled = False
        self._refusal: Refused | None = None  # of the first digit

    def update(self) -> None:
        super().update()
        digits, name = self.digits, self.game.names[self.seat]
        if self._counts_as_typed():
            return
        if digits.size:
            self.aside = ""
            ticked = self.cells[self.cursor][3]
            if digits.size <= 3:
                self.cells[self.cursor] = (self.seat, name, "%+d" % digits.value(), ticked)  # type: ignore[index]
            self.echo = "Push to score it" if self._dialled else _END_IT
            if digits.size > 3:
                self.echo = "%s: %s?" % (name, digits.typed[:12])
        else:
            self.echo = name + (": minus?" if digits.typed else ": points?")
        if len(self.text) > 1 or len(self.cells) > 4:
            self.text = ()

    def latest(self) -> str:
        if not self._counts_as_typed():
            return ""
        return self.game.sum_of_gain(self.seat, self.digits.value())

    def keys(self) -> dict[str, int]:
        colour = self.game.colours[self.seat]
        return {key: PLAIN_KEY if key in "*0#" else colour for key in KEYS}

    def takes(self, key: str) -> bool:
        return True

    def press(self, key: str, now: int) -> "Step":
        digits = self.digits
        if key == "#":
            return self.push(now)
        if self._dialled:
            digits.clear()
            self._dialled = False
            if key == "*":
                return STAY
        if key != "*":
            if not digits.typed:
                late = now - self.typed_at > _LATE_MS
                self._late = late and KEYS.index(key) in self.game.seats()
            digits.add(key)
        elif not digits.typed:
            return BACK
        elif self._counts_as_typed():
            return self._undo()
        else:
            digits.rub_out()
        self.typed_at = now
        self._save()
        return STAY

    def turn(self, clicks: int) -> None:
        if self._dialled or not self.digits.size:
            self._dialled = True
            self.digits.dial(min(max(self.digits.value() + clicks, -99), 99))

    def push(self, now: int) -> "Step":
        if not self.digits.size:
            raise Complaint("Type %s's points, then %s" % (self.game.names[self.seat], HASH))
        if self._dialled:
            self.game.enter(Rules.gain(self.seat, self.digits.value()))
            return Go()
        return self.end()

    def end(self) -> "Step":
        """The `#` has come."""
        session, points = self.game.session, self.digits.value()
        self.paused = False
        if self._counts_as_typed() or self._late:
            return Go()
        try:
            session.state.check_score(self._before + points)
            if abs(points) > TOP_SCORE:
                raise Refused("too_high", TOP_SCORE)
            if self._refusal:
                raise self._refusal
            if abs(points) <= session.state.likely_gain:
                session.retype(self._start, (Rules.gain(self.seat, points),))
        except Refused as refusal:
            from rules.readings import has_split
            from scorelight.screens.refusals import reason

            if self._refusal or not has_split(session.state, -1):
                session.retype(self._start, ())
                raise Complaint(self._not_scored(reason(refusal)), Go()) from None
        return Go()

    def tick(self, now: int) -> "Step":
        if self._dialled or not self.digits.size or now - self.typed_at < _PAUSE_MS:
            return STAY
        self.paused = not self._late and not self._refusal
        if self._refusal:
            from scorelight.screens.refusals import reason

            return Go(self._not_scored(reason(self._refusal)))
        return Go()

    def lapsed(self) -> str:
        return self.game.names[self.seat] + " scored nothing"

    def slow_digit(self, digit: str) -> None:
        """One more digit and `#` came after the pause: the table must say if it belongs."""
        self.digits.add(digit)
        self._save()

    def _not_scored(self, why: str) -> str:
        return "%s. %s" % (self.lapsed(), why)

    def _counts_as_typed(self) -> bool:
        return self.digits.size == 1 and not (self._late or self._dialled or self._refusal)

    def _save(self) -> None:
        digits, seat = self.digits, self.seat
        size = digits.size
        entries = []
        if size and self._late:
            entries.append(Rules.doubt(seat, 0, digits.value(2)))
        elif size:
            entries.append(Rules.gain(seat, digits.value(1)))
            if size > 1:
                entries.append(Rules.doubt(seat, 1, digits.value(2)))
        if size > 2:
            entries += [Rules.doubt_digit(int(digit)) for digit in digits.typed[2 - size :]]
        self._refusal = None
        try:
            self.game.session.retype(self._start, entries)
        except Refused as refusal:  # the rest of its digits must not fall on the scoreboard
            self._refusal = refusal
            self.game.session.retype(self._start, ())
            raise
