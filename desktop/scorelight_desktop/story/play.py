"""Has a person play a whole story on a board."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic_core import to_json

from scorelight_desktop.errors import UserError
from scorelight_desktop.story.format import Outcome, Story
from scorelight_desktop.story.marine import MarinePerson
from scorelight_desktop.story.person import Disagreement, Person
from scorelight_desktop.story.seti import SetiPerson
from scorelight_desktop.story.sheet import SheetPerson
from scorelight_desktop.virtual.board import Board

_PEOPLE: dict[str, Callable[..., Person]] = {"seti": SetiPerson, "marine": MarinePerson}


@dataclass
class Played:
    outcome: Outcome
    presses: int
    words: list[str]
    words_by_step: list[list[str]]  # the set-up first


def play(board: Board, story: Story, watch: Callable[[], None] = lambda: None) -> Played:
    person: Person = _PEOPLE.get(story.game, SheetPerson)(board, story, watch)
    where = "the set-up"
    try:
        person.set_up()
        by_step = [person.words.copy()]
        for number, step in enumerate(story.steps, 1):
            where = f"step {number} {to_json(step, exclude_none=True).decode()}"
            done = len(person.words)
            person.take(step)
            by_step.append(person.words[done:])
        where = "the end of the story"
        outcome = person.read_result()
        told = story.result
        if told and (told.totals, set(told.winners)) != (outcome.totals, set(outcome.winners)):
            raise Disagreement(f"the device's result is {outcome.model_dump_json()}")
    except Disagreement as problem:
        screen = "".join(f"\n  | {line:32} |" for line in board.screen.lines)
        raise UserError(f"At {where}: {problem}.{screen}") from None
    finally:
        board.check_console()
    return Played(outcome, person.presses, person.words, by_step)
