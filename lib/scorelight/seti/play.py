"""SETI on the score screen, and the way to its other screens. See `contract.Playing`.

5 pass    6 trace    7 Centaurian message    8 Futurespan    9 gold tiles    # the turn is over
"""

from rules.entry import NOBODY
from rules.seti import printed, turn_end
from rules.seti.aliens import CENTAURIANS
from rules.seti.game import Seti
from rules.seti.milestones import NEUTRAL
from scorelight.page import Go
from scorelight.preferences import PALETTE
from scorelight.screens.words import echo
from scorelight.seti import prompts, turns, words
from scorelight.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Choices, Flow, Spots
    from scorelight.table import Table

RULES = Seti
COLOURS = words.COLOURS
ENDING = "End the game"
REASONS = words.REASONS
describe = words.describe

_GLOWS = (0x403000, 0x400000, 0x400000, 0x003828, 0x001840, 0x181820)  # by kind of milestone
_REMINDER_GLOW = 0x300020
_BRIGHTER = 3
_BASE_ACTIONS = {
    "5": ("Pass", Go(turns.pass_turn)),
    "6": ("Trace", Go(turns.trace)),
    "9": ("Gold info", Go(turns.gold_info)),
}


def names(table: "Table") -> tuple[list[str], list[str]]:
    names = [PALETTE[colour][0] for colour in table.palette]
    if table.state.rival != NOBODY:
        names[table.state.rival] = "Rival"
    return names, names


def score_rows(table: "Table") -> list[str]:
    game: Seti = table.state
    tags = [""] * game.players
    seat, value = game.reminder
    if seat != NOBODY and game.scores[seat] >= value:
        tags[seat] = " card"
    for seat in game.passed:
        tags[seat] = " pass"
    if game.track.due:
        for _, _, seat in turn_end.due(game):
            tags[seat] = " due:#"
    rows = ["%s %-6s %3d%s" % row for row in zip(table.keys, table.names, game.scores, tags)]
    if not game.over:
        rows[0] = spread(rows[0], ("R%d" if tags[0] else "Round %d") % game.round)
    return rows


def notice(table: "Table") -> list[str]:
    game: Seti = table.state
    name = table.last[0]
    if name == "gain" and not game.over:
        return []
    question = game.question()
    if not name:
        markers = game.aliens.markers[0]
        reminder = (
            ["Neutral markers: %d" % markers, "on 20, and %d on 30" % markers] if markers else []
        )
        return reminder + ["1-%d:Score     0:Menu" % game.players]
    if question and game.over and not game.asked:
        topic, seat, _ = question
        step = (
            table.names[seat] + "'s tally"
            if topic == "count"
            else "Result"
            if topic == "result"
            else "Final tally"
        )
        return [echo(table), "Play is over.", "#:" + step]
    if game.round_ended:
        return [
            echo(table),
            "Take income. Round %d:" % game.round,
            table.names[game.first_player()] + " goes first",
        ]
    if game.rotate and not question:
        return [echo(table), "First to pass: rotate", "the solar system"]
    return []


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


def waits(table: "Table") -> bool:
    """A prompt that takes 1-4 never springs up under someone who is scoring."""
    game: Seti = table.state
    name, fields = table.last
    if game.asked:
        return game.asked[0] == "whose" and name not in ("end_turn", "end_game")
    if not game.over:
        return False
    topic, seat, _ = game.question() or ("", 0, 0)
    if topic == "count":
        return name != "give_solvay" and (name != "count" or fields[0] != seat)
    return name == "gain" or (
        topic != "result" and name not in ("confirm_marks", "set_gold", "name_species")
    )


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


def tie_break(table: "Table") -> str:
    return "The rival wins a tie"
