"""What must be resolved when a turn is over, and in which order."""

from rules.entry import NOBODY
from rules.seti.milestones import GOLD, NEUTRAL
from rules.seti.printed import GOLD_MILESTONES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.game import Question
    from rules.seti.game import Seti
    from rules.seti.milestones import Milestone

# Besides a seat, the turn that is ending can be:
DIFFERENT_TURNS = NOBODY
UNKNOWN = -2

TOPICS = ("gold", "first_exertian", "second_exertian", "reward", "message", "neutral")  # by kind


def can_act(game: "Seti", milestone: "Milestone") -> bool:
    """A milestone at which nothing can happen asks nothing."""
    value, kind, seat = milestone
    if kind == NEUTRAL:
        return game.aliens.markers_on(value) > 0 and False in game.aliens.spaces
    if kind == GOLD:
        marked_by_hand = game.gold.earned(seat) > GOLD_MILESTONES.index(value)
        return bool(game.gold.open_to(seat)) and not marked_by_hand
    return True


def due(game: "Seti") -> "list[Milestone]":
    return [each for each in game.track.due if can_act(game, each)]


def next_question(game: "Seti", turn: int) -> "Question | None":
    milestones = game.track.due and due(game)
    if not milestones:
        side = game.aliens.awaited()
        return None if side == NOBODY else ("species", NOBODY, side)
    if turn == UNKNOWN:
        turn = milestones[0][2]
        if [each for each in milestones if each[2] != turn]:
            return ("whose", NOBODY, 0)
    if turn == DIFFERENT_TURNS:
        value, kind, seat = milestones[0]
    else:
        value, kind, seat = min(
            milestones, key=lambda each: (each[1] == NEUTRAL, (each[2] - turn) % game.players, each)
        )
    return (TOPICS[kind], seat, value)
