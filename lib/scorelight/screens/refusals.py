"""Words for what the rules and the journal refuse."""

from scorelight.ui.page import cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.entry import Refused

REASONS = {
    "out_of_range": "That cannot be",
    "bad_table": "That table cannot be",
    "no_player": "There is no such player",
    "no_points": "That is no points",
    "not_strikable": "That is struck already",
    "too_low": "No score goes below %d",
    "too_high": "Scores stop at %d",
    "over": "Play is over",
    "answer_first": "Answer the prompt first",
    "not_asked": "That is not due now",
    "no_undo": "Nothing to undo",
    "no_redo": "Nothing to redo",
    "not_saved": "NOT SAVED: try again",
    "read_only": "Cannot save: unplug me",
    "journal_full": "The journal is full",
    "play_limit": "Full: end the game, " + cap("041"),
    "final_limit": "Full: undo something",
    # SETI
    "passed": "They have passed already",
    "space_full": "That space is full",
    "tile_closed": "That tile is taken",
    "rival_first": "Rival: first value only",
    "rival_busy": "The rival has one waiting",
    "rival_done": "The rival has had all 3",
    "species_known": "That one is already found",
    "no_species": "Name the species first",
    "no_cards": "No card is left to play",
    "no_message": "No message is there",
    "reward_taken": "That reward is gone",
    "no_reminder": "No reminder is set",
    "pushed": "Only one push a round",
    "set_by_hand": "Set it by hand: " + cap("03"),
    # Marine
    "not_above": "%d is not above %d",
    "scoring_begun": "Undo final scoring first",
    # Score sheets
    "holds_it": "They have it already",
    "last_player": "One player must stay",
}


def reason(refusal: "Refused") -> str:
    name = refusal.args[0]
    if name == "no_choice":
        return cap(refusal.args[1]) + " is no choice here"
    return REASONS[name] % refusal.args[1:]
