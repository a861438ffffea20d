"""Extinction on a doubtful tile: its elements, who is on it, and what each animal eats."""

from rules.marine.extinction import eliminated
from rules.marine.game import Marine
from scorelight.games.marine.names import ELEMENTS
from scorelight.ui.choice import Choice
from scorelight.ui.form import Field, Form
from scorelight.ui.page import KEYS, TICK, Go, Swap, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Step

_FATES = ("safe", "eliminated", "goes next")  # only the Carnivore can fall in a second wave


def check(game: "MarineBoard") -> Choice:
    def species(tile: "Sequence[int]") -> "Step":
        fields = [Field(name, 0, 99, 0) for name in game.names]
        return Form("Species on the tile", fields, lambda counts: _verdict(game, tile, counts))

    page = _tick("Elements on the tile", [0] * len(ELEMENTS), species)
    page.doing = "Tile check"
    return page


def _tick(title: str, ticked: "Sequence[int]", then: "Callable[[Sequence[int]], Step]") -> Choice:
    def switch(element: int) -> "Step":
        other = _tick(title, [has ^ (at == element) for at, has in enumerate(ticked)], then)
        other.doing, other.answered = page.doing, True
        return Swap(other)

    page = Choice(title)
    for element, name in enumerate(ELEMENTS):
        page.add(KEYS[element], name, given(switch, element), TICK * ticked[element])
    return page.hint("#", "Done", lambda: then(ticked))


def _verdict(game: "MarineBoard", tile: "Sequence[int]", species: list[int]) -> Choice:
    state = game.state

    def set_to(entry: int) -> "Step":
        game.enter(entry)
        page.rows = _verdict(game, tile, species).rows
        return Swap(page)

    def diet(seat: int) -> "Step":
        title = game.names[seat] + ": elements"
        return _tick(
            title, state.elements[seat], lambda held: set_to(Marine.set_elements(seat, *held))
        )

    def carnivore() -> "Step":
        title = "Carnivore: " + game.name(state.carnivore)
        return game.ask_player(title, lambda seat: set_to(Marine.set_carnivore(seat)), "Nobody")

    waves = eliminated(tile, species, state.elements, state.carnivore)
    fates = {seat: number for number, wave in enumerate(waves, 1) for seat in wave}
    page = Choice("A key shows their elements")
    for seat, name in enumerate(game.names):
        fate = _FATES[fates.get(seat, 0)] if species[seat] else "not there"
        page.add(KEYS[seat], name, given(diet, seat), fate, game.colours[seat])
    page.hints = ()
    return page.hint("#", "Done", Go).hint("5", "Carnivore", carnivore)
