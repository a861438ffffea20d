"""Someone at the table. They press keys and read the screen, and know no rules."""

import re
from collections.abc import Callable

from scorelight_desktop import script
from scorelight_desktop.story.format import Outcome, Step, Story
from scorelight_desktop.virtual.board import KEYS, Board


class Disagreement(Exception):
    """The screen is not what the story leads the person to expect."""


class Person:
    """Each game's person has a `step_NAME` method for each of its steps."""

    TITLE: str
    PROMPTS: dict[str, str]  # what the screen says when it wants that step

    def __init__(
        self, board: Board, story: Story, players: list[str], watch: Callable[[], None]
    ) -> None:
        self.board = board
        self.story = story
        self.players = players  # in the order of their keys
        self.names: list[str] = []  # as the device calls them
        self.words: list[str] = []
        self.presses = 0
        self._watch = watch

    # Eyes and fingers

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, "\n".join(self.board.screen.lines), re.MULTILINE)

    def expect(
        self, pattern: str, complaint: str = "the device does not ask this"
    ) -> re.Match[str]:
        found = self.sees(pattern)
        if not found:
            raise Disagreement(complaint)
        return found

    def do(self, *words: str) -> None:
        for word in words:
            script.do(self.board, word)
            self.words.append(word)
            self.presses += word in KEYS
            self._watch()

    def pick(self, label: str) -> None:
        self.do(
            self.expect(rf"(?:^| )([0-9#])[ :]{label}", f"the device does not offer {label}")[1]
        )

    def number(self, value: int) -> None:
        digits = str(value)
        self.do(*"#" * (len(digits) - 1), *digits)

    def key_of(self, who: str) -> str:
        return str(self.players.index(who) + 1)

    def name_of(self, who: str) -> str:
        return self.names[self.players.index(who)]

    def asked(self) -> str | None:
        return next((step for step, pattern in self.PROMPTS.items() if self.sees(pattern)), None)

    def score_of(self, who: str) -> int | None:
        name = self.name_of(who)
        found = self.sees(rf"(?:{name}|{name[:4]}) +(\d+)")
        return int(found[1]) if found else None

    # The game

    def set_up(self) -> None:
        for _ in range(20):  # a stored game may have been left on any prompt
            if self.sees("Pick a game|^New game"):
                break
            if self.sees(r"#:OK$"):
                self.do("#")
            elif self.sees("^4 More|^2 New game"):
                self.pick("(?:More|New game)")
            else:
                self.do("*" if self.sees(r"\*:Back|^5 (Nobody|Different)| 5 Nobody") else "0")
        self.pick(self.TITLE)
        self.seat_players()
        starts = self.board.chip.starts
        self.pick("Start")
        if self.board.chip.starts != starts:  # a real board takes a while to change game
            self.do("wait:4000")
        self.names = self.read_names()

    def read_names(self) -> list[str]:
        found = re.findall(r"([A-Z][a-z]+) +\d+\b", "\n".join(self.board.screen.lines))
        return [name for name in found if name != "Round"][: len(self.players)]

    def seat_players(self) -> None:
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

    def expect_accepted(self) -> None:
        """A refusal leaves the device on the page that was refused."""
        if not self.asked() and None in [self.score_of(who) for who in self.players]:
            raise Disagreement("the device refuses this")

    def step_gain(self, who: str, points: int) -> None:
        if points:
            self.do(self.key_of(who), *["0"] * (points < 0))
            self.number(abs(points))
            self.expect(re.escape(f" {points:+} = "), "the device refuses this")

    def step_undo(self) -> None:
        self.do("*")
        self.expect("^Undone", "the device does not undo")

    def step_power_cut(self) -> None:
        self.do("cut")

    def step_scores(self, scores: dict[str, int]) -> None:
        shown = {who: self.score_of(who) for who in scores}
        if shown != scores:
            raise Disagreement(f"the device shows {shown}")

    def read_result(self) -> Outcome:
        presses = self.presses
        if self.sees("^#:Result"):
            self.do("#")
        self.expect("^#:Places", "the device has no result yet")
        self.do("#")
        rows = {
            who: self.expect(rf"^(\d)\w\w {self.name_of(who)}\w* +(\d+)$") for who in self.players
        }
        self.presses = presses  # paging through the result is not counted
        totals = {who: int(row[2]) for who, row in rows.items()}
        return Outcome(totals=totals, winners=[who for who, row in rows.items() if row[1] == "1"])
