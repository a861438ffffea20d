"""Extinction on a doubtful tile: its elements, who is on it, and what each animal eats."""

from rules.marine.extinction import eliminated
from scorelight.marine.words import ELEMENTS
from scorelight.page import BACK, Go, Page
from scorelight.screens.ask import ask_number, choose_player, list_page
from scorelight.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from rules.marine.game import Marine
    from scorelight.contract import Flow
    from scorelight.table import Table

_FATES = ("", "out 1st", "out 2nd", "safe")  # only the Carnivore can fall in a second wave
_SAFE = 3


def check(table: "Table") -> "Flow":
    game: Marine = table.state
    tile = yield from _tick_elements("Elements on the tile?", [0] * len(ELEMENTS))
    species = []
    for name in table.names:
        species.append(
            (yield from ask_number((name + ":", "how many species", "on this tile?"), 99))
        )
    page = Page(
        [_diet_row(table, seat) for seat in range(game.players)],
        "Fix 1-4 5:Carniv #:OK",
        table.keys + "5#",
    )
    page.colours = table.key_colours
    key = yield page
    if key != "#":
        return Go(_carnivore) if key == "5" else Go(_diet, int(key) - 1)
    waves = eliminated(tile, species, game.elements, game.carnivore)
    order = {seat: number for number, wave in enumerate(waves, 1) for seat in wave}
    present = sorted(
        [(order.get(seat, _SAFE), seat) for seat in range(game.players) if species[seat]]
    )
    rows = [spread(table.names[seat], _FATES[fate]) for fate, seat in present]
    yield Page(rows or ["Nobody is on it."], "#:Done  *:Back", "#")
    return BACK


def _diet_row(table: "Table", seat: int) -> str:
    held = [name for name, has in zip(ELEMENTS, table.state.elements[seat]) if has]
    diet = (
        " ".join([name[:3] for name in held])
        if len(held) < 4
        else "".join([name[:2] for name in held])
    )
    return "%d %s %-12s%s" % (
        seat + 1,
        table.short_names[seat],
        diet,
        " C" if seat == table.state.carnivore else "",
    )


def _tick_elements(title: str, start: "Sequence[int]") -> "Generator[Page, str, list[int]]":
    ticked = list(start)
    while True:
        labels = {
            str(index + 1): "[%s]%s" % (" x"[ticked[index]], name[:5])
            for index, name in enumerate(ELEMENTS)
        }
        page = list_page((title,), labels, "1-6:Tick  #:Done")
        page.keys += "#"
        key = yield page
        if key == "#":
            return ticked
        ticked[int(key) - 1] ^= 1


def _diet(table: "Table", seat: int) -> "Flow":
    held = yield from _tick_elements(table.names[seat] + " have:", table.state.elements[seat])
    table.enter("set_elements", seat, *held)
    return BACK


def _carnivore(table: "Table") -> "Flow":
    table.enter(
        "set_carnivore", (yield from choose_player(table, ("Who is the Carnivore?",), "Nobody"))
    )
    return BACK
