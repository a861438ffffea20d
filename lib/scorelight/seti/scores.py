"""SETI on the score screen. See `contract.Scores`."""

from rules.entry import NOBODY
from rules.seti import turn_end
from rules.seti.game import Seti
from scorelight.preferences import PALETTE
from scorelight.screens.scores import echo, row
from scorelight.seti import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.table import Table

RULES = Seti
describe = words.describe

_STEPS = {"marks": "Check gold marks", "solvay": "Final tally", "result": "Result"}


def names(table: "Table") -> tuple[list[str], list[str]]:
    names = [PALETTE[colour][0] for colour in table.palette]
    if table.state.rival != NOBODY:
        names[table.state.rival] = "Rival"
    return names, names


def rows(table: "Table") -> list[str]:
    game: Seti = table.state
    tags = [""] * game.players
    seat, value = game.reminder
    if seat != NOBODY and game.scores[seat] >= value:
        tags[seat] = " card"
    for seat in game.passed:
        tags[seat] = " pass"
    if game.track.due:
        for _, _, seat in turn_end.due(game):
            tags[seat] = " due #"
    lines = []
    for seat, tag in enumerate(tags):
        pattern = "%d %-6s %3d%s"
        fields: tuple[object, ...] = (seat + 1, table.names[seat], game.scores[seat], tag)
        if seat == 0 and not game.over:
            pattern = "%d %-6s %3d%-6s R%d" if tag else "%d %-6s %3d%s  Round %d"
            fields += (game.round,)
        elif seat == 1 and not tag:
            found = game.aliens.awaited() != NOBODY
            pattern = "%d %-6s %3d%s  Alien #" if found else "%d %-6s %3d%s   0:Menu"
        lines.append(row(seat, pattern, fields))
    return lines


def notice(table: "Table") -> list[str]:
    game: Seti = table.state
    name = table.last[0]
    if name == "gain" and not game.over:
        return []
    question = table.question
    if not name:
        markers = game.aliens.markers[0]
        reminder = ["Neutrals: %d on 20, 30" % markers] if markers else []
        return reminder + ["Player 1-%d, then +1-9" % game.players]
    if question and game.over and not game.asked:
        topic, seat, _ = question
        step = _STEPS.get(topic) or table.names[seat] + "'s tally"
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


def waits(table: "Table") -> bool:
    """A prompt that takes 1-4 never springs up under someone who is scoring."""
    game: Seti = table.state
    name, fields = table.last
    if game.asked:
        return game.asked[0] == "whose" and name not in ("end_turn", "end_game")
    if not game.over:
        return False
    topic, seat, _ = table.asked()
    if topic == "count":
        return name != "give_solvay" and (name != "count" or fields[0] != seat)
    return name == "gain" or (
        topic != "result" and name not in ("confirm_marks", "set_gold", "name_species")
    )
