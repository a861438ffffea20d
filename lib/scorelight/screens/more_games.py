"""The games that have a score sheet, with those played lately first."""

import json

from scorelight.store.setup import SHEET
from scorelight.ui.choice import Choice
from scorelight.ui.paged import paged
from scorelight.ui.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.host import Host
    from scorelight.ui.page import Step
    from scorelight.ui.working import Work

# Six digits give the size of the index, which lists [name, size] of the sheets that follow it.
_PATH = "/sheets.dat"


def more_games(host: "Host") -> Working:
    return Working("More games", _work(host))


def _work(host: "Host") -> "Work":
    yield
    playing = host.put_game_aside().title
    shelf = yield from host.open_shelf(False)
    try:
        with open(_PATH, "rb") as file:
            size = int(file.read(6))
            index = json.loads(file.read(size))
    except (OSError, ValueError):
        return Choice("More games", "The score sheets are missing. Run scorelight install again.")
    recent = [playing] + (shelf.recent if shelf else [])
    names = [name for name, _ in index]
    order = []
    for name in recent:
        if name in names and names.index(name) not in order:
            order.append(names.index(name))
    order += [place for place in range(len(names)) if place not in order]

    def chosen(place: int) -> "Step":
        with open(_PATH, "rb") as file:
            file.seek(6 + size + sum([each[1] for each in index[: order[place]]]))
            return host.set_up(SHEET, file.read(index[order[place]][1]))

    return paged("More games", len(order), lambda place: (names[order[place]], ""), chosen)
