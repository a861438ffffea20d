"""The events that the device calls. Answers are on 5-9, and `#` is none of them."""

from rules.marine import printed
from rules.marine.game import EXTINCTION, RESEED, SURVIVAL, Marine
from scorelight.ui.choice import prompt as new_prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.choice import Choice
    from scorelight.ui.form import Form
    from scorelight.ui.page import Step


def prompt(game: "MarineBoard", topic: str) -> "Choice":
    if topic == "reseed":
        return _reseed(game)
    page = _extinction(game) if topic == "extinction" else _survival(game)
    if game.state.over:
        page.title = "Last " + page.title
    return page


def _extinction(game: "MarineBoard") -> "Choice":
    def check() -> "Step":
        from scorelight.games.marine.tile_check import check

        return check(game)

    text = "Box species with no matching element on their tile. Repeat until none is endangered."
    page = new_prompt("Extinction", text)
    page.add("5", "Done", lambda: game.enter(Marine.end_event(EXTINCTION)))
    return page.add("6", "Check a tile", check)


def _survival(game: "MarineBoard") -> "Choice":
    state = game.state

    def tiles(seat: int, *before: int) -> "Form":
        from scorelight.games.marine.actions import BonusForm, vent_count

        def pay(count: int, from_board: int) -> "Step":
            return game.enter(*(before + (Marine.survive(seat, count, from_board),)))

        form = BonusForm(game, game.names[seat] + ": Survival", vent_count(), pay)
        form.waits = True
        return form

    def were_vent_tiles() -> "Step":
        form = tiles(fields[0], Marine.strike(state.length - 1))
        form.fields[0].value = fields[1]
        return form

    name, fields = state.read(state.length - 1)
    page = new_prompt("Survival", "Most species on vents:")
    page.add("5", "One animal has", lambda: game.ask_player("Most species on vents", tiles))
    page.add("6", "A tie, or nobody", lambda: game.enter(Marine.end_event(SURVIVAL)))
    if name == "gain" and 0 < fields[1] <= printed.MOST_VENTS:  # perhaps meant as the answer
        page.add("7", "That %d was vent tiles" % fields[1], were_vent_tiles)
    return page


def _reseed(game: "MarineBoard") -> "Choice":
    def steps() -> "Step":
        from scorelight.games.marine.reseed import walk

        return walk(game)

    page = new_prompt("Reseed", "Round %d is over." % game.state.round)
    if game.session.journal.bookmark:
        page.opens = steps
    page.add("5", "Done", lambda: game.enter(Marine.end_event(RESEED)))
    return page.add("6", "Show the 9 steps", steps)
