"""Reseed, step by step. Each page turned is an entry, so the place is never lost.

# next    6 the page before    5 all done    1-4, 0 and * as on the score screen
"""

from rules.marine.game import RESEED
from scorelight.marine.words import TERRAINS
from scorelight.page import Page
from scorelight.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table

PAGES = (  # (step, what to do)
    (1, "Take off earth each element with vents on all three sides."),
    (2, "Regression: no species there? Lose an added disk of each kind in the box."),
    (2, "That box's elements go to the bag, its species to their gene pools."),
    (3, "Move Adaptation's elements down to the Regression box."),
    (4, "Bag the elements of Depletion, Speciation and Wanderlust."),
    (5, "Autotrophs' elements to Depletion, then Abundance's to Autotrophs."),
    (6, "Terrain markers of Competition and Evolution go to the red bag."),
    (7, "Four new elements to each of: Adaptation, Abundance, Speciation and Wanderlust."),
    (8, "New terrain markers: 3 to Competition, 5 to Evolution, in this order:"),
    (8, ", ".join(TERRAINS)),
    (9, "Food chain cubes go left; pawns stay. Play passes on from the last to retrieve."),
)


def walk(table: "Table") -> "Flow":
    number = min(table.state.reseed_page, len(PAGES))
    step, words = PAGES[number - 1]
    last = number == len(PAGES)
    page = Page(
        wrap(words), "%d/9 #:%s" % (step, "Done  6:Back" if last else "Next  5:Finish"), "56#"
    )
    page.at_table = True
    key = yield page
    if key == "5" or (key == "#" and last):
        table.enter("end_event", RESEED)
    else:
        table.enter("reseed_step", number + (1 if key == "#" else -1))
    return None
