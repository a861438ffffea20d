"""Marine on the score screen. See `contract.Scores`."""

from rules.marine.game import Marine
from scorelight.marine import words
from scorelight.preferences import BROWN, CYAN, ORANGE, PURPLE
from scorelight.screens.scores import echo
from scorelight.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.table import Table

RULES = Marine
COLOURS = (PURPLE, ORANGE, CYAN, BROWN)
describe = words.describe

_STEPS = {"tiles": "Score the tiles", "pawns": "Special pawns", "result": "Result"}


def names(table: "Table") -> tuple[list[str], list[str]]:
    names = [words.ANIMALS[animal] for animal in table.state.pieces]
    return names, [name[:4] for name in names]


def rows(table: "Table") -> list[str]:
    """An arrow is a food chain cube on the right."""
    game: Marine = table.state
    arrows = [" ->" if done and not game.over else "" for done in game.retrieved]
    if not game.asteroid or game.over:
        return ["%s %-11s %3d%s" % row for row in zip(table.keys, table.names, game.scores, arrows)]
    lines = ["%s %s %3d%s" % row for row in zip(table.keys, table.short_names, game.scores, arrows)]
    return [spread(lines[0], "LAST"), spread(lines[1], "ROUND")] + lines[2:]


def notice(table: "Table") -> list[str]:
    game: Marine = table.state
    if not table.last[0]:
        return ["1-%d:Score     0:Menu" % game.players]
    question = game.over and game.question()
    if question and question[0] in _STEPS:
        return [echo(table), "Play is over.", "#:" + _STEPS[question[0]]]
    return []


def waits(table: "Table") -> bool:
    """A walk-through waits while points are entered, so that they stay in view."""
    question = table.last[0] == "gain" and table.state.question()
    return bool(
        question
        and (question[0] in _STEPS or (question[0] == "reseed" and table.state.reseed_page))
    )
