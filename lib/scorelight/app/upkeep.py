"""What the device checks and says by itself at power-on."""

from hardware import faults
from scorelight.ui.choice import prompt
from scorelight.ui.page import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scorelight.app.host import DeviceHost
    from scorelight.ui.navigator import Navigator
    from scorelight.ui.page import Page


def warning(title: str, text: str) -> "Page":
    print(title + ":", text)
    return prompt(title, text).hint("#", "OK", Go)


def check_archive(host: "DeviceHost", navigator: "Navigator") -> "Iterator[None]":
    """At power-on, so that a fault is known before it matters, and an export has the last game."""
    shelf = yield from host.open_shelf()
    game, journal = host.game, host.journal
    if navigator.stack or journal.problem:
        return
    if not shelf:
        from scorelight.screens.saving import no_archive

        page = no_archive(host)
        title = "Archive, watchdog off" if host.drive_is_lent else page.title
        navigator.warnings.append(warning(title, page.text[0]))
    elif not journal.used and shelf.running():  # the power failed just after an erase
        from scorelight.app.recovery import recover

        navigator.go(recover(host))
    elif game and game.session.finished() and not faults.was_restarted():
        from scorelight.screens.saving import file_result, identity

        if shelf.is_full_for(identity(game)):
            navigator.warnings.append(
                warning("The archive is full", "Export it, and delete some games.")
            )
        elif not shelf.holds(identity(game), journal.game_records()):
            navigator.go(file_result(host))
