"""Final scoring: every tile, terrain by terrain, then the special pawns.

1-4 begin a tile    9 next terrain    5 an empty tile    6 more    * undo    0 menu
"""

from rules.marine.game import ALL_TILES_DONE
from scorelight.marine.info import pawn_rows
from scorelight.marine.ranking import rank_rest, tile_page
from scorelight.marine.words import short_terrain
from scorelight.page import Go, Page
from scorelight.screens.ask import branch, choose
from scorelight.screens.home import table_key
from scorelight.screens.scores import echo, label
from scorelight.text import pair, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.marine.game import Marine
    from scorelight.contract import Choices, Flow
    from scorelight.table import Table


def prompt(table: "Table", topic: str) -> "Flow":
    if topic == "result":
        from scorelight.screens.result import result

        return result(table)
    return _tiles(table) if topic == "tiles" else _pawns(table)


def amend(table: "Table") -> "Flow":
    from scorelight.marine.corrections import pawn

    choices: Choices = {
        "1": ("Go to a terrain", Go(_terrains)),
        "2": ("Take back a tile", Go(_scored_tiles)),
        "3": ("Set a special pawn", Go(pawn)),
    }
    return branch(("Final scoring",), choices)


def _tiles(table: "Table") -> "Flow":
    game: Marine = table.state
    terrain = game.terrain
    aside = "%d done" % game.tiles_done[terrain]
    following = short_terrain(terrain + 1) if terrain + 1 < ALL_TILES_DONE else "Pawns"
    if table.undid:
        line, footer = label(table, *table.entry(game.length)), "Undone. 0 1:Redo"
    else:
        line = echo(table) if table.last[0] in ("final_tile", "strike") else "Who has most species?"
        footer = spread("9:On to " + following, "6:More")
    key = yield tile_page(table, terrain, aside, line, footer, table.keys + "5690*")
    if key == "*":
        table.undo()
        table.paused = not game.over or any(game.pending)
    elif key == "9":
        table.enter("go_to_terrain", terrain + 1)
    elif key in "60":
        return Go(_more) if key == "6" else table_key(table, key)
    else:
        ranks = [0] * 4 if key == "5" else (yield from rank_rest(table, terrain, aside, key))
        table.enter("final_tile", terrain, *ranks)
    return None


def _more(table: "Table") -> "Flow":
    choice = yield from choose(
        (), ("Go to a terrain", "Take back a tile", "Plus or minus", "Count an empty tile")
    )
    if choice < 2:
        return Go(_scored_tiles if choice else _terrains)
    if choice == 2:
        table.paused = True
    else:
        table.enter("final_tile", table.state.terrain, 0, 0, 0, 0)
    return None


def _terrains(table: "Table") -> "Flow":
    done = table.state.tiles_done
    keys = "12345678"
    cells = ["%s %s x%d" % (key, short_terrain(at), done[at]) for at, key in enumerate(keys)]
    key = yield Page(
        [pair(cells[row], cells[row + 4]) for row in range(4)], "Tiles done. Go to?", keys
    )
    table.enter("go_to_terrain", keys.index(key))
    return None


def _scored_tiles(table: "Table") -> "Flow":
    from scorelight.screens.history import history

    return history(
        table,
        0,
        [index for index in range(table.state.length) if table.entry(index)[0] == "final_tile"],
    )


def _pawns(table: "Table") -> "Flow":
    page = Page(pawn_rows(table, "Special pawns right?"), "#:Yes 5:Fix 6:Tiles", "56#")
    page.at_table = True
    key = yield page
    if key == "#":
        table.enter("confirm_pawns")
        return None
    from scorelight.marine.corrections import pawn

    return Go(pawn if key == "5" else _terrains)
