"""Futurespan Institute's personal reminder."""

from rules.entry import NOBODY
from rules.seti import printed
from scorelight.screens.ask import ask_number, choose, choose_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table


def reminder(table: "Table") -> "Flow":
    seat, value = table.state.reminder
    title = (
        "Futurespan: none set" if seat == NOBODY else "%s's is at %d" % (table.names[seat], value)
    )
    labels = ["+%d" % lead for lead in printed.FUTURESPAN_LEADS]
    choice = yield from choose((title,), labels + ["Push +%d" % printed.FUTURESPAN_PUSH, "By hand"])
    if choice == len(labels):
        table.enter("push_reminder")
        return None
    seat = yield from choose_player(table, ("Who is Futurespan?",), skip=table.state.rival)
    if choice < len(labels):
        table.enter("remind", seat, choice)
    else:
        table.enter(
            "set_reminder",
            seat,
            (yield from ask_number(("Reminder at which", "score? 0 removes it"), 999)),
        )
    return None
