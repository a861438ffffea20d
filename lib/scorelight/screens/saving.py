"""Every change that needs nvm erased: the archive is given all of it first, and a restart follows."""

import os

from scorelight.store.journal import text_records
from scorelight.store.setup import IDENTITY_SIZE
from scorelight.ui.choice import Choice
from scorelight.ui.page import STAY, Swap
from scorelight.ui.working import Saving

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from scorelight.screens.game import Game
    from scorelight.screens.host import Host
    from scorelight.store.setup import Setup
    from scorelight.store.shelf import Play, Shelf
    from scorelight.ui.page import Step
    from scorelight.ui.working import Work

_FAULTS = {
    "lent": "A computer has the drive. Eject it and replug.",
    "missing": "It is missing. Hold # as you plug in, and install again.",
    "damaged": "It is damaged. Hold # as you plug in, and install again.",
    "unproven": "Its place on the drive is unclear. Hold #, plug in, install.",
}


def no_archive(host: "Host") -> Choice:
    return Choice("The archive is off", _FAULTS[host.archive_fault])


def identity(game: "Game | None") -> str:
    return game.setup.identity.hex() if game else ""


def as_played(game: "Game") -> "Play":
    from scorelight.store.shelf import Play

    outcome = game.state.result()
    scores = [
        (
            game.names[seat],
            int(bool(game.setup.names[seat])),
            outcome.totals[seat],
            outcome.places[seat],
        )
        for seat in game.seats()
    ]
    return Play(identity(game), game.title, game.bgg_id, game.lowest_wins, scores)


def start(host: "Host", setup: "Setup") -> "Step":
    journal = host.journal
    setup.identity = os.urandom(IDENTITY_SIZE)
    if journal.texts or journal.problem or journal.used > 64:
        return Saving(_Change(host, "", text_records(setup.texts())).run())
    journal.set_texts(setup.texts())  # the first game needs no erase
    host.open_game()
    return None


def take_up(host: "Host", wanted: str) -> Saving:
    """A parked game, or the latest finished one."""
    return Saving(_Change(host, wanted, bytearray()).run())


def tidy(host: "Host") -> Saving:
    """Also how a migrated or mended game, which is so far only in memory, comes into nvm."""
    return _changing(host, lambda _: host.journal.game_records())


def file_result(host: "Host", game: "Game") -> Saving:
    """The game stays on the table."""

    def change(shelf: "Shelf") -> bytearray:
        records = host.journal.game_records()
        shelf.keep(as_played(game), records)
        return records

    return _changing(host, change)


def delete(host: "Host", unwanted: str) -> Saving:
    """A past or parked game. If it is the one on the table, the table is cleared."""

    def change(shelf: "Shelf") -> bytearray:
        shelf.delete(unwanted)
        shelf.unpark(unwanted)
        is_running = unwanted == identity(host.game) and host.game and host.game.session.finished()
        return bytearray() if is_running else host.journal.game_records()

    return _changing(host, change)


def _changing(host: "Host", change: "Callable[[Shelf], bytearray]") -> Saving:
    def work() -> "Work":
        shelf = yield from _shelf(host)
        if not shelf:
            return no_archive(host)
        return (yield from _finish(host, shelf, lambda: change(shelf)))

    return Saving(work())


def _shelf(host: "Host") -> "Generator[None, None, Shelf | None]":
    yield
    return (yield from host.open_shelf())


def _finish(host: "Host", shelf: "Shelf", change: "Callable[[], bytearray]") -> "Work":
    """`change` puts things on the shelf, and gives the game that is to be running."""
    from hardware.drive import Unproven

    yield
    journal = host.journal
    try:
        if host.game:
            shelf.remember(host.game.title, host.game.setup.names)
        body = journal.device_records() + change()
        shelf.commit(body)
    except (OSError, Unproven):
        host.archive_fault = "unproven"
        page = Choice("Not saved", "The drive did not take it. The game is as it was.")
        page.waits = True
        return page.add("7", "Restart", lambda: _restart(host))
    journal.replace(body)
    return _restart(host)


def _restart(host: "Host") -> "Step":
    host.restart()
    return STAY


class _Change:
    """To another game. The one on the table is kept, and nothing is dropped unasked."""

    def __init__(self, host: "Host", wanted: str, records: bytearray) -> None:
        self._host = host
        self._wanted = wanted
        self._records = records
        self._drop = ""  # the game that the table has agreed to lose
        self._agreed_to_erase = False

    def run(self) -> "Work":
        host, game = self._host, self._host.game
        shelf = yield from _shelf(host)
        if host.journal.problem in ("newer", "foreign") and not self._agreed_to_erase:
            self._agreed_to_erase = True  # unless they go back
            return self._ask(
                "Erase what is stored?", "This version cannot read it, or keep it.", ""
            )
        if not shelf:
            if (game and not self._drop) or self._wanted:
                page = no_archive(host)
                return page if self._wanted else self._offer(page, "Erase this game, start", "?")
            host.journal.replace(host.journal.device_records() + self._records)
            return _restart(host)
        question = game and not self._drop and self._lack_of_room(shelf, game)
        return question or (yield from _finish(host, shelf, lambda: self._change(shelf)))

    def _change(self, shelf: "Shelf") -> bytearray:
        game, journal = self._host.game, self._host.journal
        records = bytearray(shelf.records(self._wanted)) if self._wanted else self._records
        if game and game.session.finished():
            if self._drop and self._drop != identity(game):
                shelf.delete(self._drop)
            if self._drop != identity(game):
                shelf.keep(as_played(game), journal.game_records())
        elif game:
            if self._drop:
                shelf.unpark(self._drop)
            if journal.top and self._drop != identity(game):
                scores = ["%s %d" % (game.names[s], game.state.scores[s]) for s in game.seats()]
                shelf.park(identity(game), game.title, ", ".join(scores), journal.game_records())
        return records

    def _lack_of_room(self, shelf: "Shelf", game: "Game") -> Choice | None:
        from scorelight.store.shelf import MOST_PARKED

        own = identity(game)
        if game.session.finished():
            if not shelf.is_full_for(own):
                return None
            oldest = next(shelf.plays(0, 1))
            page = self._ask(
                "The archive is full",
                "Export it first, or:",
                oldest.identity,
                "Drop the oldest game",
            )
            return self._offer(page, "Do not keep this one", own, "8")
        parked = [each for each in shelf.parked(own) if each[0] != self._wanted]
        if len(parked) < MOST_PARKED or not self._host.journal.top:
            return None
        page = Choice("3 are parked. Drop one?")
        page.waits = True
        for key, (unwanted, title, players) in zip("1234", parked[:3] + [[own, "This game", ""]]):
            page.add(
                key,
                title,
                lambda u=unwanted, t=title, p=players: self._ask(
                    "Drop %s?" % t, p, u, "Yes, for good"
                ),
            )  # type: ignore[misc]
        return page

    def _ask(self, title: str, text: str, drop: str, label: str = "Yes, erase it") -> Choice:
        return self._offer(Choice(title, text), label, drop)

    def _offer(self, page: Choice, label: str, drop: str, key: str = "7") -> Choice:
        def agreed() -> "Step":
            self._drop = drop
            return Swap(Saving(self.run()))

        page.waits = True
        return page.add(key, label, agreed)
