"""What a run of digits may have meant, when nobody ended it with the number's own key."""

from rules.entry import NOBODY, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.game import Game

    Reading = tuple[tuple[int, int], ...]  # (seat, points), in the order typed

_LONGEST = 12  # digits that are searched; any after them count as stray
# How unlikely each part of a reading is.
_TWO_DIGITS, _STRAY_KEY, _MINUS, _LARGE = 2, 3, 2, 8


def number(digits: str) -> int:
    """A leading 0 is a minus."""
    return -int(digits) if digits[0] == "0" else int(digits)


def readings(game: "Game", which: int = 0) -> "list[Reading]":
    """At most two readings of a doubt. The digits as one number are one, if they can be."""
    counted, seat, digits = game.doubts[which]
    scores = game.scores.copy()
    found = _parse(game, seat, digits[:_LONGEST])
    if counted == NOBODY:  # they came late, and may be somebody else's from the first digit on
        found += _parse(game, int(digits[0]) - 1, digits[1:_LONGEST])
    else:
        scores[seat] -= game.payout(counted)[0][1]
    likely = [reading for _, reading in sorted(found) if _possible(game, scores, reading)]
    whole = ((seat, number(digits)),)
    if whole not in likely:
        return likely[:2]
    likely.remove(whole)
    return likely[:1] + [whole] if counted != NOBODY else [whole] + likely[:1]


def has_split(game: "Game", which: int) -> bool:
    """Whether a doubt reads as more than one entry."""
    return any([len(reading) > 1 for reading in readings(game, which)])


def _parse(game: "Game", seat: int, digits: str) -> "list[tuple[int, Reading]]":
    """(unlikeliness, reading) for every way to read the digits as that player's points, and on."""
    found: list[tuple[int, Reading]] = []
    waiting: list[tuple[int, Reading, int, str]] = [(0, (), seat, digits)]
    while waiting:
        cost, before, seat, digits = waiting.pop()
        minus = digits[:1] == "0"
        for size in range(1 + minus, min(3 + minus, len(digits)) + 1):
            points, rest = number(digits[:size]), digits[size:]
            if not points or digits[:2] == "00":
                break
            total = cost + _MINUS * minus + _TWO_DIGITS * (size - minus - 1)
            total += _LARGE * (abs(points) > game.likely_gain) * (size - minus - 1 or 1)
            reading = before + ((seat, points),)
            found.append((total + _STRAY_KEY * len(rest), reading))
            if len(rest) > 1 and 0 < int(rest[0]) <= game.players:
                waiting.append((total, reading, int(rest[0]) - 1, rest[1:]))
    return found


def _possible(game: "Game", scores: list[int], reading: "Reading") -> bool:
    after = scores.copy()
    try:
        for seat, points in reading:
            after[seat] += points
            game.check_score(after[seat])
    except Refused:
        return False
    return True
