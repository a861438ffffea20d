"""What a player does on a turn, besides scoring."""

from scorelight.screens.ask import choose_player, list_page
from scorelight.seti.words import TRACE_COLOURS, space_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Asking, Flow
    from scorelight.table import Table


def pass_turn(table: "Table") -> "Flow":
    table.enter("pass_turn", (yield from choose_player(table, ("Who passes?",))))
    return None


def trace(table: "Table") -> "Flow":
    seat = yield from choose_player(table, ("Who marks a trace?",))
    table.enter(
        "trace", seat, (yield from choose_space(table, table.names[seat] + " marks which?"))
    )
    return None


def choose_space(table: "Table", title: str) -> "Asking":
    """The keypad's top row is the left species, and its second row the right."""
    spaces = table.state.aliens.spaces
    labels = {
        str(space + 1): "(full)" if spaces[space] else space_name(space) for space in range(6)
    }
    page = list_page((title,), labels, "L:left R:right *:Back")
    page.colours = dict(zip("123456", TRACE_COLOURS * 2))
    return int((yield page)) - 1


def send_message(table: "Table") -> "Flow":
    table.enter("send_message", (yield from choose_player(table, ("Centaurian card: who?",))))
    return None


def futurespan(table: "Table") -> "Flow":
    from scorelight.seti.futurespan import reminder

    return reminder(table)


def gold_info(table: "Table") -> "Flow":
    from scorelight.seti.info import gold_tiles

    return gold_tiles(table)
