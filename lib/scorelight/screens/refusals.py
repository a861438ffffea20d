"""Why a press did nothing."""

from scorelight import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.entry import Refused
    from scorelight.contract import Refusals
    from scorelight.page import Page
    from scorelight.table import Table


REASONS = {
    "out_of_range": "That cannot be",
    "bad_table": "That table cannot be",
    "no_points": "That is no points",
    "not_points": "It has no points left",
    "below_zero": "No score goes below 0",
    "above_top": "Scores stop at 999",
    "too_many": "At most %d",
    "too_few": "At least %d",
    "over": "Play is over",
    "answer_first": "Answer prompt first",
    "not_asked": "That is not due now",
    "no_undo": "Nothing to undo",
    "no_redo": "Nothing to redo",
    "not_saved": "NOT SAVED: try again",
    "play_limit": "Full: end game, 0 4 1",
    "final_limit": "Full: undo something",
    "two_players": "It takes two or more",
    "no_players": "Choose a player first",
}


def reason(table: "Table", refusal: "Refused") -> str:
    name = refusal.args[0]
    words: str = REASONS.get(name) or _games_own(table)[name]
    return words % refusal.args[1:]


def unused_key(table: "Table", page: "Page", key: str) -> str:
    if page.at_table and key in "1234":
        return "There is no player " + key
    if page.at_table and key == "#":
        return REASONS["answer_first"]
    return key + " is no choice here"


def _games_own(table: "Table") -> dict[str, str]:
    module: Refusals = games.load(table.game, ".refusals")
    return module.REASONS
