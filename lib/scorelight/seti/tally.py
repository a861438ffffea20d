"""The final tally: the gold marks, Solvay Conference, then each player's counts.

A digit answers, # begins two digits, and * steps back to the question before.
"""

from rules.seti.aliens import UNDISCOVERED
from rules.seti.tally import TILE_NAMES, most, needed
from scorelight.page import Go, Page, Swap
from scorelight.screens.ask import NO_NUMBER, ask_number, choose_player, list_page
from scorelight.seti.counts import question, short_name
from scorelight.seti.words import tile_name
from scorelight.text import capital, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.seti.game import Seti
    from scorelight.contract import Asking, Flow
    from scorelight.table import Table

_SOURCES = {"exertians": "Exert.", "objectives": "Unfinished"}


def prompt(table: "Table") -> "Flow":
    topic, seat, what = table.asked()
    if topic == "marks":
        return _marks(table)
    if topic == "solvay":
        return _solvay(table)
    if topic == "count":
        return _count(table, seat, needed(table.state, seat).index(what))
    from scorelight.screens.result import result

    return result(table)


def amend(table: "Table") -> "Flow":
    seat = yield from choose_player(table, ("Change whose answer?",), "Solvay Conference")
    return Go(_solvay) if seat < 0 else Go(_answers, seat, 0)


def source_name(table: "Table", source: str) -> str:
    if source in TILE_NAMES:
        return tile_name(table.state.gold.sides, TILE_NAMES.index(source))
    return _SOURCES.get(source) or capital(source)


def _marks(table: "Table") -> "Flow":
    from scorelight.seti.info import gold_rows

    unnamed = UNDISCOVERED in table.state.aliens.species
    footer = "#:OK 5:Fix 6:Species?" if unnamed else "Right?  #:Yes  5:Fix"
    page = Page(gold_rows(table), footer, "#56")
    page.at_table = True
    key = yield page
    if key == "#":
        table.enter("confirm_marks")
        return None
    from scorelight.seti.corrections import gold_mark, species

    return Go(gold_mark if key == "5" else species)


def _solvay(table: "Table") -> "Flow":
    title = ("Who has the Solvay", "Conference card?")
    table.enter(
        "give_solvay", (yield from choose_player(table, title, "Nobody", table.state.rival))
    )
    return None


def _ask_count(table: "Table", seat: int, what: int, back: bool) -> "Asking":
    game: Seti = table.state
    counts = needed(game, seat)
    before = game.counts.get((seat, what))
    place = counts.index(what)
    if before is not None:
        aside = "was %d" % before
    elif place:
        aside = "last: %d" % game.counts[seat, counts[place - 1]]
    else:
        aside = ""
    title = spread("%s %d/%d" % (table.names[seat], place + 1, len(counts)), aside)
    return ask_number([title] + question(what), most(what), back=back)


def _count(table: "Table", seat: int, place: int) -> "Flow":
    game: Seti = table.state
    counts = needed(game, seat)
    number = yield from _ask_count(table, seat, counts[place], back=True)
    if number == NO_NUMBER:
        table.paused = not place
        return Swap(_count, seat, place - 1) if place else None
    table.enter("count", seat, counts[place], number)
    stepped_back = place + 1 < len(counts) and (seat, counts[place + 1]) in game.counts
    return Swap(_count, seat, place + 1) if stepped_back else None


def _answers(table: "Table", seat: int, start: int) -> "Flow":
    game: Seti = table.state
    counts = [what for what in needed(game, seat) if (seat, what) in game.counts]
    shown = dict(zip("1234", counts[start:]))
    labels = {
        key: "%s: %d" % (capital(short_name(what)), game.counts[seat, what])
        for key, what in shown.items()
    }
    page = list_page(() if labels else ("No answers yet",), labels, "#:More  *:Back")
    page.keys += "#"
    key = yield page
    if key == "#":
        return Swap(_answers, seat, start + 4 if start + 4 < len(counts) else 0)
    table.enter(
        "count", seat, shown[key], (yield from _ask_count(table, seat, shown[key], back=False))
    )
    return None
