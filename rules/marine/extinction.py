"""Extinction on one tile."""

from rules.marine.printed import CARNIVORE_PREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def eliminated(
    tile: "Sequence[int]",
    species: "Sequence[int]",
    elements: "Sequence[Sequence[int]]",
    carnivore: int,
) -> list[list[int]]:
    """The seats that lose their species here, wave after wave until none is endangered.

    `tile` and each of `elements` say yes or no for every element in turn.
    """
    left = list(species)
    waves: list[list[int]] = []
    while True:
        wave = []
        for seat, own in enumerate(left):
            fed = any([here and held for here, held in zip(tile, elements[seat])])
            hunts = seat == carnivore and sum(left) - own >= CARNIVORE_PREY
            if own and not fed and not hunts:
                wave.append(seat)
        if not wave:
            return waves
        waves.append(wave)
        for seat in wave:
            left[seat] = 0
