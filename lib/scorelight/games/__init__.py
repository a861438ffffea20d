"""Each game's pages and words. Only the one on the table is ever imported."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from scorelight.screens.game import Game
    from scorelight.screens.host import Host
    from scorelight.store.journal import Journal
    from scorelight.store.setup import Setup
    from scorelight.ui.page import Page

    class SetupModule(Protocol):
        def new_table(self, host: Host, sheet: bytes) -> Page: ...
        def same_table(self, host: Host, game: Game) -> Page: ...


# Each has `game.GAME` and `setup`. Saves hold a game's place in this list: add at the end.
FOLDERS = ("seti", "marine", "sheet")


def load(journal: "Journal", setup: "Setup") -> "Game":
    module = __import__("scorelight.games.%s.game" % FOLDERS[setup.game], None, None, ("GAME",))
    game: Game = module.GAME(journal, setup)
    return game


def setup_of(game: int) -> "SetupModule":
    name = "scorelight.games.%s.setup" % FOLDERS[game]
    module: SetupModule = __import__(name, None, None, ("new_table",))
    return module
