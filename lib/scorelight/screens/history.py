"""Every entry, newest first.

1-4 strike out that entry's points    # older    5 newer
"""

from scorelight.page import ROWS, Go, Page, Swap
from scorelight.screens.scores import label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table


def history(table: "Table", number: int = 0, only: "list[int] | None" = None) -> "Flow":
    """A page of the history, or of `only` those entries. The last leads round to the first."""
    state = table.state
    indexes = range(state.length) if only is None else only
    pages = (len(indexes) + ROWS - 1) // ROWS or 1
    end = len(indexes) - number * ROWS
    rows = []
    strikable = {}
    for key, at in zip("1234", range(end - 1, -1, -1)):
        index = indexes[at]
        name, fields = table.entry(index)
        mark = " "
        if index in state.struck:
            mark = "x"
        elif state.payout(name, fields) is not None:
            mark = key
            strikable[key] = index
        rows.append(mark + " " + label(table, name, fields))
    footer = "#:Older 5:Newer" if number else "#:Older" if pages > 1 else "*:Back"
    if strikable and not number:
        footer = "1-4:Strike   " + footer
    page = Page(rows or ["Nothing yet"], footer, "".join(strikable) + "5#")
    page.scroll = "5#"
    key = yield page
    if key in strikable:
        return Go(_strike, strikable[key])
    return Swap(history, (number + (1 if key == "#" else -1)) % pages, only)


def _strike(table: "Table", index: int) -> "Flow":
    rows = ["Strike out entry %d?" % (index + 1), label(table, *table.entry(index))]
    yield Page(rows + ["Its points go back;", "all since it stays."], "#:Strike  *:Back", "#")
    table.enter("strike", index)
    return None
