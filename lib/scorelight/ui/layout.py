"""The renderer: where each part of a page goes on the display. No page pads or cuts a string."""

from micropython import const
from scorelight.ui.canvas import BOX, HEIGHT, PICTURE, TEXT, WIDTH, text_width
from scorelight.ui.glyphs import WIDTHS
from scorelight.ui.page import BACK_HINT, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.ui.canvas import Mark
    from scorelight.ui.page import Page, Row

CUT = "\x0f"  # ends a text that did not fit
LINES = const(6)
_AIRY = (1, 14, 27, 40)  # where lines begin, above the last
_DENSE = (0, 11, 22, 33, 44)
FOOT = const(54)
_LEFT = const(1)
RIGHT = const(127)
ROOM = const(126)
GAP = const(4)
_SPACE = const(3)
_KEY_INSIDE = const(7)
HALF = const(64)

_last_line: "tuple[str, list[Mark]]" = ("", [])  # of the latest picture, as it seldom changes


def lay_out(page: "Page", notice: str, time_left: int) -> "list[Mark]":
    marks: list[Mark] = []
    if page.own_layout:
        page.own_layout(marks, notice)
    else:
        _lines(marks, page, notice)
    if time_left:
        marks.append((BOX, 0, HEIGHT - 1, (time_left * WIDTH // 32, 1)))
    return marks


def pressed_key(marks: "list[Mark]", key: str) -> "Mark":
    """Turns that key dark where the picture last shows it, or else lights the bottom row."""
    drawn = cap(key)
    for kind, x, y, text in reversed(marks):
        if kind == TEXT and drawn in text:
            x += text_width(text[: text.index(drawn)]) + 1
            return (BOX, x + 1, y + 1, (_KEY_INSIDE, _KEY_INSIDE))
    return (BOX, 0, HEIGHT - 1, (WIDTH, 1))


def wrap(paragraphs: "Sequence[str]") -> list[str]:
    lines = []
    for paragraph in paragraphs:
        if "\t" in paragraph or (len(paragraph) < 40 and text_width(paragraph) <= ROOM):
            lines.append(paragraph)
            continue
        line, used = "", 0
        for word in paragraph.split(" "):
            width = text_width(word) + 1
            if line and used + _SPACE + width > ROOM + 1:
                lines.append(line)
                line = ""
            line, used = (line + " " + word, used + _SPACE + width) if line else (word, width)
            if width > ROOM:
                line = fit(line, ROOM)
        lines.append(line)
    return lines


def fit(text: str, room: int, ending: str = CUT) -> str:
    width = text_width(text)
    if width <= room:
        return text
    size = len(text)
    while size and width + len(ending) * WIDTHS[ord(CUT)] > room:
        size -= 1
        width -= WIDTHS[ord(text[size])]
    return text[:size] + ending


def add_line(
    marks: "list[Mark]", y: int, left: str, right: str, x: int = _LEFT, end: int = RIGHT
) -> None:
    if right:
        end -= text_width(right)
        marks.append((TEXT, end, y, right))
        end -= GAP
    if left:
        marks.append((TEXT, x, y, fit(left, end - x)))


def _bar(marks: "list[Mark]", y: int, x: int = 0, width: int = WIDTH) -> None:
    top = max(y - 1, 0)
    marks.append((BOX, x, top, (width, min(y + 10, HEIGHT) - top)))


def add_foot(marks: "list[Mark]", lines: "Sequence[str]", marked: bool) -> None:
    """Lines at the bottom. A tab in one sends the rest to the right."""
    global _last_line
    top = y = FOOT - 10 * (len(lines) - 1)
    for line in lines:
        if y == FOOT and line == _last_line[0]:
            marks += _last_line[1]
            break
        start = len(marks)
        left, _, right = line.partition("\t") if "\t" in line else (line, "", "")
        add_line(marks, y, left, right)
        if y == FOOT:
            _last_line = (line, marks[start:])
        y += 10
    if marked and lines:
        marks.append((BOX, 0, top - 1, (WIDTH, HEIGHT - top + 1)))


def _notice_lines(notice: str, room: int) -> list[str]:
    """Its second part, after a newline, shares the first's line if it must."""
    lines = wrap(notice.split("\n"))
    return [notice.replace("\n", "\t")] if len(lines) > room and "\n" in notice else lines


def _lines(marks: "list[Mark]", page: "Page", notice: str) -> None:
    rows, title = page.rows, page.title
    text = wrap(page.text)
    above = 2 if page.headline else int(bool(title))
    hints = page.hints
    if notice:
        foot = _notice_lines(notice, LINES - above - len(text) - (1 if page.is_form else len(rows)))
    elif len(hints) > 1:
        foot = ["  ".join(hints[:-1]) + "\t" + hints[-1]]
    else:
        foot = [hints[0]] if hints else ["\t" + fit(page.echo, ROOM)] if page.echo else []
    room = LINES - above - len(foot)
    labels = [cap(key) + " " + label if key else label for key, label, _ in rows]
    split = 0
    if page.is_form:
        del text[room - 1 :]
        count = min(len(rows), max(1, room - len(text) - 1))
    else:
        if len(text) + len(rows) > room:
            split = _second_column(labels, rows)
            if not split:  # perhaps with no space after the keys
                close = [label[0] + row[1] if row[0] else label for label, row in zip(labels, rows)]
                split = _second_column(close, rows)
                labels = close if split else labels
        count = (len(rows) + 1) // 2 if split else len(rows)
        if len(text) + count > room and not notice and (not hints or hints[0] == BACK_HINT):
            foot, room = [], room + len(foot)
        if count > room and title:  # the answers matter most
            title, above, room = "", 0, room + 1
        if len(text) + count > room:
            del text[max(room - count, 0) :]
            text[-1:] = [fit(line + CUT, ROOM) for line in text[-1:]]
            count = min(count, room)
    tops = _AIRY if above + len(text) + count + max(len(foot), 1) < LINES else _DENSE + (FOOT,)
    if page.art:
        marks.append((PICTURE, 0, 0, page.art))
    if title and not page.headline:
        add_line(marks, tops[0], title, page.aside)
        marks.append((BOX, 0, 11 if tops == _AIRY else 9, (WIDTH, 1)))
    if page.is_form:
        _form(marks, tops[above:], page, text, count)
    else:
        for line in text:
            marks.append((TEXT, _LEFT, tops[above], line))
            above += 1
        for place in range(len(rows) if split else count):
            x, end = (_LEFT, split - GAP if split else RIGHT) if place < count else (split, RIGHT)
            y = tops[above + place % count]
            if page.bars:  # a thin line where it is not filled
                bar = bytes([0xFF if filled else 0x10 for filled in page.bars[place]])
                end -= len(bar)
                marks.append((PICTURE, end + 1, y, (bar,)))
            add_line(marks, y, labels[place], rows[place][2], x, end)
            if place == page.cursor:
                _bar(marks, y, x - 1, end - x + 2)
    add_foot(marks, foot, bool(notice))


def _second_column(labels: list[str], rows: "Sequence[Row]") -> int:
    """Where it begins, or 0 if two columns do not fit."""
    if len(rows) < 2:
        return 0
    half = (len(rows) + 1) // 2
    widths = [
        text_width(label) + (text_width(row[2]) + GAP if row[2] else 0)
        for label, row in zip(labels, rows)
    ]
    least, most = _LEFT + max(widths[:half]) + GAP, RIGHT - max(widths[half:])
    return 0 if least > most else max(least, min(HALF + 2, most))


def _form(
    marks: "list[Mark]", tops: "Sequence[int]", page: "Page", text: list[str], count: int
) -> None:
    """The rows before the marked one come first, as they echo what was typed."""
    first = max(0, page.cursor - count + 1)
    line = 0
    for place in range(first, first + count):
        add_line(marks, tops[line], page.rows[place][1], page.rows[place][2])
        if place == page.cursor:
            _bar(marks, tops[line])
            for each in text:
                line += 1
                marks.append((TEXT, _LEFT, tops[line], each))
        line += 1
