"""Everyone's score over the game, ending in the final totals."""

from scorelight.page import BACK, Page
from scorelight.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table

_STEPS = 36
_STEP_WIDTH = 2  # pixels


def chart(table: "Table") -> "Flow":
    outcome = table.state.result()
    order = sorted(range(table.state.players), key=lambda seat: (-outcome.totals[seat], seat))
    samples = table.replay.scores_over_time(_STEPS - 1) + [outcome.totals]
    page = Page(
        [spread("", "%s %d" % (table.names[seat][:2], outcome.totals[seat])) for seat in order],
        "*:Back",
        "#",
    )
    page.art = [[scores[seat] for scores in samples for _ in range(_STEP_WIDTH)] for seat in order]
    yield page
    return BACK
