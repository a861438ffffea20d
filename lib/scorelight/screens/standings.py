"""Places and gaps as they stand, with all that is already certain to be added."""

from scorelight.ui.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.game import Game

PLACES = ("", "1st", "2nd", "3rd", "4th", "5th", "6th")


def standings(game: "Game") -> Choice:
    outcome = game.state.result()
    order = outcome.order()
    added = outcome.totals != game.state.scores
    page = Choice("" if len(order) > 5 else "With what is certain" if added else "Standings")
    lead = outcome.totals[order[0]]
    for seat in order:
        total, score = outcome.totals[seat], game.state.scores[seat]
        figure = "%d%+d" % (score, total - score) if total != score else str(total)
        gap = " (%+d)" % (total - lead) if total != lead else ""
        label = game.names[seat] if added else PLACES[outcome.places[seat]] + " " + game.names[seat]
        page.rows.append(
            ("", "%d %s" % (outcome.places[seat], label) if added else label, figure + gap)
        )
    return page
