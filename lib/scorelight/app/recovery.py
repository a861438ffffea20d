"""What must be done or said at power-on when nvm holds no whole game of today's format."""

from scorelight.ui.choice import Choice
from scorelight.ui.page import STAY, Go
from scorelight.ui.working import Saving, Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.app.host import DeviceHost
    from scorelight.ui.page import Page, Step
    from scorelight.ui.working import Work


def recover(host: "DeviceHost") -> "Page":
    problem = host.journal.problem
    if problem == "older":
        return Working("Updating the saved game", _migrate(host))
    if problem in ("damaged", "refused"):
        return _offer_what_is_left(host)
    if problem == "newer":
        return _message(
            "A newer save", "This game is from a newer Scorelight. It stays until you start one."
        )
    return Saving(_restore(host))


def _message(title: str, text: str) -> Choice:
    page = Choice(title, text)
    page.hints, page.waits = (), True
    return page.hint("#", "OK", Go)


def _restore(host: "DeviceHost") -> "Work":
    """The power failed while nvm was being rewritten. The archive has what it was to hold."""
    journal = host.journal
    shelf = yield from host.open_shelf(False)
    if shelf and shelf.was_written:
        journal.replace(shelf.running())
    elif journal.storage.is_blank(4, 4092):  # only the very first header was cut
        journal.replace([])
    else:
        return _message(
            "No game", "The storage holds no game that I can read. It stays until you start one."
        )
    host.restart()
    return STAY


def _migrate(host: "DeviceHost") -> "Work":
    from scorelight.store.migrate import migrate

    yield
    yield from migrate(host.journal)
    del migrate  # so that its code can go
    host.make_room()
    host.open_game()
    if host.journal.problem != "older":
        return _offer_what_is_left(host)
    from scorelight.screens.saving import tidy

    return tidy(host)


def _offer_what_is_left(host: "DeviceHost") -> "Page":
    if not host.game:
        return _message("The save is damaged", "Nothing of the game can be read.")

    def go_on() -> "Step":
        from scorelight.screens.saving import tidy

        return tidy(host)

    text = "Its first %d entries are whole. The rest is lost." % host.journal.length
    page = Choice("The save is damaged", text)
    page.hints, page.waits = (), True
    return page.add("7", "Go on from there", go_on).accept("*", lambda: STAY)
