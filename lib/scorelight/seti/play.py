"""SETI's keys and lights, and the way to its other screens. See `contract.Play`.

5 pass    6 trace    7 Centaurian message    8 Futurespan    9 gold tiles    # the turn is over
"""

from rules.entry import NOBODY
from rules.seti import printed, turn_end
from rules.seti.aliens import CENTAURIANS
from rules.seti.game import Seti
from rules.seti.milestones import NEUTRAL
from scorelight.page import Go
from scorelight.seti import prompts, turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.result import Result
    from scorelight.contract import Choices, Flow, Spots
    from scorelight.table import Table

ENDING = "End the game"
FINAL_SCORING = (
    "rules.seti.tally",
    "scorelight.seti.more_words",
    "scorelight.seti.info",
    "scorelight.seti.counts",
    "scorelight.seti.tally",
)
TIE_BREAK = "Rival wins tie"

_GLOWS = (0x403000, 0x400000, 0x400000, 0x003828, 0x001840, 0x181820)  # by kind of milestone
_REMINDER_GLOW = 0x300020
_BRIGHTER = 3
_BASE_ACTIONS = {
    "5": ("Pass", Go(turns.pass_turn)),
    "6": ("Trace", Go(turns.trace)),
    "9": ("Gold info", Go(turns.gold_info)),
}


def track(table: "Table") -> "tuple[Spots, Spots, str]":
    game: Seti = table.state
    glowing = [(game.reminder[1], _REMINDER_GLOW)] if game.reminder[1] else []
    if not game.over:
        for ahead in game.track.ahead:
            glowing += [(value, _GLOWS[kind]) for value, kind, _ in ahead if kind != NEUTRAL]
        for value, markers in zip(printed.NEUTRAL_MILESTONES, game.aliens.markers):
            if markers:
                glowing.append((value, _GLOWS[NEUTRAL]))
    due = turn_end.due(game)
    keys = "".join([table.keys[seat] for _, _, seat in due])
    if not game.asked and not game.over and (due or game.aliens.awaited() != NOBODY):
        keys += "#"
    return glowing, [(value, _GLOWS[kind] * _BRIGHTER) for value, kind, _ in due], keys


def actions(table: "Table") -> "Choices":
    game: Seti = table.state
    choices = _BASE_ACTIONS.copy()
    if CENTAURIANS in game.aliens.species:
        choices["7"] = ("Message", Go(turns.send_message))
    if game.organizations:
        choices["8"] = ("Reminder", Go(turns.futurespan))
    return choices


def done(table: "Table") -> None:
    table.enter("end_turn")


def ending(table: "Table") -> None:
    table.enter("end_game")


def prompt(table: "Table") -> "Flow":
    if table.state.asked:
        return prompts.prompt(table, *table.state.asked)
    from scorelight.seti.tally import prompt

    return prompt(table)


def corrections(table: "Table") -> "Flow":
    from scorelight.seti.corrections import corrections

    return corrections(table)


def amend(table: "Table") -> "Flow":
    from scorelight.seti.tally import amend

    return amend(table)


def source_name(table: "Table", source: str) -> str:
    from scorelight.seti.tally import source_name

    return source_name(table, source)


def explain(table: "Table", outcome: "Result") -> str:
    if len(outcome.winners()) > 1:
        return "%d each" % max(outcome.totals)
    return "The rival wins a tie" if outcome.won_on_tie_break() else ""
