"""Setting by hand what the device tracks in Marine, and calling its events."""

from rules.marine.game import EXTINCTION
from scorelight.marine.words import ELEMENTS
from scorelight.page import Go
from scorelight.screens.ask import ask_number, branch, choose, choose_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table


def corrections(table: "Table") -> "Flow":
    choices = {
        "1": ("A special pawn", Go(pawn)),
        "2": ("Who has retrieved", Go(_retrieved)),
        "3": ("Events, Asteroid", Go(call_event)),
    }
    return branch(("Correct what?",), choices)


def call_event(table: "Table") -> "Flow":
    asteroid = table.state.asteroid
    labels = (
        "Final scoring",
        "Extinction",
        "Survival",
        "Reseed",
        "Asteroid not taken" if asteroid else "Asteroid taken",
    )
    choice = yield from choose((), labels)
    if choice == 0:
        table.enter("end_game")
    elif choice == 4:
        table.enter("take_asteroid", int(not asteroid))
    else:
        table.enter("start_event", EXTINCTION + choice - 1)
    return None


def pawn(table: "Table") -> "Flow":
    element = yield from choose(("Which special pawn?",), ELEMENTS)
    owner = yield from choose_player(table, ("Who controls it?",), "Nobody")
    target = yield from ask_number((ELEMENTS[element] + ":", "where is its target?"), 999, 1)
    table.enter("set_pawn", owner, element, target)
    return None


def _retrieved(table: "Table") -> "Flow":
    seat = yield from choose_player(table, ("Whose food chain cube", "changes side?"))
    table.enter("retrieve", seat, int(not table.state.retrieved[seat]))
    return None
