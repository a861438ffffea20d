"""Finds what no longer follows from the scores, after a correction."""

from rules.entry import NOBODY
from rules.seti.aliens import EMPTY
from rules.seti.milestones import GOLD, REWARD, SECOND_EXERTIAN
from rules.seti.state import anchored_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.game import Question
    from rules.seti.state import SetiState


def next_review(game: "SetiState") -> "Question | None":
    if game.emptied != NOBODY:
        if game.aliens.spaces[game.emptied] == EMPTY and game.aliens.species[game.emptied // 3]:
            return ("undiscover", NOBODY, game.emptied)
        game.emptied = NOBODY
    scores, latest = game.scores, (-1, NOBODY)
    for index, ((value, _, seat), spare) in game.track.done.items():
        if scores[seat] < value or (spare < 0 and _was_overtaken(game, index)):
            latest = max(latest, (index, seat))
    if latest[0] >= 0:
        return ("take_off", latest[1], latest[0])
    for place, (_, kind, seat, value, then) in enumerate(game.anchors):
        if anchored_value(kind, seat, then) != value and still_standing(game, kind, seat, value):
            return ("move", seat, place)
    return None


def _was_overtaken(game: "SetiState", index: int) -> bool:
    """Whether someone else has chosen since, where it matters who chooses first."""
    done = game.track.done
    _, kind, seat = done[index][0]
    later = [done[at][0] for at in done if at > index]
    return kind in (GOLD, REWARD) and any([each[1] == kind and each[2] != seat for each in later])


def still_standing(
    game: "SetiState", kind: int, seat: int, value: int
) -> list[tuple[int, int, int]]:
    """Those of an anchor's milestones that are not yet resolved."""
    standing = game.track.unresolved(kind, SECOND_EXERTIAN)
    return [each for each in game.anchored(kind, seat, value) if each in standing]
