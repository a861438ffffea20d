"""Entries: one thing that happened at the table, packed into a small integer.

Each kind of entry is declared once, as a method with its number and the range of each field:

    @entry(7, PLAYER, SPACE)
    def trace(self, seat, space): ...

`Seti.trace(0, 2)` then makes that entry, and `advance` runs the method. The number and the ranges
are part of the save format, so neither may change once released.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Concatenate, ParamSpec, Protocol, TypeVar

    Fields = ParamSpec("Fields")
    State = TypeVar("State")

    class Maker(Protocol[Fields]):
        def __call__(self, *fields: Fields.args, **named: Fields.kwargs) -> int: ...


NOBODY = -1
MOST_PLAYERS = 6
TOP_SCORE = 999
PLAYER = range(MOST_PLAYERS)
ANYONE = range(NOBODY, MOST_PLAYERS)
YES_NO = range(2)
POINTS = range(TOP_SCORE + 1)
SIGNED = range(-TOP_SCORE, TOP_SCORE + 1)
INDEX = range(1024)  # of an earlier entry

MOST_KINDS = 48


class Refused(Exception):
    """Nothing has changed. The first argument names the reason; the rest are its numbers."""


class Kind:
    def __init__(self, number: int, ranges: "Sequence[range]", effect: "Callable[..., None]"):
        self.number = number
        self.ranges = ranges
        self.effect = effect
        self.name = effect.__name__

    def __call__(self, *fields: int) -> int:
        """The fields are the digits of one number, the first being the least significant."""
        entry = self.number
        weight = MOST_KINDS
        for index in range(len(fields)):
            allowed = self.ranges[index]
            digit = fields[index] - allowed[0]
            if not 0 <= digit < len(allowed):
                raise Refused("out_of_range")
            entry += digit * weight
            weight *= len(allowed)
        return entry

    def fields(self, entry: int) -> list[int]:
        return unpack(self.ranges, entry // MOST_KINDS)


class Kinds:
    """A game's kinds of entry, and the decorator that declares one more."""

    def __init__(self, inherited: "Kinds | None" = None) -> None:
        self.by_number: dict[int, Kind] = inherited.by_number.copy() if inherited else {}

    def __call__(
        self, number: int, *ranges: range
    ) -> "Callable[[Callable[Concatenate[State, Fields], None]], Maker[Fields]]":
        def declare(effect: "Callable[..., None]") -> Kind:
            assert number not in self.by_number
            kind = self.by_number[number] = Kind(number, ranges, effect)
            return kind

        return declare  # type: ignore[return-value]


def unpack(ranges: "Sequence[range]", number: int) -> list[int]:
    fields = []
    for allowed in ranges:
        size = len(allowed)
        fields.append(allowed[number % size])
        number //= size
    if number:
        raise Refused("out_of_range")
    return fields
