"""The question about a number that was not ended, or that is more than is likely."""

from rules.entry import NOBODY
from rules.game import Game as Rules
from rules.readings import readings
from scorelight.ui.choice import prompt
from scorelight.ui.page import Go, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.readings import Reading
    from scorelight.screens.game import Game
    from scorelight.ui.choice import Choice
    from scorelight.ui.page import Step


def ask(game: "Game") -> "Choice":
    counted, seat, digits = game.state.doubts[0]
    found = readings(game.state)
    page = prompt(game.names[seat] + ": how many?")
    if len(digits) > 3:
        page.text = ("Typed: " + digits[:16],)
    for key, reading in zip("78", found):
        page.add(key, _words(game, seat, reading), lambda reading=reading: _settle(game, reading))  # type: ignore[misc]
    return page.add("9", "Neither" if len(found) > 1 else "Nothing", lambda: _settle(game, ()))


def _words(game: "Game", seat: int, reading: "Reading") -> str:
    if len(reading) == 1 and reading[0][0] == seat:
        return "%+d" % reading[0][1]
    if len(reading) > 2:
        return " ".join(["%s%+d" % (cap(str(each + 1)), points) for each, points in reading])
    return ", ".join(["%s %+d" % (game.names[each], points) for each, points in reading])


def _settle(game: "Game", reading: "Reading") -> "Step":
    counted, seat, _ = game.state.doubts[0]
    entries = [Rules.doubt_settled()]
    rest = reading
    if counted != NOBODY:
        if reading and reading[0] == game.state.payout(counted)[0]:
            rest = reading[1:]
        else:
            entries.append(Rules.change(counted) if reading else Rules.strike(counted))
    game.enter(*(entries + [Rules.gain(each, points) for each, points in rest]))
    if len(reading) == 1 and rest:
        return Go()  # the echo says it
    said = ", ".join(["%s %+d" % (game.names[each], points) for each, points in reading])
    return Go(said or game.names[seat] + " scored nothing")
