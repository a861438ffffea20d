"""The gold tiles with their markers, and how far each player is from a milestone."""

from rules.seti.gold import TILES
from scorelight.games.seti.names import MILESTONES
from scorelight.ui.choice import Choice
from scorelight.ui.page import KEYS, Swap, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.page import Row


def marks(game: "SetiBoard") -> "list[Row]":
    """Each tile, and the keys of the players on it, from its best value down."""
    gold = game.state.gold
    rows = []
    for tile in TILES:
        markers = sorted([(place, seat) for seat, place in enumerate(gold.places[tile]) if place])
        said = [cap(KEYS[seat]) + str(gold.value(tile, place)) for place, seat in markers]
        joint = " " if len(markers) < 3 else ""
        name = game.tile_name(tile)
        rows.append(
            ("", name if len(markers) < 4 else name.split(" ")[0], joint.join(said) or "none")
        )
    return rows


def gold_tiles(game: "SetiBoard") -> Choice:
    page = Choice("Gold: player and value")
    page.rows = marks(game)
    return page.hint("#", "Milestones", lambda: Swap(_milestones(game)))


def _milestones(game: "SetiBoard") -> Choice:
    state = game.state
    page = Choice("Next milestones")
    for seat, name in enumerate(game.names):
        coming = [each for _, each in state.pending() if each[2] == seat]
        coming += [each for each in state.track.ahead[seat] if not each[1] or state.can_act(each)]
        words = "none left"
        if coming:
            value, kind, _ = coming[0]
            distance = value - state.scores[seat]
            words = (
                "%d to %s" % (distance, MILESTONES[kind])
                if distance > 0
                else MILESTONES[kind] + " is due"
            )
        page.rows.append(("", name, words))
    return page.hint("#", "Gold tiles", lambda: Swap(gold_tiles(game)))
