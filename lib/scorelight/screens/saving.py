"""Every change that erases nvm: the archive is given all of it first, and a restart follows."""

import os

from scorelight.store.journal import text_records
from scorelight.store.setup import IDENTITY_SIZE
from scorelight.ui.choice import Choice
from scorelight.ui.page import STAY, Swap
from scorelight.ui.working import Saving, Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.screens.host import Host
    from scorelight.store.records import Pieces
    from scorelight.store.setup import Setup
    from scorelight.store.shelf import Shelf
    from scorelight.ui.page import Step
    from scorelight.ui.working import Work

    Change = Callable[["_Save", Shelf], Pieces | Choice]

_FEW_SLOTS = 64
_UNREADABLE = "?"  # stands for the identity of what this version cannot read
_FAULTS = {
    "lent": "A computer has the drive. Eject it and replug.",
    "missing": "It is missing. Hold # as you plug in, and install again.",
    "damaged": "It is damaged. Hold # as you plug in, and install again.",
    "unproven": "Its place on the drive is unclear. Hold #, plug in, install.",
}


def no_archive(host: "Host") -> Choice:
    return Choice("The archive is off", _FAULTS[host.archive_fault])


def start(host: "Host", setup: "Setup") -> "Step":
    journal = host.journal
    setup.identity = os.urandom(IDENTITY_SIZE)
    if journal.texts or journal.problem or journal.used > _FEW_SLOTS:
        return _Save(host).change_to("", text_records(setup.texts()))

    def work() -> "Work":
        yield
        journal.set_texts(setup.texts())  # the first game needs no erase
        host.put_game_aside()
        host.open_game()
        return None

    return Working("Starting", work())


def take_up(host: "Host", wanted: str) -> Saving:
    """A parked game, or the latest finished one."""
    return _Save(host).change_to(wanted, [])


def tidy(host: "Host") -> Saving:
    """Also how a migrated or mended game, which is so far only in memory, comes into nvm."""
    return _Save(host).page(lambda save, shelf: save.records())


def file_result(host: "Host") -> Saving:
    """The game stays on the table."""
    return _Save(host).page(lambda save, shelf: save.put_away(shelf))


def delete(host: "Host", unwanted: str) -> Saving:
    """A past or parked game. If it is the finished one on the table, the table is cleared."""

    def change(save: _Save, shelf: "Shelf") -> "Pieces":
        shelf.delete(unwanted)
        shelf.unpark(unwanted)
        return [] if save.game.play and unwanted == save.game.identity else save.records()

    return _Save(host).page(change)


class _Save:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._dropped: list[str] = []  # what the table has agreed to lose

    def page(self, change: "Change") -> Saving:
        """`change` shelves things, and gives the game that is to run or else a question."""
        return Saving(self._work(change))

    def records(self) -> "Pieces":
        return self._host.journal.game_records()

    def put_away(self, shelf: "Shelf") -> "Pieces":
        """Among the past games, or the parked ones."""
        records = self.records()
        if self.game.play:
            shelf.keep(self.game.play, records)
        elif self.game.identity and self._host.journal.top:
            shelf.park(self.game.identity, self.game.title, self.game.players, records)
        return records

    def change_to(self, wanted: str, new: "Pieces") -> Saving:
        """The game on the table is kept, and nothing is dropped unasked."""

        def change(save: _Save, shelf: "Shelf") -> "Pieces | Choice":
            question = self._lack_of_room(shelf, wanted)
            if question:
                return question
            records = shelf.records(wanted) if wanted else new
            for unwanted in self._dropped:
                (shelf.delete if self.game.play else shelf.unpark)(unwanted)
            if self.game.identity not in self._dropped:
                self.put_away(shelf)
            return records

        self._again: Callable[[], Saving] = lambda: Saving(
            self._work(change, None if wanted else new)
        )
        return self._again()

    def _work(self, change: "Change", without_archive: "Pieces | None" = None) -> "Work":
        host, journal = self._host, self._host.journal
        yield
        self.game = host.put_game_aside()
        shelf = yield from host.open_shelf()
        if journal.problem in ("newer", "foreign") and not self._dropped:
            page = Choice("Erase what is stored?", "This version cannot read it, or keep it.")
            return self._offer(page, "7", "Yes, erase it", _UNREADABLE)
        if not shelf:
            if without_archive is None:
                return no_archive(host)
            if self.game.identity and not self._dropped:
                return self._offer(
                    no_archive(host), "7", "Erase this game, start", self.game.identity
                )
            journal.replace(journal.device_records() + without_archive)
            return self._restart()
        yield
        return self._write(shelf, change)

    def _write(self, shelf: "Shelf", change: "Change") -> "Step":
        from hardware.drive import Unproven

        journal = self._host.journal
        try:
            body = change(self, shelf)
            if isinstance(body, Choice):
                return body
            if self.game.title:
                shelf.remember(self.game.title, self.game.names)
            body = journal.device_records() + body
            shelf.commit(body)
        except (OSError, Unproven):
            self._host.archive_fault = "unproven"
            page = Choice("Not saved", "The drive did not take it. The game is as it was.")
            page.waits = True
            return page.add("7", "Restart", self._restart)
        journal.replace(body)
        return self._restart()

    def _restart(self) -> "Step":
        self._host.restart()
        return STAY

    def _lack_of_room(self, shelf: "Shelf", wanted: str) -> Choice | None:
        from scorelight.store.shelf import MOST_PARKED

        if self._dropped or not self.game.identity:
            return None
        if self.game.play:
            if not shelf.is_full_for(self.game.identity):
                return None
            page = Choice("The archive is full", "Export it first. Or else:")
            self._offer(page, "7", "Drop the oldest game", next(shelf.plays(0, 1)).identity)
            return self._offer(page, "8", "Do not keep this one", self.game.identity)
        parked = [each for each in shelf.parked(self.game.identity) if each[0] != wanted]
        if len(parked) < MOST_PARKED or not self._host.journal.top:
            return None
        games = parked[:MOST_PARKED] + [[self.game.identity, "This game", self.game.players]]

        def confirm(place: int) -> "Step":
            unwanted, title, players = games[place]
            return self._offer(
                Choice("Drop " + title + "?", players), "7", "Yes, for good", unwanted
            )

        page = Choice("3 are parked. Drop one?").each([game[1] for game in games], confirm)
        page.waits = True
        return page

    def _offer(self, page: Choice, key: str, label: str, unwanted: str) -> Choice:
        def agreed() -> "Step":
            self._dropped.append(unwanted)
            return Swap(self._again())

        page.waits = True
        return page.add(key, label, agreed)
