"""The game on the table: its session, its players, and all that each game must supply."""

from rules.entry import NOBODY
from rules.game import Game as Rules
from scorelight.store.session import Session
from scorelight.ui import palette
from scorelight.ui.choice import Choice
from scorelight.ui.page import KEYS, STAY, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any

    from rules.game import Question
    from rules.result import Result
    from scorelight.store.journal import Journal
    from scorelight.store.setup import Setup
    from scorelight.ui.lights import Spots
    from scorelight.ui.page import Page, Step, Then

    # A pattern, and a way to say each field: WHO, NUMBER, a list of words, or None to leave it out.
    # Or else a function of the game and the fields.
    Words = dict[str, tuple[Any, ...] | Callable[..., str]]
    Action = tuple[str, str, Then]  # (key, name, what it opens)

WHO, NUMBER = "who", "number"


class Game:
    title: str
    UNLISTED: tuple[str, ...] = ()  # kinds that the history leaves out
    ENDING = "End the game"  # the menu's label for `ending`
    TIE_BREAK = ""  # what settles a tie
    PIECES: tuple[int, ...] = ()  # the printed colours, if it has just four
    bgg_id = 0
    lowest_wins = False

    def __init__(self, journal: "Journal", setup: "Setup") -> None:
        self.setup = setup
        self._echo = (0, "")
        self._entries = journal.entries
        self.session = Session(journal, self.at_the_start)
        self.state = self.session.state
        self.name_players()

    def at_the_start(self) -> Rules:
        return self.new_state(self._entries)

    def name_players(self) -> None:
        setup = self.setup
        self.colours = [palette.LIGHTS[colour] for colour in setup.colours]
        self.names = [name or self.piece_name(seat) for seat, name in enumerate(setup.names)]
        self.session.changes += 1

    def save_setup(self) -> None:
        """After a change to the colours or the names."""
        self.session.journal.set_texts(self.setup.texts())
        self.session.measure()
        self.name_players()

    def enter(self, *entries: int) -> "Step":
        self.session.enter(*entries)
        return None

    def name(self, seat: int) -> str:
        return "Nobody" if seat == NOBODY else self.names[seat]

    def ask_player(
        self, title: str, then: "Callable[[int], Step]", nobody: str = "", skip: int = NOBODY
    ) -> Choice:
        """Everyone has their own key. `nobody` is offered on the key after the players'."""
        page = Choice(title)
        for seat in self.seats():
            if seat != skip:
                page.add(KEYS[seat], self.names[seat], given(then, seat), "", self.colours[seat])
        return page.add(self.first_action(), nobody, given(then, NOBODY)) if nobody else page

    def begin(
        self, action: str, title: str, then: "Callable[[int], Step]", nobody: str = ""
    ) -> Choice:
        """An action whose first page asks who."""
        page = self.ask_player(title, then, nobody)
        page.doing, page.work = action, self.fetch_words(page, False)
        return page

    def fetch_words(self, page: "Page", to_echo: bool) -> "Generator[None, None, Step]":
        """Imports them after the page's first picture, in time for its answer's echo."""
        self.words()
        page.modules = ()
        if to_echo:
            page.echo = self.echo()
        yield
        return STAY

    def describe(self, index: int) -> str:
        """An entry, in a few words."""
        name, fields = self.state.read(index)
        if name == "gain":
            return "%s %+d" % (self.names[fields[0]], fields[1])
        if name in ("strike", "change"):
            return "Struck " + self.describe(fields[0])
        if name.startswith("doubt"):
            return "Number settled" if name == "doubt_settled" else "Number not ended"
        if name == "end_game":
            return "Play ended"
        words = self.words()[name]
        if not isinstance(words, tuple):
            return words(self, index, *fields)
        said = [
            self.name(field) if way == WHO else field if way == NUMBER else way[field]
            for way, field in zip(words[1:], fields)
            if way
        ]
        return str(words[0] % tuple(said))

    def describe_step(self, end: int) -> str:
        """The step that ends at that length, by its last entry that says something."""
        start, index = self.session.step_start(end), end - 1
        while index > start and not self.is_listed(index):
            index -= 1
        return self.describe(index)

    def is_listed(self, index: int) -> bool:
        """In the history, which leaves out bookkeeping."""
        name = self.state.kind(self.state.entries[index]).name
        return not (name.startswith("doubt") or name == "change" or name in self.UNLISTED)

    def echo(self) -> str:
        """The latest entry, which stays in view."""
        state, changes = self.state, self.session.changes
        if self._echo[0] != changes:
            name, fields = state.read(state.length - 1) if state.length else ("", [])
            if name == "gain":
                said = self.sum_of_gain(fields[0], fields[1])
            else:
                said = name and self.describe_step(state.length)
            self._echo = (changes, said)
        return self._echo[1]

    def sum_of_gain(self, seat: int, points: int) -> str:
        return "%s %+d = %d" % (self.names[seat], points, self.state.scores[seat])

    def markers(self) -> list[int]:
        """Where each player is on the strip: once play is over, with all that has been counted."""
        return self.state.result().totals if self.state.over else self.state.scores.copy()

    # What a game may change

    def seats(self) -> "Sequence[int]":
        return range(self.state.players)

    def first_action(self) -> str:
        """The lowest key that is never a player's."""
        return "5"

    def piece_name(self, seat: int) -> str:
        return palette.NAMES[self.setup.colours[seat]]

    def stage(self) -> str:
        """Each has pages of its own, so those of the last can be let go of."""
        return "result" if self.session.finished() else "tally" if self.state.over else "play"

    def ticked(self) -> "Sequence[int]":
        """The seats that are done for this round."""
        return ()

    def hash_key(self) -> "Step":
        """`#` on the scoreboard. It is only ever a number's end, unless a game says otherwise."""
        return STAY

    def ending(self) -> "Step":
        return self.enter(Rules.end_game())

    def explain(self, outcome: "Result") -> str:
        """Why the winner won, unless that is plain."""
        return self.TIE_BREAK if outcome.tie_broken else ""

    # What every game supplies

    if TYPE_CHECKING:

        def new_state(self, entries: "Sequence[int]") -> Rules: ...

        def words(self) -> "Words":
            """For each of its own kinds of entry."""

        def status(self) -> "tuple[Sequence[str], str]":
            """Lines under the scores that say what is due, and a word or two on the round."""

        def spots(self) -> "tuple[Spots, Spots, str]":
            """What glows on the track, what pulses there, and the keys that pulse."""

        def actions(self) -> "Sequence[Action]": ...

        def prompt(self, question: "Question") -> "Page": ...

        def corrections(self) -> Choice:
            """The ways to set by hand what the device tracks."""

        def edits(self, index: int) -> "Sequence[tuple[str, Then]]":
            """The ways to change an entry, other than striking it."""

        def amend(self) -> "Step":
            """Changes the final scoring, from the result."""

        def working(self, outcome: "Result", seat: int) -> list[tuple[str, str]]:
            """Where a player's total came from: a label and its arithmetic for each source."""
