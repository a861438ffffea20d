"""SETI's names for its pieces, spaces, species and gold tiles."""

from scorelight.ui.palette import GREEN, ORANGE, PURPLE, WHITE

PIECES = (WHITE, ORANGE, GREEN, PURPLE)
SIDES = ("Left", "Right")
SPACES = ("left purple", "left yellow", "left blue", "right purple", "right yellow", "right blue")
SPECIES = (
    "not found", "Exertians", "Centaurians", "Glyphids", "Anomalies",
    "'Oumuamua", "Mascamites", "Arkhos", "Amoeba", "a species",
)  # fmt: skip
MILESTONES = ("gold", "Exertians", "Exertians", "reward", "message", "neutral")  # by kind
TILES = (  # for each tile and side, what it counts
    ("Tech sets", "Tech pairs"),
    ("Missions", "Mission pairs"),
    ("Income sets", "Most income"),
    ("Trace sets", "Sector wins"),
)
