"""Marine's words for each kind of entry."""

from rules.marine.game import SURVIVAL
from scorelight.games.marine.names import ELEMENTS, EVENTS, TERRAINS
from scorelight.screens.game import NUMBER, WHO
from scorelight.ui.page import KEYS, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.game import Payout
    from scorelight.games.marine.board import MarineBoard
    from scorelight.screens.game import Words

_ICONS = ("Card: no event", "Card: Extinction", "Card: Survival", "Card: both events")


def payout_words(payout: "Payout") -> str:
    return " ".join(["%s+%d" % (cap(KEYS[seat]), points) for seat, points in payout if points])


def _tile(game: "MarineBoard", index: int, terrain: int, *ranks: int) -> str:
    return "%s %s" % (TERRAINS[terrain], payout_words(game.state.payout(index)) or "empty")


def _bonus(game: "MarineBoard", index: int, seat: int, count: int, from_board: int) -> str:
    source = "bonus" if game.state.read(index)[0] == "bonus" else "Survival"
    return "%s %s +%d" % (game.names[seat], source, game.state.payout(index)[0][1])


def _dominate(
    game: "MarineBoard", index: int, seat: int, element: int, copies: int, tiles: int
) -> str:
    return "%s: %s %d" % (game.names[seat], ELEMENTS[element], copies * tiles)


WORDS: "Words" = {
    "evolve": _tile,
    "deal": lambda game, index, extinction, survival: _ICONS[extinction + 2 * survival],
    "take_asteroid": ("Asteroid %s", ("not taken", "taken")),
    "bonus": _bonus,
    "retrieve": ("%s %s", WHO, ("not retrieved", "retrieved")),
    "dominate": _dominate,
    "start_event": ("%s called", EVENTS),
    "end_event": lambda game, index, event: (
        "Survival: nobody" if event == SURVIVAL else EVENTS[event] + " done"
    ),
    "survive": _bonus,
    "set_elements": ("%s: elements set", WHO),
    "set_carnivore": ("%s: Carnivore", WHO),
    "final_tile": _tile,
    "finish_tiles": ("%s", ("Back to the tiles", "All tiles scored")),
    "confirm_pawns": ("The pawns are right",),
    "set_pawn": ("%s: %s %d", WHO, ELEMENTS, NUMBER),
    "set_partner": ("Pairs changed", None),
}
