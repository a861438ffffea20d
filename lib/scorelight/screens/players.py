"""Changing the players' colours and names in mid-game."""

from scorelight.store.journal import PIECES
from scorelight.ui import palette
from scorelight.ui.choice import Choice
from scorelight.ui.page import KEYS, Go, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.screens.game import Game
    from scorelight.screens.host import Host
    from scorelight.ui.page import Step


def ask_colour(title: str, then: "Callable[[int], Step]", taken: "Sequence[int]" = ()) -> Choice:
    page = Choice(title)
    for colour, name in enumerate(palette.NAMES):
        if colour not in taken:
            page.add(KEYS[colour], name, given(then, colour), "", palette.LIGHTS[colour])
    return page


def with_players(host: "Host", game: "Game", corrections: Choice) -> Choice:
    def players() -> "Step":
        page = Choice("Players").add("1", "Names", lambda: game.ask_player("Whose name?", rename))
        return page.add("2", "Colours", lambda: recolour(game))

    def rename(seat: int) -> "Step":
        from scorelight.screens.names import ask_name

        def named(name: str) -> "Step":
            game.setup.names[seat] = name
            game.save_setup()
            return Go("Player %d is %s" % (seat + 1, game.names[seat]))

        return ask_name(
            host, game.piece_name(seat), game.names[:seat] + game.names[seat + 1 :], named
        )

    return corrections.add("9", "Players", players)


def recolour(game: "Game") -> Choice:
    def chosen(seat: int, colour: int) -> "Step":
        before = game.setup.colours[seat]
        game.setup.colours = _swapped(game.setup.colours, before, colour)
        game.save_setup()
        journal = game.session.journal
        if game.PIECES:  # the next game of it is played with the same pieces
            from scorelight.screens.seating import piece_colours

            pieces = _swapped(piece_colours(journal, game.setup.game, game.PIECES), before, colour)
            number = sum([each * len(palette.NAMES) ** at for at, each in enumerate(pieces)])
            journal.set_number(PIECES + game.setup.game, number)
        return Go("Player %d is %s" % (seat + 1, palette.NAMES[colour]))

    def colour_of(seat: int) -> "Step":
        return ask_colour(game.names[seat] + "'s colour?", lambda colour: chosen(seat, colour))

    return game.ask_player("Whose colour?", colour_of)


def _swapped(colours: "Sequence[int]", one: int, other: int) -> list[int]:
    return [other if each == one else one if each == other else each for each in colours]
