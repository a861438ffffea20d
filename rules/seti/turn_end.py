"""What must be resolved when a turn is over, and in which order.

A table may say so late, with several turns' worth waiting. Those are then resolved a turn at a
time, and the table is asked whose turn it was, or when it ended, only where the answer matters.
"""

from rules.entry import NOBODY
from rules.seti import printed
from rules.seti.aliens import CENTAURIANS, EXERTIANS
from rules.seti.milestones import GOLD, NEUTRAL, REWARD, TOPICS
from rules.seti.state import DIFFERENT_TURNS, NOW, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.game import Question
    from rules.seti.milestones import Milestone
    from rules.seti.state import SetiState

    Due = list[tuple[int, Milestone]]


def next_question(game: "SetiState") -> "Question | None":
    """Moves on through the turns that need no answer."""
    while True:
        if game.placing != NOBODY:
            if len(endings(game)) > 1:
                return ("when", NOBODY, game.placing)
            side, game.placing = game.placing, NOBODY
            game.place_species(side, game.length - 1)
        due = _due_in_turn(game)
        times = splits(game) if game.turn == DIFFERENT_TURNS else []
        if len(times) > 1:
            return ("split", NOBODY, 0)
        if times:
            game.start_turn(times[0])
        elif due:
            return _next_milestone(game, due)
        else:
            for side in () if game.revisiting else game.aliens.awaited():
                if game.aliens.completed(side) <= game.cut:
                    return ("species", NOBODY, side)
            if game.cut == NOW or game.revisiting:
                return None
            game.start_turn(NOW)


def splits(game: "SetiState") -> list[int]:
    """The entries that can have been the last to matter in the first of several turns."""
    due = _due_in_turn(game)
    times = [when for when, milestone in due if milestone[1] in (GOLD, REWARD)]
    return sorted(set(times + _discoveries_that_reorder(game, due)))[:-1]


def endings(game: "SetiState") -> list[int]:
    """The entries after which a discovery's turn can have ended, if they set different milestones.

    The last of them is as good as now.
    """
    species = game.aliens.species[game.placing]
    start = game.aliens.completed(game.placing)
    if species not in (EXERTIANS, CENTAURIANS) or start < 0:
        return []
    scores = game.scores_at(start)
    found = [start]
    for when, seat, points in sorted(game.moves_after(start)):
        highest = max(scores)
        scores[seat] += points
        if when != found[-1] and (species == CENTAURIANS or max(scores) != highest):
            found.append(when)
    return found


def _due_in_turn(game: "SetiState") -> "Due":
    return [each for each in game.pending() if each[0] <= game.cut]


def _next_milestone(game: "SetiState", due: "Due") -> "Question":
    turn = game.turn
    if turn == UNKNOWN:
        seats = {milestone[2] for _, milestone in due}
        rivals = {milestone[2] for _, milestone in due if milestone[1] in (GOLD, REWARD)}
        contested = len(rivals) > 1 or _discoveries_that_reorder(game, due)
        if contested or (game.orderly and len(seats) > 1):
            return ("whose", NOBODY, 0)
        if game.passer != NOBODY and not game.split:
            turn = game.passer
        elif len(seats) == 1:
            turn = seats.pop()
    if turn in (UNKNOWN, DIFFERENT_TURNS):  # in the order that they were reached
        _, first = min(due, key=lambda each: (each[0], each[1][1] == NEUTRAL, each[1]))
    else:
        _, first = min(
            due,
            key=lambda each: (each[1][1] == NEUTRAL, (each[1][2] - turn) % game.players, each[1]),
        )
    return (TOPICS[first[1]], first[2], first[0])


def _discoveries_that_reorder(game: "SetiState", due: "Due") -> list[int]:
    """When a species may have been found whose reward could have taken a player to gold first."""
    aliens = game.aliens
    golds = [(when, milestone[2]) for when, milestone in due if milestone[1] == GOLD]
    if not golds or CENTAURIANS in aliens.species or all(aliens.species):
        return []
    times = [aliens.completed(side) for side in aliens.awaited()]
    neutrals = sorted([when for when, milestone in due if milestone[1] == NEUTRAL])
    empty = [space for space, when in enumerate(aliens.spaces) if when < 0]
    for when, space in zip(neutrals, empty):
        side = space // 3
        if not aliens.species[side] and space == max([each for each in empty if each // 3 == side]):
            times.append(max([when] + aliens.spaces[side * 3 : side * 3 + 3]))
    found = []
    for start in times:  # not a comprehension: these are the board's deepest calls
        if _reward_in_reach(game, start, golds):
            found.append(start)
    return found


def _reward_in_reach(game: "SetiState", start: int, golds: list[tuple[int, int]]) -> bool:
    gained = [0] * game.players
    for when, seat, points in game.moves_after(start):
        gained[seat] += points
        later = [each for each in golds if each[0] >= when and each[1] != seat]
        if later and gained[seat] >= printed.CENTAURIAN_LEAD:
            return True
    return False
