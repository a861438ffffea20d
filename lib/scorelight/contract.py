"""What a game's screens supply. This file is for the type checker and never goes on the board."""

from collections.abc import Callable, Generator, Sequence
from typing import Protocol

from rules.game import Game
from rules.result import Result
from scorelight.page import Go, Page
from scorelight.table import Table

# A flow yields a page, is sent the key that answers it, and returns where to go.
Flow = Generator[Page, str, Go | None]
Asking = Generator[Page, str, int]
Choices = dict[str, tuple[str, Go]]  # key: (label, where it leads)
Spots = list[tuple[int, int]]  # (place on the score track, colour)


class Package(Protocol):
    """A game's folder of screens."""

    COLOURS: Sequence[int]  # each piece's printed colour, from `preferences.PALETTE`


class Scores(Protocol):
    """A game's `scores` module: all that it takes to show the scores after a power cut."""

    RULES: type[Game]

    names: Callable[[Table], tuple[list[str], list[str]]]  # by seat: in full, and in 6 letters
    rows: Callable[[Table], list[str]]  # one for each player
    notice: Callable[[Table], list[str]]  # up to three lines under the scores, or none
    describe: Callable[[Table, str, Sequence[int]], str]  # an entry, in 19 characters
    waits: Callable[[Table], bool]  # whether the rules' question first waits for `#`


class Play(Protocol):
    """A game's `play` module: its keys, its lights, and the way to its other screens."""

    ENDING: str  # the menu's label for `ending`
    FINAL_SCORING: tuple[str, ...]  # modules to have ready once play is over
    TIE_BREAK: str  # what settles a tie, in 14 characters

    track: Callable[[Table], tuple[Spots, Spots, str]]  # glowing, pulsing, and pulsing keys
    actions: Callable[[Table], Choices]  # on 5-9
    done: Callable[[Table], Go | None]  # `#` on the score screen
    prompt: Callable[[Table], Flow]  # asks the rules' question
    corrections: Callable[[Table], Flow]
    ending: Callable[[Table], Go | None]
    amend: Callable[[Table], Flow]  # changes final scoring from the result
    explain: Callable[[Table, Result], str]  # why the winner won, unless that is plain
    source_name: Callable[[Table, str], str]  # of points in the result


class Refusals(Protocol):
    """A game's `refusals` module."""

    REASONS: dict[str, str]


class Setup(Protocol):
    """A game's `setup` module."""

    new_table: Callable[[Table, int], Flow]
    same_table: Callable[[Table], Flow]
