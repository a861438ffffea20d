"""The winner, the places, and the working behind each total.

# next page    7 the game's story    8 change final scoring    9 rematch
In a game for four these are 7, 6 and 5. On the first page the players' keys, 0 and * still work.
"""

from scorelight.screens.standings import PLACES
from scorelight.ui.choice import Choice, prompt
from scorelight.ui.headline import draw_headline
from scorelight.ui.page import Go, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.result import Result
    from scorelight.screens.game import Game
    from scorelight.screens.host import Host
    from scorelight.ui.page import Step

_ON_A_PAGE = 4


def _keys(game: "Game") -> str:
    """For the rematch, a change and the story."""
    return "567" if game.first_action() == "5" else "987"


def winner(host: "Host", game: "Game") -> Choice:
    outcome = game.state.result()
    winners = outcome.winners()
    names = [game.names[seat] for seat in winners]
    if len(winners) == 1:
        text = "%s won with %d" % (names[0], outcome.totals[winners[0]])
    else:
        text = "%s and %s won" % (", ".join(names[:-1]), names[-1])
    why = game.explain(outcome)
    page = prompt("", *[line for line in (text, why) if line])
    if len(winners) < 4:
        page.headline = names[0] if len(winners) == 1 and len(names[0]) <= 10 else "Winners"
        if len(winners) == 1 and len(names[0]) > 10:
            page.headline = "Winner"
        page.work = draw_headline(page)
    page.hint("#", "Places", lambda: _page(host, game, outcome, 0))
    _add_keys(page, host, game).hint(_keys(game)[0], "Rematch", host.rematch)
    return page


def _add_keys(page: Choice, host: "Host", game: "Game") -> Choice:
    def story() -> "Step":
        from scorelight.screens.story import story

        return story(host, game)

    page.calm = page.waits = True
    for key, then in zip(_keys(game), (host.rematch, game.amend, story)):
        page.accept(key, then)
    return page


def _page(host: "Host", game: "Game", outcome: "Result", number: int) -> Choice:
    """The places, each player's working, and what can be done next."""
    order = outcome.order()
    page = Choice("")
    if not number:
        page.title = "Result" if len(order) < 5 else ""
        for seat in order:
            place = PLACES[outcome.places[seat]]
            page.rows.append(("", place + " " + game.names[seat], str(outcome.totals[seat])))
    left = number - 1
    for seat in order if number else ():
        rows = game.working(outcome, seat)
        pages = (len(rows) + _ON_A_PAGE - 1) // _ON_A_PAGE if len(rows) > 1 else 0
        if left < pages:
            page.title, page.aside = game.names[seat], "%d points" % outcome.totals[seat]
            page.rows += [("", label, sum) for label, sum in rows[left * _ON_A_PAGE :][:_ON_A_PAGE]]
            break
        left -= pages
    _add_keys(page, host, game)
    if page.rows:
        page.accept("#", lambda: Swap(_page(host, game, outcome, number + 1)))
        if len(page.rows) < 6:
            page.hint("#", "Next", lambda: Swap(_page(host, game, outcome, number + 1)))
        return page
    labels = ("Rematch", "Change final scoring", "Story of the game")
    page.rows += sorted([(key, label, "") for key, label in zip(_keys(game), labels)])
    return page.hint("#", "The winner", Go)
