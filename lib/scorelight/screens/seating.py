"""What every game's set-up shares: picking pieces, and the last page, with names and who starts."""

import random

from micropython import const
from rules.entry import unpack
from scorelight.screens.standings import PLACES
from scorelight.store.journal import PIECES
from scorelight.ui import palette
from scorelight.ui.choice import Choice
from scorelight.ui.page import KEYS, TICK, Complaint, Swap, cap, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.screens.host import Host
    from scorelight.store.journal import Journal
    from scorelight.store.setup import Setup
    from scorelight.ui.page import Page, Step

_SPIN_MS = const(1800)
_FOUR_COLOURS = (range(len(palette.NAMES)),) * 4


def piece_colours(journal: "Journal", game: int, printed: "Sequence[int]") -> list[int]:
    """Of a game's four sets of pieces, as this table has them."""
    saved = journal.numbers.get(PIECES + game)
    return list(printed) if saved is None else unpack(_FOUR_COLOURS, saved)


def pick(
    title: str,
    pieces: "Sequence[tuple[str, str, int]]",
    counts: range,
    then: "Callable[[list[int]], Step]",
    in_order: bool = True,
    picked: "Sequence[int]" = (),
) -> Choice:
    """Each piece is (key, name, colour). `then` is given the places of those picked, in order."""

    def add(place: int) -> "Step":
        if place in picked:
            raise Complaint(pieces[place][1] + " is in already")
        if len(picked) == counts[-1]:
            raise Complaint("At most %d players" % counts[-1])
        return pick(title, pieces, counts, then, in_order, list(picked) + [place])

    def done() -> "Step":
        if len(picked) not in counts:
            raise Complaint("It takes %d or more" % counts[0] if picked else "Pick a player first")
        return then(list(picked))

    page = Choice(title)
    page.waits = True
    for place, (key, name, colour) in enumerate(pieces):
        mark = ""
        if place in picked:
            mark = PLACES[picked.index(place) + 1] if in_order else TICK
        page.add(key, name, given(add, place), mark, palette.LIGHTS[colour])
    return page.hint("#", "Done", done) if picked else page.accept("#", done)


class StartPage(Choice):
    """The last page of a set-up. Each game's own adds its choices on 1-6."""

    waits = True

    def __init__(self, host: "Host", setup: "Setup", title: str) -> None:
        self.host = host
        self.setup = setup
        self._title = title
        self._spinning = False
        self.fill()

    def fill(self) -> None:
        """Builds the page anew, after a change."""
        super().__init__(self._title)
        self.hints = ()
        self.add_choices()
        self.hint("#", "Start", self._start).hint("7", "Names", self._names)
        if self.can_spin():
            self.hint("8", "Spin", self._spin)

    def changed(self, notice: str = "") -> "Step":
        """For the pages opened from this one: comes back to it."""
        self.fill()
        return Swap(self, notice)

    def add_choices(self) -> None:
        raise NotImplementedError

    def piece_name(self, seat: int) -> str:
        return palette.NAMES[self.setup.colours[seat]]

    def names(self) -> list[str]:
        return [name or self.piece_name(seat) for seat, name in enumerate(self.setup.names)]

    def can_spin(self) -> bool:
        return len(self.setup.colours) > 1

    def rotate(self, first: int) -> None:
        """Makes that seat the first."""
        setup = self.setup
        setup.colours = setup.colours[first:] + setup.colours[:first]
        setup.names = setup.names[first:] + setup.names[:first]

    def ask_seat(self, title: str, then: "Callable[[int], Step]", skip: int = -1) -> Choice:
        page = Choice(title)
        for seat, name in enumerate(self.names()):
            if seat != skip:
                page.add(
                    KEYS[seat],
                    name,
                    given(then, seat),
                    "",
                    palette.LIGHTS[self.setup.colours[seat]],
                )
        return page

    def press(self, key: str, now: int) -> "Step":
        self._spinning = False
        return super().press(key, now)

    def track(self, ms: int) -> dict[int, int] | None:
        """A spark runs along the strip through the players' colours, and slows to the first's."""
        if not self._spinning:
            return None
        colours, length = self.setup.colours, self.host.strip_length
        left = max(_SPIN_MS - ms, 0)
        to_go = 3 * length * left // _SPIN_MS * left // _SPIN_MS
        colour = palette.LIGHTS[colours[-((to_go + 9) // 10) % len(colours)]]
        return {(length // 2 - to_go + step) % length: colour for step in range(3)}

    def _spin(self) -> "Step":
        self.rotate(random.randrange(len(self.setup.colours)))
        self._spinning = True
        return self.changed("%s starts, on %s" % (self.names()[0], cap("1")))

    def _names(self) -> "Page":
        def named(seat: int, name: str) -> "Step":
            self.setup.names[seat] = name
            return self.changed("Player %d is %s" % (seat + 1, self.names()[seat]))

        def ask(seat: int) -> "Step":
            from scorelight.screens.names import ask_name

            others = self.names()[:seat] + self.names()[seat + 1 :]
            return ask_name(
                self.host, self.piece_name(seat), others, lambda name: named(seat, name)
            )

        return self.ask_seat("Whose name?", ask)

    def _start(self) -> "Step":
        from scorelight.screens.saving import start

        return start(self.host, self.setup)
