"""The end of Marine: special pawns, places and the food chain tie-break."""

from rules.entry import NOBODY
from rules.marine.game import SOURCES
from rules.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.marine.game import Marine


def result(game: "Marine") -> Result:
    seats = range(game.players)
    sources = []
    for seat in seats:
        pawns = sum([target for owner, target in game.pawns if owner == seat])
        earned = game.earned[seat * len(SOURCES) :]
        sources.append(list(zip(SOURCES, earned)) + [("pawns", pawns)])
    outcome = Result(sources)
    merits = [(outcome.totals[seat], -seat) for seat in seats]
    if game.partner != NOBODY:
        # A player's result is their weaker animal's.
        first_pair = (0, game.partner)
        merits = [
            min([merits[other] for other in seats if (other in first_pair) == (seat in first_pair)])
            for seat in seats
        ]
    outcome.rank(merits)
    if game.partner != NOBODY:
        outcome.places = [min(place, 2) for place in outcome.places]
    return outcome
