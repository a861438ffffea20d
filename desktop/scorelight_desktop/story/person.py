"""Someone at the table. They press keys and read the screen, and know no rules."""

import re
from collections.abc import Callable

from scorelight_desktop import script
from scorelight_desktop.story.format import Outcome, Step, Story
from scorelight_desktop.virtual.board import KEYS, Board
from scorelight_desktop.virtual.screen import Screen

_RESTART = "wait:4000"  # a real board takes a while


class Disagreement(Exception):
    """The screen is not what the story leads the person to expect."""


class Person:
    """Each game's person has a `step_NAME` method for each of its steps."""

    PROMPTS: dict[str, str] = {}  # how the title ends when the device wants that step

    def __init__(self, board: Board, story: Story, players: list[str], watch: Callable[[], None]):
        self.board = board
        self.story = story
        self.players = players  # in the order of their keys
        self.names: list[str] = []  # as the device calls them
        self.words: list[str] = []
        self.presses = 0
        self.screen: Screen = board.screen
        self._watch = watch

    # Eyes and fingers

    def do(self, *words: str) -> None:
        for word in words:
            starts = self.board.chip.starts
            script.do(self.board, word)
            self.words.append(word)
            self.presses += word in KEYS
            self.screen = self.board.screen
            self._watch()
            if self.screen.refused:
                raise Disagreement("the device refuses this")
            if word != "cut" and self.board.chip.starts != starts:
                self.do(_RESTART)

    def key_for(self, label: str) -> str | None:
        """Of the answer that begins with those words, in the list or at its foot."""
        answers = [(row.key, row.label) for row in self.screen.rows if row.key]
        answers += [(hint[0], hint[2:]) for hint in self.screen.hints if hint[1:2] == " "]
        found = [(words != label, key) for key, words in answers if words.startswith(label)]
        return min(found)[1] if found else None

    def pick(self, label: str) -> None:
        key = self.key_for(label)
        if not key:
            raise Disagreement(f"the device does not offer {label}")
        self.do(key)

    def number(self, value: int) -> None:
        self.do(*"0" * (value < 0), *str(abs(value)), "#")

    def answer(self, value: int) -> None:
        """The marked line of a form. What it already shows needs only the `#`."""
        if self.screen.marked and self.screen.marked.value == str(value):
            self.do("#")
        else:
            self.number(value)
        if self.screen.text.endswith("That is a lot."):
            self.pick("Yes")

    def expect(self, is_so: object, complaint: str = "the device does not ask this") -> None:
        if not is_so:
            raise Disagreement(complaint)

    def key_of(self, who: str) -> str:
        return str(self.players.index(who) + 1)

    def name_of(self, who: str) -> str:
        return self.names[self.players.index(who)]

    def asked(self) -> str | None:
        title = self.screen.title
        return next((step for step, words in self.PROMPTS.items() if re.search(words, title)), None)

    def go_on(self) -> None:
        """Back into final scoring, if it was left."""
        if self.screen.title in ("Final scoring", "Level for the win") and self.key_for("Go on"):
            self.pick("Go on")

    def leave_form(self) -> None:
        while self.screen.is_form or self.key_for("Back") and not self.screen.cells:
            self.do("*")

    # The game

    def set_up(self) -> None:
        while self.key_for("OK"):
            self.pick("OK")
        if not self.key_for("SETI"):  # a stored game, which may be on any page
            self.leave_form()
            self.do("0")
            if self.key_for("Points, redo"):
                self.do("4", "0")
            self.do("4", "2")
        self.choose_game()
        self.pick("Start")
        self.expect(not self.screen.title.endswith("?"), "the device has no room for its old game")
        self.names = [cell.label for cell in self.screen.cells] or [
            who.title() for who in self.players
        ]

    def choose_game(self) -> None:
        raise NotImplementedError

    def take(self, step: Step) -> None:
        name, *details = step
        asked = self.asked()
        answers = "card" if name == "no_card" else name
        if name != "power_cut" and asked != (answers if answers in self.PROMPTS else None):
            raise Disagreement(
                f"the device asks for {asked} instead" if asked else "the device does not ask this"
            )
        getattr(self, f"step_{name}")(*details)

    def step_gain(self, who: str, points: int) -> None:
        if points:
            self.leave_form()
            self.do(self.key_of(who))
            self.number(points)
            if self.screen.title.endswith(": how many?"):
                whole = [row.key for row in self.screen.rows if row.label == f"{points:+}"]
                self.expect(whole, "the device refuses this")
                self.do(whole[0])

    def step_undo(self) -> None:
        self.do("*")
        self.expect(self.screen.notice.startswith("Undone"), "the device does not undo")

    def step_power_cut(self) -> None:
        self.do("cut")
        if self.board.chip.starts > 1:
            self.do(_RESTART)

    def step_scores(self, scores: dict[str, int]) -> None:
        figures = {row.key: row.value for row in self.screen.cells or self.screen.rows}
        if not self.screen.cells and not all(figures.get(self.key_of(who)) for who in scores):
            figures = {key: str(score) for key, score in self.screen.scores.items()}
        shown = {who: figures.get(self.key_of(who)) for who in scores}
        self.expect(
            shown == {who: str(n) for who, n in scores.items()}, f"the device shows {shown}"
        )

    def fill_in(self, who: str, value_of: Callable[[str], int]) -> None:
        """A player's form, and the page that ends it."""
        self.go_on()
        self.expect(self.screen.is_form and self.screen.title == self.name_of(who))
        while self.screen.is_form and self.screen.marked:
            self.answer(value_of(self.screen.marked.label))
        self.pick("That is right")

    def read_result(self) -> Outcome:
        presses = self.presses
        self.expect(self.key_for("Places"), "the device has no result yet")
        self.do("#")
        self.presses = presses  # paging through the result is not counted
        rows = {row.label.partition(" ")[2]: row for row in self.screen.rows}
        found = {who: rows[self.name_of(who)] for who in self.players}
        return Outcome(
            totals={who: int(row.value) for who, row in found.items()},
            winners=[who for who, row in found.items() if row.label.startswith("1st")],
        )
