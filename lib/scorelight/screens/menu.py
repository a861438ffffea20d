"""The menu, which is also the legend of keys 5-9.

1 redo    2 history    3 put something right    4 all the rest
"""

from scorelight.page import Go, Page
from scorelight.screens.ask import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table

_OWN = {"1": "Redo", "2": "History", "3": "Correct", "4": "More"}


def menu(table: "Table") -> "Flow":
    actions = table.play.actions(table)
    labels = {key: actions[key][0] for key in actions}
    left = [key + " " + _OWN[key] for key in "1234"] + ["*:Back"]
    right = [key + " " + labels[key] if key in labels else "" for key in "56789"]
    rows = [("%-10s%s" % row).rstrip() for row in zip(left, right)]
    labels.update(_OWN)
    page = Page(rows[:-1], rows[-1], "".join(labels))
    page.labels = labels
    key = yield page
    if key == "1":
        table.redo()
        return None
    if key == "2":
        from scorelight.screens.history import history

        return Go(history)
    if key == "3":
        return Go(table.play.corrections)
    return Go(_more) if key == "4" else actions[key][1]


def _more(table: "Table") -> "Flow":
    choice = yield from choose(
        (), (table.play.ENDING, "New game", "Sound and lights", "About, self-test")
    )
    if choice == 0:
        return table.play.ending(table)
    if choice == 1:
        from scorelight.screens.new_game import new_game

        return Go(new_game)
    if choice == 2:
        from scorelight.screens.options import options

        return Go(options)
    from scorelight.screens.about import about

    return Go(about)
