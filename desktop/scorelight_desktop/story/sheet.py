"""A person who enters Any game, or a game from a score sheet. They have its score pad to hand."""

from collections.abc import Callable
from typing import Any

from scorelight_desktop.sheets.model import slug
from scorelight_desktop.story.format import Step, Story
from scorelight_desktop.story.person import Disagreement, Person
from scorelight_desktop.virtual.board import Board


class SheetPerson(Person):
    def __init__(self, board: Board, story: Story, watch: Callable[[], None]) -> None:
        self.sheet = story.sheet
        self._tallies = {step[1]: step[2] for step in story.steps if step[0] == "tally"}
        super().__init__(board, story, list(story.setup.players), watch)

    def choose_game(self) -> None:
        if self.sheet:
            self.pick("More games")
            while self.sheet.name not in [row.label for row in self.screen.rows]:
                self.pick("More")
            self.do(next(row.key for row in self.screen.rows if row.label == self.sheet.name))
        else:
            self.pick("Any game")
        self.pick("Pick our own")
        for colour in self.players:
            self.pick(colour.title())
        self.do("#")

    def take(self, step: Step) -> None:
        if step[0] in ("action", "award", "round") and self.key_for("Play on"):
            self.pick("Play on")
        super().take(step)

    def step_round(self, points: dict[str, int], ender: str | None = None) -> None:
        self.do("7")
        self.expect(self.screen.title.startswith("Round"), "this game has no rounds")
        for who in self.players:
            self.answer(points.get(who, 0))
        if self.screen.title == "Who ended the round?":
            self.expect(ender, "the device asks who ended the round")
            self.do(self.key_of(ender or ""))

    def step_action(self, name: str, who: str, count: int) -> None:
        self._action(name)
        self.do(self.key_of(who))
        self.answer(count)

    def step_award(self, name: str, who: str | None) -> None:
        self._action(name)
        self.pick(self.name_of(who) if who else "Nobody")

    def step_end_game(self) -> None:
        if self.key_for("The game is over"):
            self.pick("The game is over")
        elif self.screen.cells:
            self.do("0", "4", "1")
        if self.screen.title == "Who won?":
            self.expect(self.story.result, "the device asks who won, which the story does not say")
            assert self.story.result
            self.do(self.key_of(self.story.result.winners[0]))

    def step_tally(self, who: str, tally: dict[str, Any]) -> None:
        while self.screen.text == "Is it scored in this game?":
            key = self._place(self.screen.title)[0]
            self.pick("Yes" if any(key in each for each in self._tallies.values()) else "No")
        self.fill_in(who, lambda label: self._value(tally, label))
        self.go_on()
        while (
            self.screen.is_form
            and self.screen.marked
            and self._place(self.screen.marked.label)[0] == "tie"
        ):
            level = self.players[self.names.index(self.screen.title.partition(":")[0])]
            self.answer(self._value(self._tallies[level], self.screen.marked.label))

    def _action(self, name: str) -> None:
        assert self.sheet
        names = [slug(action.name) for action in self.sheet.action]
        self.expect(self.screen.cells, "play is over")
        self.do(str(7 + bool(self.sheet.rounds) + names.index(name)))

    def _place(self, label: str) -> tuple[str, int | None]:
        """Where a story's tally has the answer to that line."""
        for row in self.sheet.row if self.sheet else ():
            if label == row.name or label in row.labels():
                place = row.labels().index(label) if row.kinds and label != row.name else None
                return row.key or slug(row.name), place
        return "tie", None

    def _value(self, tally: dict[str, Any], label: str) -> int:
        key, place = self._place(label)
        try:
            return int(tally[key] if place is None else tally[key][place])
        except KeyError, IndexError, TypeError:
            raise Disagreement(
                f"the device asks for {key}, which the story does not give"
            ) from None
