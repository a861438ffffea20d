"""The menu, which lists the game's actions under their own keys, and so is the key legend."""

from scorelight.ui.choice import Choice
from scorelight.ui.page import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.game import Game
    from scorelight.screens.host import Host
    from scorelight.ui.page import Step


def menu(host: "Host", game: "Game") -> Choice:
    def redo() -> "Step":
        game.session.redo()
        return Go("Redone: " + game.describe_step(game.state.length))

    def history() -> "Step":
        from scorelight.screens.history import History

        return History(game)

    def correct() -> "Step":
        from scorelight.screens.players import with_players

        return with_players(host, game, game.corrections())

    page = Choice("").add("1", "Redo", redo).add("2", "History", history)
    page.add("3", "Correct", correct).add("4", "More", lambda: _more(host, game))
    for key, name, opens in game.actions():
        page.add(key, name, opens)
    return page


def _more(host: "Host", game: "Game") -> Choice:
    def opened(place: int) -> "Step":
        if place == 0:
            return game.ending()
        if place == 1:
            from scorelight.screens.new_game import new_game

            return new_game(host)
        if place == 2:
            from scorelight.screens.options import options

            return options(host)
        if place == 3:
            from scorelight.screens.about import about

            return about(host)
        from scorelight.screens.standings import standings

        return standings(game)

    labels = (
        game.ENDING,
        "New, parked, past games",
        "Sound and lights",
        "About, drive",
        "Standings",
    )
    return Choice("").each(labels, opened)
