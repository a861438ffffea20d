"""Past games, each person's record, and the games that are parked."""

from scorelight.screens import saving
from scorelight.screens.standings import PLACES
from scorelight.ui.choice import Choice
from scorelight.ui.page import Swap
from scorelight.ui.paged import ON_A_PAGE, paged
from scorelight.ui.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from scorelight.screens.host import Host
    from scorelight.screens.outline import Outline
    from scorelight.store.play import Play
    from scorelight.store.shelf import Shelf
    from scorelight.ui.page import Step
    from scorelight.ui.working import Work


def past_games(host: "Host") -> Working:
    return Working(
        "Past games", _opened(host, lambda shelf, game: _Past(host, shelf, game).first_page())
    )


def parked_games(host: "Host") -> Working:
    return Working("Parked games", _opened(host, lambda shelf, game: _parked(host, shelf, game)))


def _opened(host: "Host", page: "Callable[[Shelf, Outline], Step]") -> "Work":
    yield
    game = host.put_game_aside()
    shelf = yield from host.open_shelf()
    return page(shelf, game) if shelf else saving.no_archive(host)


def _parked(host: "Host", shelf: "Shelf", game: "Outline") -> Choice:
    games = shelf.parked(game.identity)

    def opened(place: int) -> "Step":
        identity, title, players = games[place]
        page = Choice(title, players).add(
            "7", "Take it up again", lambda: saving.take_up(host, identity)
        )
        return page.add("9", "Delete it", lambda: _confirm(host, title, identity))

    if not games:
        return Choice("Parked games", "None. Starting a new game parks an unfinished one.")
    return Choice("Parked games").each([title for _, title, _ in games], opened)


def _confirm(host: "Host", title: str, identity: str) -> Choice:
    page = Choice("Delete it for good?", title)
    return page.add("7", "Yes, delete it", lambda: saving.delete(host, identity))


class _Past:
    """A finished game that is still on the table counts too, as it stands now."""

    def __init__(self, host: "Host", shelf: "Shelf", game: "Outline") -> None:
        self._host = host
        self._shelf = shelf
        self._identity, self._running = game.identity, game.play
        self._extra = (
            [self._running] if self._running and not shelf.has(self._running.identity) else []
        )
        self._loaded: dict[int, Play] = {}

    def first_page(self) -> Choice:
        count = self._shelf.count() + len(self._extra)
        if not count:
            return Choice("Past games", "None yet. Every finished game is kept here.")
        page = Choice("Past games")
        page.add(
            "1",
            "The games",
            lambda: paged("Newest first", count, self._row, self._open),
            str(count),
        )
        return page.add("2", "The people", lambda: Working("The people", self._people()))

    def _plays(self, start: int = 0, end: int = 9999) -> "Iterator[Play]":
        running = self._running
        for play in self._shelf.plays(start, end):
            yield running if running and running.identity == play.identity else play
        if end > self._shelf.count():
            yield from self._extra

    def _play(self, place: int) -> "Play":
        """Counted from the newest. A page of the list is read at a time."""
        if place not in self._loaded:
            end = self._shelf.count() + len(self._extra) - place
            plays = list(self._plays(max(end - ON_A_PAGE, 0), end))
            self._loaded = {place + len(plays) - 1 - at: play for at, play in enumerate(plays)}
        return self._loaded[place]

    def _row(self, place: int) -> tuple[str, str]:
        play = self._play(place)
        winners = [score[0] for score in play.scores if score[3] == 1]
        return play.title, winners[0] if len(winners) == 1 else "shared"

    def _open(self, place: int) -> "Step":
        host, play = self._host, self._play(place)
        scores = sorted([(place, -total, name) for name, _, total, place in play.scores])
        page = Choice(play.title if len(scores) < 5 else "")
        page.rows += [
            ("", PLACES[place] + " " + name, str(-total)) for place, total, name in scores
        ]
        choices = Choice(play.title).add(
            "9", "Delete it", lambda: _confirm(host, play.title, play.identity)
        )
        if play.identity == self._shelf.latest() != self._identity:
            choices.add("7", "Reopen it", lambda: saving.take_up(host, play.identity))
        if len(scores) < 6:
            return page.hint("#", "More", lambda: Swap(choices))
        return page.accept("#", lambda: Swap(choices))

    def _people(self) -> "Work":
        found = set()
        for play in self._plays():
            found.update([(-score[1], score[0]) for score in play.scores])
            yield
        names = [name for _, name in sorted(found)]  # people first, then colours and animals

        def opened(place: int) -> "Step":
            return Working(names[place], self._record(names[place]))

        return paged("The people", len(names), lambda place: (names[place], ""), opened)

    def _record(self, name: str) -> "Work":
        games: dict[str, tuple[int, int, int, int]] = {}  # (plays, wins, best, sum) by title
        for play in self._plays():
            for who, _, total, place in play.scores:
                if who == name:
                    plays, wins, best, points = games.get(play.title, (0, 0, total, 0))
                    best = min(best, total) if play.lowest_wins else max(best, total)
                    games[play.title] = (plays + 1, wins + (place == 1), best, points + total)
            yield
        titles = sorted(games)

        def page(place: int) -> Choice:
            plays, wins, best, points = games[titles[place]]
            shown = Choice(name, titles[place])
            shown.rows += [
                ("", "Plays %d" % plays, "Wins %d" % wins),
                ("", "Best %d" % best, "Average %.1f" % (points / plays)),
            ]
            if len(titles) > 1:
                shown.aside = "%d/%d" % (place + 1, len(titles))
                shown.hint("#", "Next game", lambda: Swap(page((place + 1) % len(titles))))
            return shown

        return page(0)
