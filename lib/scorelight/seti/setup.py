"""Setting up a game of SETI. See `contract.Setup`."""

from rules.entry import NOBODY
from rules.seti import SETUP
from scorelight.preferences import PALETTE, piece_colours
from scorelight.screens.ask import choose, choose_player, choose_seat, list_page
from scorelight.screens.new_game import pick_pieces, seats, start_page
from scorelight.text import pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from rules.seti.game import Seti
    from scorelight.contract import Asking, Flow
    from scorelight.page import Page
    from scorelight.table import Table


_SIDES = (  # as asked, and in short
    (("Sets of 3 techs", "Tech sets"), ("Pairs of techs", "Tech pairs")),
    (("Each mission", "Missions"), ("Pairs: mission/card", "Miss.pairs")),
    (("Sets of 3 incomes", "Inc. sets"), ("Most credit/energy", "Inc. most")),
    (("Sets of 3 traces", "Traces"), ("Wins with figures", "Wins")),
)


def new_table(table: "Table", game: int) -> "Flow":
    colours = piece_colours(table.journal, game)
    names = [PALETTE[colour][0] for colour in colours]
    pieces = yield from pick_pieces("Colours in seat order", names, colours, 1, list)
    rival = NOBODY
    if len(pieces) == 1:
        others = {str(5 + piece): names[piece] for piece in range(4) if piece not in pieces}
        colour = int((yield list_page(("Solo: rival's colour?",), others))) - 5
        rival = 1 - (yield from choose(("Who goes first?",), ("You", "The rival")))
        pieces.insert(rival, colour)
    organizations = yield from choose(("Space Agencies", "organizations?"), ("No", "Yes"))
    seated = [names[piece] for piece in pieces]
    relay = (yield from _ask_relay(seated, rival)) if organizations else NOBODY
    sides = yield from _ask_sides()
    return (yield from _confirm(table, game, pieces, seated, sides, (rival, organizations, relay)))


def same_table(table: "Table") -> "Flow":
    game: Seti = table.state
    first = yield from choose_player(table, ("Rematch: who starts?",))
    order = [(first + offset) % game.players for offset in range(game.players)]
    rival, relay = [
        NOBODY if seat == NOBODY else order.index(seat) for seat in (game.rival, game.gold.relay)
    ]
    pieces, names = [game.pieces[seat] for seat in order], [table.names[seat] for seat in order]
    return (
        yield from _confirm(
            table,
            table.game,
            pieces,
            names,
            list(game.gold.sides),
            (rival, game.organizations, relay),
        )
    )


def _ask_sides() -> "Generator[Page, str, list[int]]":
    sides = []
    for tile in range(len(_SIDES)):
        title = ("Gold tile %d of 4:" % (tile + 1), "which side is up?")
        sides.append((yield from choose(title, [asked for asked, _ in _SIDES[tile]])))
    return sides


def _ask_relay(names: list[str], rival: int) -> "Asking":
    return choose_seat(("Who is Mission Relay?",), names, {}, "Nobody", rival)


def _confirm(
    table: "Table",
    game: int,
    pieces: list[int],
    names: list[str],
    sides: list[int],
    extras: tuple[int, int, int],
) -> "Flow":
    rival, organizations, relay = extras
    while True:
        short = [_SIDES[tile][side][1] for tile, side in enumerate(sides)]
        change = "5 Change these sides"
        if organizations:
            change = "5 Flip 6 Relay " + ("nobody" if relay == NOBODY else names[relay])
        key = yield start_page(
            table,
            [pair(short[0], short[1]), pair(short[2], short[3]), change],
            "56" if organizations else "5",
        )
        if key == "5":
            sides = yield from _ask_sides()
        elif key == "6":
            relay = yield from _ask_relay(names, rival)
        else:
            table.start(game, SETUP, seats(pieces) + sides + [rival, organizations, relay])
            return None
