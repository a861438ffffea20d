"""Setting up Any game, or a game from a score sheet."""

import json

from rules.entry import TOP_SCORE
from scorelight.screens.seating import StartPage, pick
from scorelight.store.setup import SHEET, Setup
from scorelight.ui import palette
from scorelight.ui.choice import Choice
from scorelight.ui.page import cap, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scorelight.games.sheet.board import SheetBoard
    from scorelight.screens.host import Host
    from scorelight.ui.page import Page, Step


def new_table(host: "Host", sheet: bytes) -> "Page":
    """With no sheet it is Any game."""
    data = json.loads(sheet or b"{}")
    least, most = data.get("p", (1, 6))

    def seated(colours: list[int]) -> "Step":
        return _Start(host, Setup(SHEET, [len(colours)], colours, (), sheet or b"{}"))

    def colours() -> "Page":
        pieces = [(str(colour + 1), name, colour) for colour, name in enumerate(palette.NAMES)]
        return pick("Colours, first player first", pieces, range(least, most + 1), seated)

    keys = "".join([str(count) for count in range(least, most + 1)])
    page = Choice(
        data.get("n", "Any game"), "How many players?", " ".join([cap(key) for key in keys])
    )
    page.waits = True
    for key in keys:
        page.accept(key, given(lambda count: seated(list(range(count))), int(key)))
    return page.add("7", "Pick our own colours", colours)


def same_table(host: "Host", game: "SheetBoard") -> "Page":
    seats, setup = game.seats(), game.setup
    colours, names = [setup.colours[seat] for seat in seats], [setup.names[seat] for seat in seats]
    if len(seats) < game.sheet.least_players:
        return new_table(host, setup.sheet)
    return _Start(host, Setup(SHEET, [len(seats)], colours, names, setup.sheet))


class _Start(StartPage):
    def __init__(self, host: "Host", setup: Setup) -> None:
        self._data: dict[str, Any] = json.loads(setup.sheet)
        super().__init__(host, setup, self._data.get("n", "Any game"))

    def add_choices(self) -> None:
        data = self._data
        if "n" in data:
            self.text = (", ".join(self.names()) + ".",)
            return
        self.aside = "%d play" % len(self.setup.colours)
        self.add(
            "1",
            "Winner",
            lambda: self._set("w", not data.get("w")),
            "lowest" if data.get("w") else "highest",
        )
        self.add("2", "Start on", lambda: self._ask("s", "Start on", ""), str(data.get("s", 0)))
        self.add(
            "3",
            "Game ends at",
            lambda: self._ask("t", "Ends at", "The starting score means no target."),
            str(data.get("t", "none")),
        )
        self.add(
            "4",
            "Points by rounds",
            lambda: self._set("d", not data.get("d")),
            "yes" if data.get("d") else "no",
        )

    def _ask(self, key: str, label: str, hint: str) -> "Step":
        from scorelight.ui.form import Field, number

        field = Field(
            label, -TOP_SCORE, TOP_SCORE, self._data.get(key, self._data.get("s", 0)), hint
        )
        return number("Any game", field, lambda value: self._set(key, value))

    def _set(self, key: str, value: int) -> "Step":
        data = self._data
        data[key] = int(value)
        if data.get("t") == data.get("s", 0):
            del data["t"]
        data["o"] = int(not data.get("d"))
        self.setup.sheet = (
            "{%s}" % ",".join(['"%s":%d' % (key, data[key]) for key in sorted(data)])
        ).encode()
        return self.changed()
