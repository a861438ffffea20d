"""The device, as the screens use it: the game on the table, the other games, and the archive."""

from hardware import faults
from rules.entry import Refused
from scorelight import games
from scorelight.screens.host import Host
from scorelight.store.journal import Journal
from scorelight.store.setup import read_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from hardware.device import Device
    from scorelight.app.memory import Memory
    from scorelight.screens.outline import Outline
    from scorelight.store.shelf import Shelf
    from scorelight.ui.page import Step


class DeviceHost(Host):
    def __init__(self, device: "Device", memory: "Memory", drive_is_lent: bool) -> None:
        self._drive_address = device.wiring.DRIVE_ADDRESS
        self.memory = memory
        self._modules_of_game: list[str] = []
        self.close_pages: Callable[[], None] | None = None  # once there are any
        self.journal = Journal(device.storage)
        self.board_name = device.wiring.NAME
        self.strip_length = device.settings.length
        self.default_percent = device.settings.percent
        self.drive_is_lent = drive_is_lent

    def open_game(self) -> None:
        journal = self.journal
        setup = read_setup(journal.texts)
        if setup and setup.game >= len(games.FOLDERS):
            journal.problem = "newer"
        elif setup:
            was_aside, self.outline = bool(self.outline), None
            try:
                if was_aside:
                    self.memory.let_go()  # of the pages that it was put aside for
                before = self.memory.loaded()
                new_game = games.load(setup.game)
                self._modules_of_game += self.memory.keep(before)
                self.game = new_game(journal, setup)
                self.memory.let_go()  # of what replaying it needed
                self.game.session.can_tidy = not self.archive_fault
            except Refused:
                journal.problem, journal.texts = "damaged", {}
            except MemoryError:  # those pages can leave a small heap in crumbs
                if not was_aside:
                    raise
                self.restart()

    def put_game_aside(self) -> "Outline":
        from scorelight.screens.outline import Outline

        if self.game or not self.outline:
            self.outline = Outline(self.game)
        self.game = None
        if self.close_pages:
            self.close_pages()
        self.memory.release(self._modules_of_game)
        self._modules_of_game = []
        self.memory.let_go((Outline.__module__,))
        return self.outline

    def make_room(self) -> None:
        self.memory.let_go()

    def set_up(self, game: int, sheet: bytes = b"") -> "Step":
        if self.game:  # a set-up's pages, and the archive for its names, need its room
            self.put_game_aside()
        self.make_room()
        new_table, _ = games.setups_of(game)
        return new_table(self, sheet)

    def rematch(self) -> "Step":
        if not self.game:
            self.open_game()
        assert self.game
        self.make_room()
        _, same_table = games.setups_of(self.game.setup.game)
        return same_table(self, self.game)

    def open_shelf(self, to_write: bool = True) -> "Generator[None, None, Shelf | None]":
        from scorelight.store.opening import open_shelf

        if to_write and self.drive_is_lent:
            found: Shelf | str = "lent"
        else:
            found = yield from open_shelf(self._drive_address, to_write)
        fault, shelf = (found, None) if isinstance(found, str) else ("", found)
        if to_write:
            self.archive_fault = fault
            if self.game:
                self.game.session.can_tidy = not fault
        return shelf

    def restart(self, lend_drive: bool = False) -> None:
        faults.restart(lend_drive)
