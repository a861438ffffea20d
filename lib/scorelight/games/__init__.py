"""Each game's pages and words. Only the one on the table is ever imported."""

from scorelight.store.setup import MARINE, SETI

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scorelight.screens.game import Game
    from scorelight.screens.host import Host
    from scorelight.ui.page import Page

    Setups = tuple[Callable[[Host, bytes], Page], Callable[[Host, Any], Page]]

FOLDERS = ("seti", "marine", "sheet")  # saves hold a game's place in this list: add at the end


def load(game: int) -> "type[Game]":
    if game == SETI:
        from scorelight.games.seti.game import SetiGame

        return SetiGame
    if game == MARINE:
        from scorelight.games.marine.game import MarineGame

        return MarineGame
    from scorelight.games.sheet.game import SheetTable

    return SheetTable


def setups_of(game: int) -> "Setups":
    """What opens the set-up for a new table, and for a rematch."""
    if game == SETI:
        from scorelight.games.seti.setup import new_table, same_table
    elif game == MARINE:
        from scorelight.games.marine.setup import new_table, same_table  # type: ignore[assignment]
    else:
        from scorelight.games.sheet.setup import new_table, same_table  # type: ignore[assignment]

    return new_table, same_table
