"""What the device checks and says by itself at power-on."""

from hardware import faults
from scorelight.ui.choice import prompt
from scorelight.ui.page import Go
from scorelight.ui.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scorelight.app.host import DeviceHost
    from scorelight.ui.navigator import Navigator
    from scorelight.ui.page import Page
    from scorelight.ui.working import Work


def warning(title: str, text: str) -> "Page":
    print(title + ":", text)
    return prompt(title, text).hint("#", "OK", Go)


def check_archive(host: "DeviceHost", navigator: "Navigator") -> "Iterator[None]":
    """After power-on, so that a fault is known before it matters, and an export has all games."""
    journal = host.journal
    is_finished = host.game and host.game.session.finished()
    if (
        is_finished
        and not faults.was_restarted()
        and not host.drive_is_lent
        and not navigator.touched
    ):
        navigator.go(Working("Checking the archive", _archive_result(host, navigator)))
        return
    try:
        shelf = yield from host.open_shelf()
    except MemoryError:  # it is checked again whenever it is needed
        return
    if navigator.stack or journal.problem:
        return
    if not shelf:
        _warn_of_fault(host, navigator)
    elif not journal.used and shelf.running():  # the power failed just after an erase
        from scorelight.app.recovery import recover

        navigator.go(recover(host))


def _archive_result(host: "DeviceHost", navigator: "Navigator") -> "Work":
    from scorelight.screens.saving import file_result

    yield
    identity = host.put_game_aside().identity
    shelf = yield from host.open_shelf()
    if not shelf:
        _warn_of_fault(host, navigator)
    elif shelf.is_full_for(identity):
        navigator.warnings.append(
            warning("The archive is full", "Export it, and delete some games.")
        )
    elif not shelf.holds(identity, host.journal.game_records()):
        return file_result(host)
    return Go()


def _warn_of_fault(host: "DeviceHost", navigator: "Navigator") -> None:
    from scorelight.screens.saving import no_archive

    page = no_archive(host)
    title = "Archive, watchdog off" if host.drive_is_lent else page.title
    navigator.warnings.append(warning(title, page.text[0]))
