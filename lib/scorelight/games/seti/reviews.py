"""After a correction: whether a marker on the real board follows it."""

from rules.seti.game import Seti
from rules.seti.milestones import FIRST_EXERTIAN, GOLD, NEUTRAL, REWARD
from rules.seti.state import anchored_value
from scorelight.games.seti.names import MILESTONES, SIDES, SPACES
from scorelight.ui.choice import prompt as new_prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.choice import Choice

_UNDOING = {
    GOLD: "Its gold marker comes off",
    NEUTRAL: "Neutral marker goes back",
    REWARD: "The reward goes back",
}


def prompt(game: "SetiBoard", topic: str, seat: int, value: int) -> "Choice":
    state, which = game.state, value
    if topic == "take_off":
        value, kind, _ = state.track.done[which][0]
        title = "%s had not reached %d" % (game.names[seat], value)
        page = new_prompt(title, game.describe(which) + ".")
        follow = _UNDOING.get(kind, "The milestone goes back")
    elif topic == "move":
        _, kind, seat, value, scores = state.anchors[which]
        whose = (
            "Exertians'"
            if kind == FIRST_EXERTIAN
            else "%s's %s" % (game.names[seat], MILESTONES[kind])
        )
        page = new_prompt(
            whose + (" milestones" if kind == FIRST_EXERTIAN else ""), "Set from a wrong score."
        )
        follow = "Move from %d to %d" % (value, anchored_value(kind, seat, scores))
    else:
        page = new_prompt(
            SIDES[which // 3] + " species", "The %s space is empty now." % SPACES[which]
        )
        follow = "It is not discovered"
    page.add("5", follow, lambda: game.enter(Seti.review(1)))
    return page.add("6", "Leave the board as it is", lambda: game.enter(Seti.review(0)))
