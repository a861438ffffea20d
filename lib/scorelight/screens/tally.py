"""Final scoring as one form for each player, with what each answer scores and a running total."""

from rules.tally import Tallied
from scorelight.ui.choice import Choice, prompt
from scorelight.ui.form import Form
from scorelight.ui.page import Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.screens.game import Game
    from scorelight.ui.form import Field
    from scorelight.ui.page import Step


class Tally:
    """Each game's own supplies `field` and `working`."""

    def __init__(self, game: "Game", state: Tallied) -> None:
        self.game = game
        self.state = state

    def field(self, seat: int, what: int) -> "Field":
        raise NotImplementedError

    def working(self, seat: int, what: int) -> str:
        """What that count scores, as the counts stand."""
        raise NotImplementedError

    def total(self, seat: int) -> int:
        raise NotImplementedError

    def check(self, seat: int, what: int, value: int) -> None:
        """Complains if the count cannot be, given the others."""

    def prompt(self, seat: int, what: int) -> Choice:
        """Under the form, so that it can be left to enter points or undo."""
        page = prompt("Final scoring", "Next is %s." % self.game.names[seat])
        page.opens = lambda: self.form(seat, what)
        return page.add("7", "Go on", page.opens)

    def recount_prompt(self) -> Choice:
        page = prompt("Final scoring", "Play went on after the last counts were given.")
        page.add("7", "Count again", lambda: self.game.enter(Tallied.recount(1)))
        return page.add("8", "Nothing has changed", lambda: self.game.enter(Tallied.recount(0)))

    def form(self, seat: int, what: int) -> Form:
        counts = list(self.state.needed(seat))
        form = _TallyForm(self, seat, counts, lambda _: self._check(seat))
        form.cursor = counts.index(what)
        return form

    def one(self, seat: int, what: int, why: str = "") -> Form:
        form = _TallyForm(self, seat, [what], lambda _: None)
        form.title += why
        return form

    def amend(self, seat: int, counts: "list[int] | None" = None) -> Choice:
        """Any one of a player's answers."""
        from scorelight.ui.paged import paged

        given = counts or list(self.state.needed(seat))
        given = [what for what in given if self.state.counted(seat, what) is not None]

        def row(place: int) -> tuple[str, str]:
            return self.field(seat, given[place]).label, str(self.state.counted(seat, given[place]))

        page = paged(
            self.game.names[seat], len(given), row, lambda place: self.one(seat, given[place])
        )
        if not given:
            page.text = ("No answers yet",)
        page.waits = True
        return page

    def _check(self, seat: int) -> "Step":
        """Ends on a key that no count does, so that a key too many or too few cannot run on."""
        counts = self.state.needed(seat)
        answers = " ".join([str(self.state.counted(seat, what)) for what in counts])
        page = Choice(self.game.names[seat], "Answers: " + answers)
        page.aside = "%d points" % self.total(seat)
        page.waits = True
        page.add("7", "That is right", lambda: None)
        return page.add("8", "Go through them again", lambda: Swap(self.form(seat, counts[0])))


class _TallyForm(Form):
    """Each answer is an entry at once, so that a power cut loses none."""

    waits = True

    def __init__(
        self, tally: Tally, seat: int, counts: list[int], done: "Callable[[list[int]], Step]"
    ) -> None:
        fields = [tally.field(seat, what) for what in counts]
        for field, what in zip(fields, counts):
            given = tally.state.counted(seat, what)
            field.value = max(field.least, min(0, field.most)) if given is None else given
        super().__init__(tally.game.names[seat], fields, done)
        self._tally = tally
        self._seat = seat
        self._counts = counts

    def update(self) -> None:
        if ":" not in self.title:
            self.aside = "%d so far" % self._tally.total(self._seat)
        super().update()
        self.resumes = not self._digits.typed

    def working(self, value: int) -> str:
        state, what = self._tally.state, self._counts[self.cursor]
        return state.supposing(
            self._seat, what, value, lambda: self._tally.working(self._seat, what)
        )

    def took(self, value: int) -> None:
        what = self._counts[self.cursor]
        if self._tally.state.counted(self._seat, what) != value:
            self._tally.check(self._seat, what, value)
            self._tally.game.enter(Tallied.count(self._seat, what, value))
