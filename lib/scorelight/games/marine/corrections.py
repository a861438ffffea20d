"""Setting by hand what the device tracks in Marine, calling its events, and changing entries."""

from rules.entry import TOP_SCORE
from rules.marine import printed
from rules.marine.game import EXTINCTION, Marine
from scorelight.games.marine import actions
from scorelight.games.marine.names import ELEMENTS, EVENTS
from scorelight.games.marine.ranking import ask_tile
from scorelight.ui.choice import Choice
from scorelight.ui.form import Field, number
from scorelight.ui.page import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Page, Step, Then


def corrections(game: "MarineBoard") -> Choice:
    def retrieved(seat: int) -> "Step":
        return game.enter(Marine.retrieve(seat, not game.state.has_retrieved(seat)))

    def pairs() -> "Step":
        from scorelight.games.marine.setup import ask_pairs

        return ask_pairs(lambda partner: game.enter(Marine.set_partner(partner)))

    page = Choice("Correct what?").add("1", "Special pawn", lambda: pawn(game))
    page.add("2", "Retrieved", lambda: game.ask_player("Whose cube changes side?", retrieved))
    page.add("3", "Events", lambda: call_event(game)).add(
        "4", "Bonus table", lambda: _bonus_table(game)
    )
    return page.add("5", "Pairs", pairs) if game.state.players == 4 else page


def call_event(game: "MarineBoard") -> Choice:
    asteroid = game.state.asteroid
    page = Choice("").add("1", "End play: final scoring", lambda: game.enter(Marine.end_game()))
    page.each(EVENTS[EXTINCTION:], lambda at: game.enter(Marine.start_event(EXTINCTION + at)), 2)
    label = "The Asteroid is not taken" if asteroid else "The Asteroid is taken"
    return page.add("5", label, lambda: game.enter(Marine.take_asteroid(not asteroid)))


def pawn(game: "MarineBoard") -> Choice:
    def target(element: int, owner: int) -> "Step":
        field = Field("Its target", 1, TOP_SCORE, game.state.pawn(element)[1], "", 40)
        title = "%s: %s" % (ELEMENTS[element], game.name(owner))
        return number(
            title, field, lambda target: game.enter(Marine.set_pawn(owner, element, target))
        )

    def owner(element: int) -> "Step":
        return game.ask_player(
            ELEMENTS[element] + ": who has it?", lambda seat: target(element, seat), "Nobody"
        )

    page = Choice("Which special pawn?").each(ELEMENTS, owner)
    page.doing = "Special pawn"
    return page


def _bonus_table(game: "MarineBoard") -> Choice:
    first = len(printed.BONUS_POINTS) + 1

    def ask(place: int) -> "Step":
        return actions.ask_board(
            game, first + place, lambda points: Go("%d pays %d" % (first + place, points))
        )

    counts = range(first, printed.MOST_VENTS + 1)
    return Choice("Which count?").each(
        ["%d: %s" % (n, actions.bonus_for(game, n) or "?") for n in counts], ask
    )


def edits(game: "MarineBoard", index: int) -> "list[tuple[str, Then]]":
    from scorelight.screens.edits import Editor

    editor = Editor(game, index)
    name, fields = editor.name, editor.fields
    kind, title = game.state.kind(game.state.entries[index]), game.describe(index)

    def count() -> "Page":
        field = actions.bonus_count() if name == "bonus" else actions.vent_count()
        return actions.BonusForm(
            game, title, field, lambda *paid: editor.replace(kind(fields[0], *paid))
        )

    def counts() -> "Page":
        return actions.DominationForm(
            title, lambda both: editor.replace(kind(*(fields[:2] + both)))
        )

    if name == "gain":
        return editor.of_a_gain()
    if name in ("evolve", "final_tile"):
        return [
            editor.edit(
                "tile",
                lambda: ask_tile(
                    game, "Which terrain was it?", lambda *tile: editor.replace(kind(*tile))
                ),
            )
        ]
    if name in ("bonus", "survive"):
        return [editor.edit("count", count), editor.player("animal")]
    if name == "dominate":
        return [
            editor.edit("counts", counts),
            editor.player("animal"),
            editor.choice(1, "element", ELEMENTS),
        ]
    if name == "set_pawn":
        return [editor.number(2, "target", 1, TOP_SCORE, 40), editor.player("animal", "Nobody")]
    if name == "retrieve" and fields[1]:
        return [editor.player("animal")]
    if name in ("end_event", "set_partner"):
        return [("Set something by hand", lambda: corrections(game))]
    return []
