"""Setting up a game of Marine. See `contract.Setup`."""

from rules.entry import NOBODY
from rules.marine import SETUP
from scorelight.marine import ANIMALS
from scorelight.preferences import piece_colours
from scorelight.screens.ask import choose
from scorelight.screens.new_game import pick_pieces, seats, start_page
from scorelight.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.contract import Flow
    from scorelight.table import Table


def new_table(table: "Table", game: int) -> "Flow":
    animals = yield from pick_pieces(
        "Which animals play?", ANIMALS, piece_colours(table.journal, game), 2, sorted
    )
    partner = 0
    if len(animals) == 4:
        labels = ["Four players"] + [
            "%s with %s" % (ANIMALS[0][:4], name[:4]) for name in ANIMALS[1:]
        ]
        partner = yield from choose((), labels, footer="2-4: two animals each")
    return (yield from _confirm(table, game, animals, partner or NOBODY))


def same_table(table: "Table") -> "Flow":
    return _confirm(table, table.game, table.state.pieces, table.state.partner)


def _confirm(table: "Table", game: int, animals: "Sequence[int]", partner: int) -> "Flow":
    if partner == NOBODY:
        rows = wrap(", ".join([ANIMALS[animal] for animal in animals]))
    else:
        rivals = [ANIMALS[animal][:4] for animal in animals[1:] if animal != partner]
        rows = [
            "%s and %s" % (ANIMALS[0][:4], ANIMALS[partner][:4]),
            "against",
            " and ".join(rivals),
        ]
    yield start_page(table, rows)
    table.start(game, SETUP, seats(animals) + [partner])
    return None
