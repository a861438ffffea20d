"""SETI's words for each kind of entry."""

from rules.entry import NOBODY
from rules.seti import printed
from scorelight.games.seti.names import MILESTONES, SIDES, SPACES, SPECIES, TILES
from scorelight.screens.game import NUMBER, WHO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.seti.board import SetiBoard
    from scorelight.screens.game import Words


def _gold(game: "SetiBoard", index: int, seat: int, tile: int, place: int = -1) -> str:
    deed = "marked" if place < 0 else "set on" if place else "taken off"
    return "%s %s %s" % (game.names[seat], deed, game.tile_name(tile))


def _count(game: "SetiBoard", index: int, seat: int, what: int, number: int) -> str:
    from scorelight.games.seti.counts import label

    return "%s: %s %d" % (game.names[seat], label(what), number)


def _turn_of(game: "SetiBoard", index: int, seat: int) -> str:
    return "Different turns" if seat == NOBODY else "It was %s's turn" % game.names[seat]


WORDS: "Words" = {
    "end_turn": ("Turn over",),
    "pass_turn": ("%s passed", WHO),
    "trace": ("%s: %s", WHO, SPACES),
    "send_message": ("%s sent a message", WHO),
    "remind": ("%s: reminder +%d", WHO, printed.FUTURESPAN_LEADS),
    "push_reminder": ("Reminder pushed +3",),
    "turn_of": _turn_of,
    "turn_ended_after": ("Turn's end placed", None),
    "mark_gold": _gold,
    "move_neutral": ("Neutral to %s", SPACES),
    "name_species": ("%s: %s", SIDES, SPECIES),
    "acknowledge": ("%s: %s done", WHO, MILESTONES),
    "take_reward": ("%s took %s", WHO, ("a reward", "the 8 points")),
    "skip_milestone": ("No milestone",),
    "review": ("Board %s", ("left as it is", "put right")),
    "confirm_marks": ("Gold marks are right",),
    "give_solvay": ("%s has Solvay", WHO),
    "count": _count,
    "recount": ("%s", ("Counts kept", "Counting again")),
    "set_round": ("Round set to %d", NUMBER),
    "set_space": ("Set %s %s", SPACES, ("empty", "full")),
    "set_markers": ("On %d: %d neutral", printed.NEUTRAL_MILESTONES, NUMBER),
    "set_gold": _gold,
    "set_milestone": ("Set %s on %d", None, MILESTONES, NUMBER),
    "drop_message": ("%s: message %d off", WHO, NUMBER),
    "set_reminder": ("%s: reminder on %d", WHO, NUMBER),
    "set_side": lambda game, index, tile, side: "Gold side: " + TILES[tile][side],
    "set_expansion": ("%s", ("Base game", "With organizations", "Expansion species")),
    "set_relay": ("%s: Mission Relay", WHO),
}
