"""The pages that change one field of an earlier entry. All that came after it stands."""

from rules.entry import TOP_SCORE
from rules.game import Game as Rules
from scorelight.ui.choice import Choice
from scorelight.ui.page import Complaint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.screens.game import Game
    from scorelight.ui.page import Page, Step, Then

    Edit = tuple[str, Then]


class Editor:
    def __init__(self, game: "Game", index: int) -> None:
        self._game = game
        self._index = index
        self._entry = game.state.entries[index]
        self.name, self.fields = game.state.read(index)

    def replace(self, *entries: int) -> "Step":
        game, index = self._game, self._index
        if index >= game.state.length or game.state.entries[index] != self._entry:
            raise Complaint("That entry has been undone")
        return game.enter(Rules.change(index), *entries)

    def with_field(self, place: int, value: int) -> "Step":
        fields = self.fields.copy()
        fields[place] = value
        return self.replace(self._game.state.kind(self._entry)(*fields))

    def edit(self, label: str, page: "Callable[[], Page]") -> "Edit":
        def opened() -> "Page":
            first = page()
            first.doing = "Correction"
            return first

        return ("Change the " + label, opened)

    def player(self, label: str = "player", nobody: str = "") -> "Edit":
        def then(seat: int) -> "Step":
            return self.with_field(0, seat)

        return self.edit(label, lambda: self._game.ask_player("Who was it?", then, nobody))

    def number(
        self, place: int, label: str, least: int, most: int, likely: int | None = None
    ) -> "Edit":
        def page() -> "Page":
            from scorelight.ui.form import Field, number

            field = Field(label[0].upper() + label[1:], least, most, self.fields[place], "", likely)
            return number(title, field, lambda value: self.with_field(place, value))

        title = self._game.describe(self._index)
        return self.edit(label, page)

    def choice(self, place: int, label: str, labels: "Sequence[str]") -> "Edit":
        def then(value: int) -> "Step":
            return self.with_field(place, value)

        return self.edit(label, lambda: Choice("Which %s?" % label).each(labels, then))

    def of_a_gain(self) -> "list[Edit]":
        likely = self._game.state.likely_gain
        return [self.number(1, "points", -TOP_SCORE, TOP_SCORE, likely), self.player()]
