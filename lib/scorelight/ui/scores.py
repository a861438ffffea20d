"""The renderer's part for the scoreboard: each player's cell, in the largest digits that fit."""

from scorelight.ui.big_digits import BIG
from scorelight.ui.canvas import BOX, DOTS, PICTURE, TEXT, WIDTH, text_width
from scorelight.ui.layout import FOOT, GAP, HALF, LINES, RIGHT, ROOM, add_foot, add_line, fit, wrap
from scorelight.ui.page import SEAT_KEYS, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.ui.canvas import Mark
    from scorelight.ui.page import Cell, Page

_DIGIT_GAP = 2

# Each player's cell, its shape and its marks, until one of the first two changes.
_cells: "list[tuple[Cell, int, list[Mark]]]" = [((-1, "", 0, False), 0, [])] * 6


def lay_out_scores(marks: "list[Mark]", page: "Page", notice: str) -> None:
    cells = page.cells
    count = len(cells)
    if notice:
        foot = wrap(notice.split("\n"))
        if count > 4 and len(foot) > 1 and text_width(notice) + GAP <= ROOM:
            foot = [notice.replace("\n", "\t")]
    else:
        foot = wrap(page.text) if page.text else []
    beside = ""
    if page.echo and not notice and len(foot) < (2 if count <= 4 else 1):
        if page.aside and not foot and "\t" not in page.echo:
            beside_width = text_width(page.aside)
            if text_width(page.echo) + beside_width < ROOM - GAP:
                beside = page.aside
        foot.insert(0, page.echo)
    rows = (count + 1) // 2
    if len(foot) > (1 if count > 4 else 2):  # no room for big digits
        size, pitch = 0, 11
        del foot[LINES - rows :]
    elif count > 2:
        size, pitch = (15, 18) if count > 4 else (20, 22) if len(foot) > 1 else (24, 27)
    else:
        size, pitch = 32, 43
    span = WIDTH if count == 1 else HALF - 1
    for place in range(count):
        cell, known = cells[place], _cells[place]
        if known[0] != cell or known[1] != size + span:
            x, y = (place & 1) * (HALF + 1), (place >> 1) * pitch
            old, shape, before = known
            if shape != size + span or old[0] != cell[0] or old[1] != cell[1] or old[3] != cell[3]:
                before = []
            known = _cells[place] = (cell, size + span, _cell(cell, x, y, span, size, before))
        marks += known[2]
    if count > 1:
        marks.append((DOTS, HALF - 1, 0, rows * pitch - 1))
    if beside:
        marks += [(TEXT, RIGHT - beside_width, FOOT, beside), (TEXT, 1, FOOT, page.echo)]
    else:
        add_foot(marks, foot, bool(notice))
    if page.cursor >= 0:
        x, y = (page.cursor & 1) * (HALF + 1), (page.cursor >> 1) * pitch
        marks.append((BOX, x, y, (span, pitch - (size > 20))))


def _cell(cell: "Cell", x: int, y: int, span: int, size: int, before: "list[Mark]") -> "list[Mark]":
    """The digits come first. `before` has its marks, if only the score has changed since."""
    seat, name, score, ticked = cell
    key, number = SEAT_KEYS[seat] + TICK if ticked else SEAT_KEYS[seat], str(score)
    if not size:
        marks: list[Mark] = []
        add_line(marks, y, key + " " + _name(name, span - 38), number, x + 1, x + span - 1)
        return marks
    bands = _number_bands(number, size)
    beside = 1 if size == 32 else 27 if size == 15 else 18  # the least that the name leaves
    if len(bands[0]) > span - beside:
        bands = _number_bands(number, 24 if size == 32 else 15)
    width = len(bands[0])
    if before and width == len(before[0][3][0]):
        return [before[0][:3] + (bands,)] + before[1:]
    if size == 32:
        label = (TEXT, x + 1, y, key + " " + _name(name, span - 21))
        return [(PICTURE, x + (span - width) // 2, y + 10, bands), label]
    digits = (PICTURE, x + span - width - 1, y + (size != 20), bands)
    room = span - width - 3
    if size == 15:
        return [digits, (TEXT, x, y + 4, key + _name(name, room - 9))]
    return [
        digits,
        (TEXT, x + 1, y + (size == 24) + 1, key),
        (TEXT, x + 1, y + size - 8 - (size == 24), _name(name, room)),
    ]


def _name(name: str, room: int) -> str:
    """Cut to three letters or more, unless a very long number needs even that room."""
    cut = fit(name, room - 2, "")
    return cut if len(cut) >= 3 else fit(name[:3], room + 2, "")


def _number_bands(text: str, height: int) -> list[bytes]:
    if height not in BIG:  # only a table of one or two needs these
        from scorelight.ui.huge_digits import BIG as HUGE

        BIG.update(HUGE)
    (digit, plus, minus), bands = BIG[height]
    found = [b""] * len(bands)
    left = len(text)
    for code in text.encode():
        start, width = digit * (code - 48), digit
        if code < 48:  # after the digits come + and -
            start, width = (digit * 10, plus) if code == 43 else (digit * 10 + plus, minus)
        left -= 1
        end = start + width if left else start + width - _DIGIT_GAP
        for band in range(len(bands)):
            found[band] += bands[band][start:end]
    return found
