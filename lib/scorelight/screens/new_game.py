"""The first page, and the choice of game."""

from scorelight.store.setup import MARINE, SETI, SHEET
from scorelight.ui.choice import Choice, prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.host import Host
    from scorelight.ui.page import Step


def title(host: "Host") -> Choice:
    from scorelight.ui.logo import LOGO

    page = _games(host, prompt("")).add("0", "Device", lambda: _device(host))
    page.headline, page.art = "Scorelight", LOGO
    return page


def new_game(host: "Host") -> Choice:
    return _games(host, Choice("New game")).add("7", "Rematch", host.rematch)


def _games(host: "Host", page: Choice) -> Choice:
    def more() -> "Step":
        from scorelight.screens.more_games import more_games

        return more_games(host)

    def past() -> "Step":
        host.make_room()
        from scorelight.screens.past import past_games

        return past_games(host)

    def parked() -> "Step":
        host.make_room()
        from scorelight.screens.past import parked_games

        return parked_games(host)

    page.each(
        ("SETI", "Marine", "Any game"), lambda place: host.set_up((SETI, MARINE, SHEET)[place])
    )
    return page.add("4", "More games", more).add("5", "Past games", past).add("6", "Parked", parked)


def _device(host: "Host") -> Choice:
    from scorelight.screens.about import about
    from scorelight.screens.options import options

    pages = (options, about)
    return Choice("Device").each(("Sound and lights", "About, drive"), lambda n: pages[n](host))
