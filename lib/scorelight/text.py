"""Fitting words onto rows of 21 characters."""

from scorelight.page import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SECOND_COLUMN = 11
PLACES = ("", "1st", "2nd", "3rd", "4th")


def capital(word: str) -> str:
    return word[:1].upper() + word[1:]


def spread(left: str, right: str, width: int = WIDTH) -> str:
    return left + " " * (width - len(left) - len(right)) + right


def hinted(text: str, hint: str) -> str:
    """The text, with the hint at the right if there is room."""
    return spread(text, hint) if len(text) + len(hint) < WIDTH else text


def pair(left: str, right: str) -> str:
    return (
        spread(left, right, min(WIDTH, max(_SECOND_COLUMN, len(left) + 1) + len(right)))
        if right
        else left
    )


def two_up(cells: "Sequence[str]") -> list[str]:
    """Cells in reading order, two to a row wherever they fit."""
    rows = []
    index = 0
    while index < len(cells):
        both = cells[index : index + 2]
        fits = len(both) == 2 and len(both[0]) + len(both[1]) < WIDTH
        rows.append(pair(both[0], both[1]) if fits else both[0])
        index += 2 if fits else 1
    return rows


def listed(cells: "Sequence[str]", room: int) -> list[str]:
    """A list in the rows that there is room for: in one column, in two, or else packed."""
    if len(cells) <= room:
        return list(cells)
    half = (len(cells) + 1) // 2
    columns = list(zip(cells[:half], list(cells[half:]) + [""]))
    if max([len(left + right) for left, right in columns]) < WIDTH:
        return [pair(left, right) for left, right in columns]
    return two_up(cells)


def wrap(text: str) -> list[str]:
    rows = [""]
    for word in text.split():
        if rows[-1] and len(rows[-1]) + len(word) >= WIDTH:
            rows.append("")
        rows[-1] += " " + word if rows[-1] else word
    return [row[start : start + WIDTH] for row in rows for start in range(0, len(row), WIDTH)]
