"""The winner, the places, and where each player's points came from.

# next page    5 rematch    6 change final scoring    7 chart    1-4, 0 and * as on the score screen
"""

from scorelight.page import Go, Page, Swap
from scorelight.text import PLACES, spread, two_up, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.result import Result
    from scorelight.contract import Flow
    from scorelight.table import Table

_HEADLINE = 10  # characters
_WHAT_NEXT = ("5 Rematch", "6 Change final scores", "7 Chart of the game")


def result(table: "Table", number: int = 0) -> "Flow":
    outcome = table.state.result()
    pages = [_winner_page(table, outcome)]
    if number:  # the winner is not kept waiting for the other pages
        pages.append(_places_page(table, outcome))
        for seat in outcome.order():
            pages += _source_pages(table, outcome, seat)
        pages.append(Page(_WHAT_NEXT, "#:Winner  *:Back"))
    page = pages[number]
    page.keys = "567#"
    page.at_table = not number
    key = yield page
    if key == "5":
        from scorelight.screens.new_game import rematch

        return rematch(table)
    if key == "6":
        return Go(table.play.amend)
    if key == "7":
        from scorelight.screens.chart import chart

        return Go(chart)
    return None if page.rows is _WHAT_NEXT else Swap(result, number + 1)


def _winner_page(table: "Table", outcome: "Result") -> Page:
    winners = outcome.winners()
    if len(winners) == 1:
        name = table.names[winners[0]]
        headline = name[:_HEADLINE]
        rows = [spread(name + " won", str(outcome.totals[winners[0]]))]
    else:
        headline = "Winners"
        short = [table.short_names[seat] for seat in winners]
        rows = wrap(", ".join(short[:-1]) + " and " + short[-1] + " won")
    rows.append(table.play.explain(table, outcome))
    page = Page(["", ""] + rows[:2], "#:Places  5:Rematch")
    page.art = headline
    return page


def _places_page(table: "Table", outcome: "Result") -> Page:
    rows = [
        spread(PLACES[outcome.places[seat]] + " " + table.names[seat], str(outcome.totals[seat]))
        for seat in outcome.order()
    ]
    return Page(
        rows, table.play.TIE_BREAK + " #:Next" if outcome.tie_broken else "#:Details  7:Chart"
    )


def _source_pages(table: "Table", outcome: "Result", seat: int) -> list[Page]:
    title = spread(table.names[seat], "= %d" % outcome.totals[seat])
    rows = two_up(
        [
            "%s %d" % (table.play.source_name(table, name), points)
            for name, points in outcome.sources[seat]
        ]
    )
    return [
        Page([title] + rows[start : start + 3], "#:Next  6:Change")
        for start in range(0, len(rows), 3)
    ]
