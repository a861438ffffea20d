"""Marine on the score screen, and the way to its other screens. See `contract.Playing`.

5 Evolution    6 bonus points    7 retrieve    8 Domination    9 pawns and tables
"""

from rules.entry import NOBODY, Refused
from rules.marine.game import Marine
from scorelight.lights import dimmed
from scorelight.marine import events, turns, words
from scorelight.page import Go
from scorelight.screens.words import echo
from scorelight.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Choices, Flow, Spots
    from scorelight.table import Table

RULES = Marine
COLOURS = words.COLOURS
ENDING = "Events, game end"
REASONS = words.REASONS
describe = words.describe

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
_STEPS = {"tiles": "Score the tiles", "pawns": "Special pawns", "result": "Result"}
_ACTIONS = {
    "5": ("Evolution", Go(turns.evolve)),
    "6": ("Bonus", Go(turns.bonus)),
    "7": ("Retrieve", Go(turns.retrieve)),
    "8": ("Dominate", Go(turns.dominate)),
    "9": ("Tables", Go(turns.tables)),
}


def names(table: "Table") -> tuple[list[str], list[str]]:
    names = [words.ANIMALS[animal] for animal in table.state.pieces]
    return names, [name[:4] for name in names]


def score_rows(table: "Table") -> list[str]:
    """An arrow is a food chain cube on the right."""
    game: Marine = table.state
    arrows = [" ->" if done and not game.over else "" for done in game.retrieved]
    if not game.asteroid or game.over:
        return ["%s %-11s %3d%s" % row for row in zip(table.keys, table.names, game.scores, arrows)]
    rows = ["%s %s %3d%s" % row for row in zip(table.keys, table.short_names, game.scores, arrows)]
    return [spread(rows[0], "LAST"), spread(rows[1], "ROUND")] + rows[2:]


def notice(table: "Table") -> list[str]:
    game: Marine = table.state
    if not table.last[0]:
        return ["1-%d:Score     0:Menu" % game.players]
    question = game.over and game.question()
    if question and question[0] in _STEPS:
        return [echo(table), "Play is over.", "#:" + _STEPS[question[0]]]
    return []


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


def waits(table: "Table") -> bool:
    """A walk-through waits while points are entered, so that they stay in view."""
    question = table.last[0] == "gain" and table.state.question()
    return bool(
        question
        and (question[0] in _STEPS or (question[0] == "reseed" and table.state.reseed_page))
    )


def prompt(table: "Table") -> "Flow":
    topic = table.state.question()[0]
    if topic not in _STEPS:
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


def tie_break(table: "Table") -> str:
    return "Tie: by food chain"
