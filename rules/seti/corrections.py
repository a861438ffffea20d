"""What a correction reaches. The markers are on the real board, so the table is asked."""

from rules.entry import NOBODY, Refused
from rules.seti import printed
from rules.seti.aliens import CENTAURIANS, EMPTY, EXERTIANS, UNDISCOVERED
from rules.seti.gold import FIRST, LATER, SECOND, UNMARKED
from rules.seti.milestones import (
    FIRST_EXERTIAN,
    MESSAGE,
    NEUTRAL,
    REWARD,
    SECOND_EXERTIAN,
)
from rules.seti.reviews import still_standing
from rules.seti.state import anchored_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.seti.state import SetiState


def backdate(game: "SetiState", seat: int, points: int, when: int) -> None:
    """Points were given or taken as of an earlier entry."""
    done = game.track.done
    for index, (milestone, spare) in list(done.items()):
        if milestone[2] == seat and index > when:
            done[index] = (milestone, spare + points)
    for place, anchor in enumerate(game.anchors):
        if anchor[0] >= when:
            scores = list(anchor[4])
            scores[seat] += points
            game.anchors[place] = anchor[:4] + (tuple(scores),)


def answer(game: "SetiState", follow: int) -> None:
    """With `follow`, the board is put as if the mistake had never been made."""
    assert game.asked
    topic, _, which = game.asked
    if topic == "undiscover":
        if follow:
            unname(game, which // 3)
        else:
            game.aliens.fill(which, game.length, game.length)
    elif topic == "take_off":
        if follow:
            game.strike_entry(which)
        else:
            del game.track.done[which]
    else:
        when, kind, seat, value, scores = game.anchors.pop(which)
        if follow:
            shift = anchored_value(kind, seat, scores) - value
            for milestone in still_standing(game, kind, seat, value):
                game.track.remove(milestone)
                game.track.place((milestone[0] + shift, milestone[1], milestone[2]))
                game.reach_from(milestone[2], when)
            game.anchors.append((when, kind, seat, value + shift, scores))


def take_back(game: "SetiState", name: str, fields: "Sequence[int]", index: int) -> None:
    aliens = game.aliens
    when = game.dates.get(index, index)
    resolved = game.track.done.pop(index, None)
    if name in ("trace", "move_neutral") and aliens.fillers[fields[-1]] == index:
        aliens.fill(fields[-1], EMPTY, EMPTY)
        game.emptied = fields[-1]
    if name == "mark_gold":
        unmark(game, fields[0], fields[1])
    elif name == "take_reward":
        if fields[1]:
            aliens.points_taken = False
        else:
            aliens.others_taken = max(0, aliens.others_taken - 1)
    elif name == "send_message":
        _unsend(game, fields[0], when)
    elif name == "pass_turn":
        game.passes = [each for each in game.passes if each[0] != when]
    elif name == "end_game":
        game.ended_by_hand = False
    if resolved:
        value, kind, seat = milestone = resolved[0]
        if kind == NEUTRAL:
            aliens.markers[printed.NEUTRAL_MILESTONES.index(value)] += 1
        game.track.place(milestone)
        game.track.reach(seat, game.scores[seat], when)
        if game.scores[seat] >= value and not game.ending:
            game.ending = game.revisiting = True
            game.cut, game.passer, game.orderly = when, NOBODY, False
            game.just_found = []


def count_rounds(game: "SetiState") -> None:
    """From the passes that stand. A player's second pass shows that a new round had begun."""
    number = game.counted_from
    passed: list[int] = []
    for _, seat in sorted(game.passes):
        if seat in passed:
            number, passed = number + 1, []
        passed.append(seat)
        if len(passed) == game.players:
            number, passed = number + 1, []
    game.round, game.passed = min(number, printed.LAST_ROUND), passed
    if number > printed.LAST_ROUND or game.ended_by_hand:
        game.over = True
    elif game.over:
        game.reopen()


def unmark(game: "SetiState", seat: int, tile: int) -> None:
    """The markers that came later move up."""
    gold = game.gold
    freed = gold.places[tile][seat]
    gold.put(seat, tile, UNMARKED)
    if freed == FIRST and SECOND in gold.places[tile]:
        gold.put(gold.places[tile].index(SECOND), tile, FIRST)
    if freed in (FIRST, SECOND):
        for index in sorted(game.track.done):
            name, fields = game.read(index)
            if name == "mark_gold" and fields[1] == tile and gold.places[tile][fields[0]] == LATER:
                gold.put(fields[0], tile, gold.best_free(tile))
                break


def unname(game: "SetiState", side: int) -> None:
    """The species' milestones go with it."""
    species = game.aliens.species[side]
    game.aliens.species[side] = UNDISCOVERED
    kinds = {EXERTIANS: (FIRST_EXERTIAN, SECOND_EXERTIAN), CENTAURIANS: (REWARD, MESSAGE)}
    gone = kinds.get(species, ())
    for milestone in game.track.unresolved(*gone):
        game.track.remove(milestone)
    game.track.skipped = [each for each in game.track.skipped if each[1] not in gone]
    game.anchors = [anchor for anchor in game.anchors if anchor[1] not in gone]
    done = game.track.done
    game.track.done = {index: done[index] for index in done if done[index][0][1] not in gone}


def set_gold(game: "SetiState", seat: int, tile: int, place: int) -> None:
    """A marker that is in the way goes to the best value left."""
    gold = game.gold
    if seat == game.rival and place > FIRST:
        raise Refused("rival_first")
    before = gold.places[tile]
    gold.put(seat, tile, place)
    if place in (FIRST, SECOND) and place in before and before[seat] != place:
        other = before.index(place)
        gold.put(other, tile, UNMARKED if other == game.rival else gold.best_free(tile))


def set_milestone(game: "SetiState", seat: int, kind: int, value: int) -> None:
    """Moves a species' milestone, or adds a message. Value 0 removes the milestone."""
    track, scores = game.track, game.scores
    shared = kind < REWARD
    everyone = [each for each in range(game.players) if each != game.rival]
    for each in everyone if shared else [seat]:
        old = [] if kind == MESSAGE else track.held(kind, each)
        for milestone in old:
            track.remove(milestone)
        # Whoever has resolved a shared milestone and is past its new value is done with it.
        if value and (old or not shared or scores[each] < value):
            track.place((value, kind, each))
            track.reach(each, scores[each], game.length)


def _unsend(game: "SetiState", seat: int, when: int) -> None:
    for anchor in game.anchors.copy():
        if anchor[0] == when and anchor[2] == seat:
            game.anchors.remove(anchor)
            for milestone in still_standing(game, anchor[1], seat, anchor[3]):
                game.track.remove(milestone)
                game.aliens.rival_rewards += seat == game.rival
