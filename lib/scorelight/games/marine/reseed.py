"""Reseed, step by step. The place is kept over a power cut."""

from rules.marine.game import RESEED, Marine
from scorelight.games.marine.names import TERRAINS
from scorelight.ui.choice import Choice
from scorelight.ui.page import BACK, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Step

_PAGES = (  # (step, what to do)
    (1, "Take off earth each element with vents on all three sides."),
    (2, "Regression: an animal with no species there loses an added disk of each kind in the box."),
    (2, "That box's elements go to the bag, and its species to their gene pools."),
    (3, "Move Adaptation's elements down to the Regression box."),
    (4, "Bag the elements of Depletion, Speciation and Wanderlust."),
    (5, "Autotrophs' elements go to Depletion, and then Abundance's to Autotrophs."),
    (6, "The terrain markers of Competition and Evolution go to the red bag."),
    (7, "Four new elements each for Abundance, Adaptation, Speciation and Wanderlust."),
    (8, "New terrain markers: 3 for Competition, and 5 for Evolution, in this order:"),
    (8, ", ".join(TERRAINS) + "."),
    (9, "The food chain cubes go to the left. Nobody takes pawns back."),
)


def walk(game: "MarineBoard") -> Choice:
    journal = game.session.journal

    def turn_to(number: int) -> "Step":
        if number > len(_PAGES):
            return game.enter(Marine.end_event(RESEED))
        journal.mark(number)
        return Swap(walk(game)) if number else BACK

    number = min(journal.bookmark, len(_PAGES)) or 1
    step, words = _PAGES[number - 1]
    page = Choice("Reseed, step %d of 9" % step, words)
    page.waits = page.resumes = True
    page.hint("#", "Done" if number == len(_PAGES) else "Next", lambda: turn_to(number + 1))
    if number < len(_PAGES):
        page.hint("5", "All done", lambda: turn_to(len(_PAGES) + 1))
    return page.accept("*", lambda: turn_to(number - 1))
