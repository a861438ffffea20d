"""Marine on the scoreboard and the strip, and its words for each entry."""

from rules.entry import NOBODY
from rules.marine.game import ELEMENT, SURVIVAL, Marine
from scorelight.games.marine.names import ANIMALS, ELEMENTS, EVENTS, PIECES, TERRAINS
from scorelight.screens.game import NUMBER, WHO, Game
from scorelight.ui.page import KEYS, cap
from scorelight.ui.palette import dimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Payout
    from rules.result import Result
    from scorelight.ui.lights import Spots

_UNCLAIMED_GLOW = 0x181818
_ASTEROID_GLOW = 0x500800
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


class MarineBoard(Game):
    title = "Marine"
    bgg_id = 262941
    PIECES = PIECES
    ENDING = "Events, end of game"
    TIE_BREAK = "The food chain broke a tie"
    WORDS = {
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
    state: Marine

    def new_state(self, entries: "Sequence[int]") -> Marine:
        return Marine(self.setup.values, entries)

    def piece_name(self, seat: int) -> str:
        return ANIMALS[self.state.animals[seat]]

    def is_ticked(self, seat: int) -> bool:
        return self.state.has_retrieved(seat) and not self.state.over

    def status(self) -> "tuple[Sequence[str], str]":
        state = self.state
        if state.over:
            return (), ""
        if state.length and state.round_began == state.length - 1 and state.next_up != NOBODY:
            return ("Round %d: %s next" % (state.round, self.names[state.next_up]),), ""
        holder = state.survivor()
        round = "Last round" if state.asteroid else "Round %d" % state.round
        if holder == NOBODY:
            return (round,), ""
        return ("%s\t%s has Survival" % (round, cap(KEYS[holder])),), ""

    def spots(self) -> "tuple[Spots, Spots, str]":
        state = self.state
        is_last_round = state.asteroid and not state.over
        glowing = [(score, _ASTEROID_GLOW) for score in range(10, 101, 10) if is_last_round]
        for element in ELEMENT:
            owner, target = state.pawn(element)
            glowing.append(
                (target, _UNCLAIMED_GLOW if owner == NOBODY else dimmed(self.colours[owner], 2))
            )
        question = self.session.question
        is_event = question and question[0] in ("extinction", "survival", "reseed")
        return glowing, [], "5" if is_event else ""

    def markers(self) -> list[int]:
        return (
            self.state.result().totals if self.state.pawns_confirmed else self.state.scores.copy()
        )

    def explain(self, outcome: "Result") -> str:
        if self.state.partner == NOBODY or outcome.tie_broken:
            return super().explain(outcome)
        return "Weaker animals: %d to %d" % (max(outcome.counted), min(outcome.counted))
