"""The numbers printed on Marine's board and displays. Correct them here if yours differ.

docs/marine.md says which are unchecked.
"""

TERRAINS = (  # in the printed order, with the points for 1st, 2nd, 3rd and 4th
    ("land", (8, 4, 2, 1)),
    ("kelp", (7, 4, 2)),
    ("reef", (6, 3, 2)),
    ("seamount", (5, 3, 2)),
    ("seagrass", (4, 2)),
    ("sand", (3, 2)),
    ("ocean", (2, 1)),
    ("vent", (1,)),
)
BONUS_POINTS = (1, 3, 6, 10, 15, 21)  # for a count of 1, 2, 3 ...

ELEMENTS = ("sun", "worms", "plankton", "gastropods", "sponges", "algae")
ANIMALS = (  # the food chain, highest first, with each animal's printed elements
    ("reptiles", ("sun", "sponges")),
    ("cephalopods", ("gastropods", "sponges")),
    ("fishes", ("plankton", "algae")),
    ("crustaceans", ("worms", "algae")),
)
FIRST_TARGET = 1
MOST_TILES = 36  # on earth
MOST_VENTS = 12
MOST_BONUS_COUNT = 7  # a tile and its six neighbours
CARNIVORE_PREY = 2  # rival species on a tile that keep the Carnivore safe
