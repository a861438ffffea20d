"""Marine's keys and lights, and the way to its other screens. See `contract.Play`.

5 Evolution    6 bonus points    7 retrieve    8 Domination    9 pawns and tables
"""

from rules.entry import NOBODY, Refused
from rules.marine.game import EVENTS, Marine
from scorelight.lights import dimmed
from scorelight.marine import events, turns
from scorelight.page import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.result import Result
    from scorelight.contract import Choices, Flow, Spots
    from scorelight.table import Table

ENDING = "Events, game end"
FINAL_SCORING = ("scorelight.marine.info", "scorelight.marine.final", "rules.marine.final")
TIE_BREAK = "Food chain tie"

_UNCLAIMED_GLOW = 0x181818
_ASTEROID_GLOWS = [(score, 0x500800) for score in range(10, 101, 10)]
_SOURCES = {
    "evolve": "Evolve",
    "bonus": "Bonus",
    "survive": "Survive",
    "gain": "Other",
    "final_tile": "Tiles",
    "pawns": "Pawns",
}
_ACTIONS = {
    "5": ("Evolution", Go(turns.evolve)),
    "6": ("Bonus", Go(turns.bonus)),
    "7": ("Retrieve", Go(turns.retrieve)),
    "8": ("Dominate", Go(turns.dominate)),
    "9": ("Tables", Go(turns.tables)),
}


def track(table: "Table") -> "tuple[Spots, Spots, str]":
    game: Marine = table.state
    glowing = _ASTEROID_GLOWS.copy() if game.asteroid and not game.over else []
    for owner, target in game.pawns:
        glowing.append(
            (target, _UNCLAIMED_GLOW if owner == NOBODY else dimmed(table.colours[owner], 2))
        )
    # Every event is answered on 5.
    return glowing, [], "5" if any(game.pending[1:]) and not game.pending[0] else ""


def actions(table: "Table") -> "Choices":
    return _ACTIONS


def done(table: "Table") -> None:
    raise Refused("no_turns")


def ending(table: "Table") -> Go:
    from scorelight.marine.corrections import call_event

    return Go(call_event)


def prompt(table: "Table") -> "Flow":
    topic = table.asked()[0]
    if topic in EVENTS:
        return events.prompt(table, topic)
    from scorelight.marine.final import prompt

    return prompt(table, topic)


def corrections(table: "Table") -> "Flow":
    from scorelight.marine.corrections import corrections

    return corrections(table)


def amend(table: "Table") -> "Flow":
    from scorelight.marine.final import amend

    return amend(table)


def source_name(table: "Table", source: str) -> str:
    return _SOURCES[source]


def explain(table: "Table", outcome: "Result") -> str:
    if outcome.won_on_tie_break():
        return "Tie: by food chain"
    paired = table.state.partner != NOBODY
    return "Weaker: %d to %d" % (max(outcome.counted), min(outcome.counted)) if paired else ""
