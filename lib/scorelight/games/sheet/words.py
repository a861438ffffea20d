"""A sheet's words for each kind of entry."""

from scorelight.screens.game import WHO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.sheet.board import SheetBoard
    from scorelight.screens.game import Words


def _act(game: "SheetBoard", index: int, seat: int, action: int, count: int) -> str:
    name = game.sheet.actions[action].name
    return "%s: %s %d, %+d" % (game.names[seat], name, count, game.state.payout(index)[0][1])


def _award(game: "SheetBoard", index: int, seat: int, action: int) -> str:
    return "%s: %s" % (game.name(seat), game.sheet.actions[action].name)


def _round(game: "SheetBoard", index: int, ender: int) -> str:
    return "Round " + " ".join(["%+d" % points for _, points in game.state.payout(index)])


def _count(game: "SheetBoard", index: int, seat: int, what: int, number: int) -> str:
    return "%s: %s %d" % (game.names[seat], game.count_label(what), number)


def _row(game: "SheetBoard", index: int, row: int, counts: int) -> str:
    return game.sheet.rows[row].name + (" is scored" if counts else " is not scored")


WORDS: "Words" = {
    "act": _act,
    "award": _award,
    "round_score": ("%s's round", WHO),
    "end_round": _round,
    "play_on": ("Playing on",),
    "name_winner": ("%s won", WHO),
    "join": ("%s joined", WHO),
    "leave": ("%s left", WHO),
    "score_row": _row,
    "play_again": ("Play goes on",),
    "count": _count,
    "recount": ("%s", ("Counts kept", "Counting again")),
}
