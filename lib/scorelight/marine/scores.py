"""Marine on the score screen. See `contract.Scores`."""

from rules.marine.game import Marine
from scorelight.marine import ANIMALS, words
from scorelight.screens.scores import echo, row
from scorelight.text import hinted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.table import Table

RULES = Marine
describe = words.describe

_LAST_ROUND = ("LAST", "ROUND", "", "")
_STEPS = {"tiles": "Score the tiles", "pawns": "Special pawns", "result": "Result"}


def names(table: "Table") -> tuple[list[str], list[str]]:
    names = [ANIMALS[animal] for animal in table.state.pieces]
    return names, [name[:4] for name in names]


def rows(table: "Table") -> list[str]:
    """An arrow is a food chain cube on the right."""
    game: Marine = table.state
    last_round = game.asteroid and not game.over
    pattern = "%d %s %3d%-3s%8s" if last_round else "%d %-11s %3d%s%s"
    names = table.short_names if last_round else table.names
    lines = []
    for seat, score in enumerate(game.scores):
        arrow = " ->" if game.retrieved[seat] and not game.over else ""
        aside = _LAST_ROUND[seat] if last_round else ""
        lines.append(row(seat, pattern, (seat + 1, names[seat], score, arrow, aside)))
    return lines


def notice(table: "Table") -> list[str]:
    game: Marine = table.state
    if not table.last[0]:
        return ["1-%d:Points     0:Menu" % game.players]
    question = game.over and table.question
    if question and question[0] in _STEPS:
        return [echo(table), "Play is over.", "#:" + _STEPS[question[0]]]
    return [] if table.last[0] == "gain" or table.question else [hinted(echo(table), "0:Menu")]


def waits(table: "Table") -> bool:
    """A walk-through waits while points are entered, so that they stay in view."""
    question = table.last[0] == "gain" and table.question
    return bool(
        question
        and (question[0] in _STEPS or (question[0] == "reseed" and table.state.reseed_page))
    )
