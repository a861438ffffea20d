"""Entries: one thing that happened at the table, packed into a small integer.

A game lists its kinds of entry as (name, range of each field). An entry's place in
that list and its ranges are part of the save format: add kinds at the end only.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Kinds = tuple[tuple[str, tuple[range, ...]], ...]

NOBODY = -1
PLAYER = range(4)
ANYONE = range(NOBODY, 4)
YES_NO = range(2)
POINTS = range(1000)

_MOST_KINDS = 32


class Refused(Exception):
    """Nothing has changed. The first argument names the reason; the rest are its numbers."""


def pack_fields(ranges: "Sequence[range]", fields: "Sequence[int]") -> int:
    """The fields as the digits of one number, the first being the least significant."""
    number = 0
    weight = 1
    for index, allowed in enumerate(ranges):
        digit = fields[index] - allowed[0]
        if not 0 <= digit < len(allowed):
            raise Refused("out_of_range")
        number += digit * weight
        weight *= len(allowed)
    return number


def unpack_fields(ranges: "Sequence[range]", number: int) -> list[int]:
    fields = []
    for allowed in ranges:
        size = len(allowed)
        fields.append(allowed[number % size])
        number //= size
    if number:
        raise Refused("out_of_range")
    return fields


def pack(kinds: "Kinds", name: str, fields: "Sequence[int]") -> int:
    for kind, (known, ranges) in enumerate(kinds):
        if known == name:
            return pack_fields(ranges, fields) * _MOST_KINDS + kind
    raise KeyError(name)


def unpack(kinds: "Kinds", entry: int, players: int = 4) -> tuple[str, list[int]]:
    """The name and fields of an entry. A player, if it names one, is its first field."""
    kind = entry % _MOST_KINDS
    if kind >= len(kinds):
        raise Refused("out_of_range")
    name, ranges = kinds[kind]
    fields = unpack_fields(ranges, entry // _MOST_KINDS)
    if fields and fields[0] >= players and (ranges[0] is PLAYER or ranges[0] is ANYONE):
        raise Refused("out_of_range")
    return name, fields
