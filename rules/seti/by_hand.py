"""The corrections that touch more than one value. Most games never import them."""

from rules.entry import Refused
from rules.seti.aliens import CENTAURIANS, EXERTIANS
from rules.seti.gold import FIRST, SECOND, UNMARKED
from rules.seti.milestones import MESSAGE, REWARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.seti.game import Seti


def set_gold(game: "Seti", seat: int, tile: int, place: int) -> None:
    """A marker that is in the way goes to the best value left."""
    gold = game.gold
    if seat == game.rival and place > FIRST:
        raise Refused("rival_first")
    before = gold.places[tile]
    gold.put(seat, tile, place)
    if place in (FIRST, SECOND) and place in before and before[seat] != place:
        other = before.index(place)
        gold.put(other, tile, UNMARKED if other == game.rival else gold.best_free(tile))


def set_milestone(game: "Seti", seat: int, kind: int, value: int) -> None:
    """Moves a species' milestone, or adds a message. Value 0 removes the milestone."""
    track, scores = game.track, game.scores
    shared = kind < REWARD
    game.aliens.expect(EXERTIANS if shared else CENTAURIANS)
    if kind == MESSAGE:
        game.aliens.expect_card(seat, track)
    everyone = [each for each in range(game.players) if each != game.rival]
    for each in everyone if shared else [seat]:
        old = [] if kind == MESSAGE else track.held(kind, each)
        for milestone in old:
            track.remove(milestone)
        # Whoever has resolved a shared milestone and is past its new value is done with it.
        if value and (old or not shared or scores[each] < value):
            track.place(value, kind, each)
            track.reach(each, scores[each])


def drop_message(game: "Seti", seat: int, value: int) -> None:
    if (value, MESSAGE, seat) not in game.track.held(MESSAGE, seat):
        raise Refused("no_message")
    game.track.remove((value, MESSAGE, seat))
