"""The end of a sheet's game: whether it is over, its rows as forms, and the tie-breaks."""

from rules.entry import NOBODY, TOP_SCORE
from rules.sheet.game import SheetGame
from rules.sheet.scoring import best_sets
from scorelight.screens.tally import Tally
from scorelight.ui.choice import Choice
from scorelight.ui.choice import prompt as new_prompt
from scorelight.ui.form import Field
from scorelight.ui.page import Complaint, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.sheet.board import SheetBoard
    from scorelight.ui.page import Step

_LIKELY = 99


def _row_of(state: SheetGame, what: int) -> int:
    """NOBODY for a tie-break's own count."""
    rows = [at for at, row in enumerate(state.sheet.rows) if what in row.counts]
    return rows[0] if rows else NOBODY


def _arithmetic(state: SheetGame, seat: int, at: int) -> str:
    row, counts = state.sheet.rows[at], state.row_counts(seat, at)
    if not counts:
        return ""
    own, prize = state.row_points(seat, at)
    if row.kinds:
        kinds = best_sets(row, counts)
        parts = [count * count for count in kinds] + [row.set_points * min(kinds)]
        return "%s = %d" % ("+".join([str(part) for part in parts if part]) or "0", own)
    if row.majority:
        return (
            "%d + %d = %d" % (own, prize, own + prize)
            if row.each
            else "%d: %d" % (counts[0], prize)
        )
    if row.thresholds:
        return "%d: %d" % (counts[0], own)
    if row.per > 1:
        return "%d / %d%s = %d" % (
            counts[0],
            row.per,
            "" if row.each == 1 else " x %d" % row.each,
            own,
        )
    return str(own) if row.each == 1 else "%d x %d = %d" % (counts[0], row.each, own)


def working(game: "SheetBoard", sources: list[tuple[str, int]], seat: int) -> list[tuple[str, str]]:
    track = sources[0][1]
    rows = (
        [("Track" if game.sheet.track else "Other points", str(track))]
        if track or game.sheet.track
        else []
    )
    return rows + [
        (game.sheet.rows[int(at)].name, _arithmetic(game.state, seat, int(at)))
        for at, _ in sources[1:]
    ]


class _SheetTally(Tally):
    game: "SheetBoard"
    state: SheetGame

    def field(self, seat: int, what: int) -> Field:
        label, at = self.game.count_label(what), _row_of(self.state, what)
        if at == NOBODY:
            hints = [tie.hint for tie in self.state.sheet.ties if tie.count == what]
            return Field(label, 0, TOP_SCORE, None, hints[0], _LIKELY)
        row = self.state.sheet.rows[at]
        return Field(label, row.least, row.most, None, row.hint, _LIKELY)

    def working(self, seat: int, what: int) -> str:
        state, at = self.state, _row_of(self.state, what)
        if at == NOBODY:
            return ""
        row = state.sheet.rows[at]
        if row.majority and None in [state.counted(each, what) for each in state.seats]:
            return "The most gets a prize"
        if row.thresholds or (row.majority and not row.each):
            return "Scores %d" % sum(state.row_points(seat, at))
        said = _arithmetic(state, seat, at)
        return said if " " in said else ""

    def total(self, seat: int) -> int:
        return sum([points for _, points in self.state.sources(seat)])

    def check(self, seat: int, what: int, value: int) -> None:
        state, at = self.state, _row_of(self.state, what)
        most = at != NOBODY and state.sheet.rows[at].in_all
        others = sum([state.counted(each, what) or 0 for each in state.seats if each != seat])
        if most and others + value > most:
            raise Complaint("Only %d in the game" % most)


def prompt(game: "SheetBoard", topic: str, seat: int, what: int) -> Choice:
    if topic == "target":
        return _target(game, seat)
    if topic == "winner":
        page = new_prompt("Who won?", "More than one is on %d." % (game.sheet.target or 0))
        page.opens = lambda: _winner(game)
        return page.add("7", "Say who", page.opens)
    if topic == "optional":
        return _optional(
            game, what, new_prompt(game.sheet.rows[what].name, "Is it scored in this game?")
        )
    tally = _SheetTally(game, game.state)
    if topic == "recount":
        return tally.recount_prompt()
    if topic == "count":
        return tally.prompt(seat, what)
    page = new_prompt("Level for the win", "%s: %s?" % (game.names[seat], game.count_label(what)))
    page.opens = lambda: tally.one(seat, what, ": tie-break")
    return page.add("7", "Go on", page.opens)


def amend(game: "SheetBoard") -> "Step":
    state, rows = game.state, game.sheet.rows
    if not rows:
        page = Choice("Nothing was tallied", "Points still go in on the players' keys.")
        return page.add("7", "Play is not over", lambda: game.enter(SheetGame.play_again()))

    def optional() -> "Step":
        from scorelight.ui.paged import paged

        def row(place: int) -> tuple[str, str]:
            return rows[places[place]].name, "yes" if state.scored_rows.get(places[place]) else "no"

        return paged(
            "Is it scored?",
            len(places),
            row,
            lambda at: _optional(game, places[at], Choice(row(at)[0])),
        )

    def then(seat: int) -> "Step":
        if seat == NOBODY:
            return optional()
        counts = list(state.needed(seat)) + [tie.count for tie in game.sheet.ties]
        return _SheetTally(game, state).amend(seat, counts)

    places = [at for at, row in enumerate(rows) if row.optional]
    return game.ask_player("Change whose answer?", then, "What is scored" * bool(places))


def _target(game: "SheetBoard", seat: int) -> Choice:
    sheet = game.sheet
    reminder = sheet.reminder or (
        "" if sheet.at_once or sheet.rounds else "Finish the round first."
    )
    page = new_prompt(
        "%s is on %d" % (game.names[seat], game.state.scores[seat]),
        *[each for each in (reminder,) if each],
    )
    page.add("7", "The game is over", lambda: game.enter(SheetGame.end_game()))
    return page.add("8", "Play on", lambda: game.enter(SheetGame.play_on()))


def _winner(game: "SheetBoard") -> Choice:
    page = Choice("Who won?")
    for seat in game.state.ended_on:
        won = given(lambda seat: game.enter(SheetGame.name_winner(seat)), seat)
        page.add(
            str(seat + 1), game.names[seat], won, str(game.state.scores[seat]), game.colours[seat]
        )
    return page


def _optional(game: "SheetBoard", row: int, page: Choice) -> Choice:
    return page.each(("Yes", "No"), lambda no: game.enter(SheetGame.score_row(row, 1 - no)), 7)
