"""What is on the display, from the page's description of itself and the marks drawn."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

_KEYS = "123456789*0#"
_TEXT, _DOTS = 0, 2
_LAST_CELL_ROW = 42  # with one player, who has no dotted line to go by


def plain(text: str) -> str:
    """Keys, ticks and cuts as ordinary characters."""
    text = re.sub("(?<=[\x10-\x1b])(?=[\x10-\x1b])", " ", text)
    text = re.sub("(?<=[\x10-\x1b])(?=[0-9a-zA-Z+-])", ":", text)
    table = {16 + place: key for place, key in enumerate(_KEYS)}
    return text.translate(table | {9: "  ", 10: " ", 14: "(done)", 15: "..."})


@dataclass(frozen=True)
class Row:
    key: str
    label: str
    value: str


@dataclass
class Screen:
    lines: list[str] = field(default_factory=list)  # all the text that was drawn
    title: str = ""
    aside: str = ""
    text: str = ""
    rows: list[Row] = field(default_factory=list)  # of a list or a form
    marked: Row | None = None
    hints: list[str] = field(default_factory=list)
    cells: list[Row] = field(default_factory=list)  # of a scoreboard
    notice: str = ""
    is_form: bool = False
    refused: bool = False
    attention: bool = True
    scores: dict[str, int] = field(default_factory=dict)  # by key, whatever page is up


def describe(running: Any) -> Screen:
    """`running` is the firmware's App, or its crash screen."""
    if running is None:
        return Screen()
    page = running.page
    rows = [Row(key, plain(label), plain(value)) for key, label, value in page.rows]
    cells = [Row(_KEYS[seat], name, str(number)) for seat, name, number, _ in page.cells]
    screen = Screen(
        _lines(page, running.marks),
        page.title,
        plain(page.aside),
        " ".join(map(plain, page.text)),
        rows,
        (cells or rows)[page.cursor] if page.cursor >= 0 else None,
        [plain(hint) for hint in page.hints],
        cells,
        plain(running.notice),
        page.is_form,
        attention=not page.calm or bool(running.notice),
    )
    if hasattr(running, "host"):
        screen.refused = running.navigator.refused
        if game := running.host.game:
            scores = game.state.result().totals if game.session.finished() else game.state.scores
            screen.scores = {_KEYS[seat]: scores[seat] for seat in game.seats()}
        elif outline := running.host.outline:
            screen.scores = {_KEYS[seat]: score for seat, score in outline.scores.items()}
    return screen


def _lines(page: Any, marks: list[tuple[int, int, int, Any]]) -> list[str]:
    lines = [page.headline] if page.art and marks else []
    below = 0
    if page.cells and marks:
        below = max([mark[3] for mark in marks if mark[0] == _DOTS] or [_LAST_CELL_ROW])
        below = min(below, max(mark[2] for mark in marks if mark[0] == _TEXT))
        lines = [
            f"{_KEYS[seat]} {name} {number}{' (done)' * done}"
            for seat, name, number, done in page.cells
        ]
    texts = sorted((y, x, text) for kind, x, y, text in marks if kind == _TEXT and y >= below)
    for _, pieces in groupby(texts, lambda piece: piece[0]):
        lines.append("  ".join(plain(text) for _, _, text in pieces))
    return lines
