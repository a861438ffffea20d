"""A sheet's actions, a round's points, joining and leaving, and changing earlier entries."""

from rules.entry import NOBODY, TOP_SCORE
from rules.sheet.game import SheetGame
from scorelight.ui.choice import Choice
from scorelight.ui.form import Field, Form, number
from scorelight.ui.page import Complaint, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rules.sheet.sheet import Action
    from scorelight.games.sheet.board import SheetBoard
    from scorelight.ui.page import Page, Step, Then


def act(game: "SheetBoard", at: int) -> Choice:
    action = game.sheet.actions[at]

    def then(seat: int) -> "Step":
        if action.award:
            return game.enter(SheetGame.award(seat, at))
        return _Count(
            game.names[seat], action, lambda count: game.enter(SheetGame.act(seat, at, count))
        )

    return game.begin(action.name, action.name + ": who?", then, "Nobody" * action.nobody)


class _Count(Form):
    def __init__(self, who: str, action: "Action", then: "Callable[[int], Step]") -> None:
        field = Field(action.asks or "How many", 1, len(action.points))
        super().__init__("%s: %s" % (who, action.name), (field,), lambda values: then(values[0]))
        self._points = action.points

    def working(self, value: int) -> str:
        return "%d scores %d" % (value, self._points[value - 1])


def score_round(
    game: "SheetBoard", enter: "Callable[..., Step]", before: "Sequence[tuple[int, int]]" = ()
) -> Form:
    """`before` has the points of a round that is being changed."""
    seats = [seat for seat, _ in before] or list(game.seats())

    def ended(points: list[int], ender: int) -> "Step":
        entries = [SheetGame.round_score(seat, each) for seat, each in zip(seats, points)]
        return enter(*(entries + [SheetGame.end_round(ender)]))

    def typed(points: list[int]) -> "Step":
        if not game.sheet.ender_doubles:
            return ended(points, NOBODY)
        page = game.ask_player("Who ended the round?", lambda ender: ended(points, ender))
        page.rows = [
            (key, name, str(points[seats.index(int(key) - 1)]))
            for key, name, _ in page.rows
            if int(key) - 1 in seats
        ]
        return page

    values = dict(before)
    likely = game.state.likely_gain
    fields = [
        Field(game.names[seat], -TOP_SCORE, TOP_SCORE, values.get(seat), "", likely)
        for seat in seats
    ]
    form = Form("That round" if before else "Round %d" % (game.state.rounds + 1), fields, typed)
    form.doing = "Round"
    return form


def join_or_leave(game: "SheetBoard") -> Choice:
    from scorelight.screens.players import ask_colour

    state, setup = game.state, game.setup

    def joined(colour: int, score: int) -> "Step":
        seat = state.players
        setup.colours[seat:], setup.names[seat:] = [colour], [""]
        game.save_setup()
        return game.enter(SheetGame.join(seat, score))

    def score(colour: int) -> "Step":
        field = Field("Starts on", -TOP_SCORE, TOP_SCORE, game.sheet.start)
        return number("The new player", field, lambda score: joined(colour, score))

    def join() -> "Step":
        if state.players == game.sheet.most_players:
            raise Complaint("All %d keys are taken" % state.players)
        return ask_colour("Their colour?", score, setup.colours[: state.players])

    def leave() -> "Step":
        return game.ask_player("Who leaves?", lambda seat: game.enter(SheetGame.leave(seat)))

    def come_back() -> "Step":
        page = Choice("Who comes back?")
        for seat in gone:
            back = given(lambda seat: game.enter(SheetGame.join(seat, 0)), seat)
            page.add(
                str(seat + 1), game.names[seat], back, str(state.scores[seat]), game.colours[seat]
            )
        return page

    gone = [seat for seat in range(state.players) if seat not in state.seats]
    page = Choice("Players").add("1", "Someone joins", join).add("2", "Someone leaves", leave)
    page.doing = "Join or leave"
    return page.add("3", "Someone comes back", come_back) if gone else page


def corrections(game: "SheetBoard", amend: "Then") -> Choice:
    state, sheet = game.state, game.sheet
    page = Choice("Correct what?")
    if not state.over:
        page.add("1", "Join or leave", lambda: join_or_leave(game))
    elif sheet.track or sheet.rounds:
        page.add("2", "Play is not over", lambda: game.enter(SheetGame.play_again()))
    return page.add("3", "Final scoring", amend) if state.over and sheet.rows else page


def edits(game: "SheetBoard", index: int, amend: "Then") -> "list[tuple[str, Then]]":
    from scorelight.screens.edits import Editor

    editor = Editor(game, index)
    name, fields = editor.name, editor.fields

    def count() -> "Page":
        return _Count(
            game.names[fields[0]], game.sheet.actions[fields[1]], lambda n: editor.with_field(2, n)
        )

    if name == "gain":
        return editor.of_a_gain()
    if name == "act":
        return [editor.edit("count", count), editor.player()]
    if name == "award":
        return [editor.player("player", "Nobody" * game.sheet.actions[fields[1]].nobody)]
    if name == "end_round":
        return [
            editor.edit(
                "round", lambda: score_round(game, editor.replace, game.state.round_at(index))
            )
        ]
    if name in ("count", "score_row"):
        return [("Change an answer", amend)]
    return [("Join or leave", lambda: join_or_leave(game))] if name in ("join", "leave") else []
