"""Marine's names for its animals, terrains and elements, and its pieces' colours."""

from rules.marine import printed
from scorelight.ui.palette import BLUE, BROWN, ORANGE, PURPLE


def _capital(word: str) -> str:
    return word[0].upper() + word[1:]


PIECES = (PURPLE, ORANGE, BLUE, BROWN)
ANIMALS = [_capital(name) for name, _ in printed.ANIMALS]
TERRAINS = [_capital(name) for name, _ in printed.TERRAINS]
ELEMENTS = [_capital(name) for name in printed.ELEMENTS]
EVENTS = ("New card", "Extinction", "Survival", "Reseed")
