"""What is described is what is drawn, it all fits, and the manual shows every kind of page."""

import ast
import re
import runpy
from functools import cache

import pytest

from scorelight.ui.canvas import BOX, PICTURE, TEXT, text_width
from scorelight_desktop.story.play import play
from scorelight_desktop.virtual import chip
from table import STORIES, TESTS, Table, story

ROOT = TESTS.parent
CUT = "\x0f"


@cache
def gallery():
    return dict(runpy.run_path(str(ROOT / "docs" / "gallery.py"))["boards"]())


@cache
def drawn_letters():
    """From the art, and not from the firmware's tables."""
    return runpy.run_path(str(ROOT / "art" / "make_glyphs.py"))["letters"]()


@cache
def drawn_number(number, height):
    big = runpy.run_path(str(ROOT / "art" / "make_glyphs.py"))["big"]
    signs = [big(sign, height) for sign in str(number)]
    return [b"".join(band)[:-2] for band in zip(*signs, strict=True)]


def assert_fits(running):
    texts = [
        (x, y, x + text_width(text), text) for kind, x, y, text in running.marks if kind == TEXT
    ]
    for x, y, end, text in texts:
        assert 0 <= x <= end <= 128, text
        assert y <= 54, text
        assert CUT not in text or running.notice.startswith(("Undone", "Redone")), text
        assert not [other for ox, oy, oend, other in texts if abs(oy - y) < 10 and x < ox < end]
    if not running.page.is_form:
        shown = "".join(text for *_, text in texts)
        assert [label for _, label, _ in running.page.rows if label not in shown] == []


def test_the_glyphs_are_those_of_the_art():
    for file, source in runpy.run_path(str(ROOT / "art" / "make_glyphs.py"))["SOURCES"].items():
        assert (ROOT / "lib" / "scorelight" / "ui" / file).read_text() == source()


def test_the_described_text_is_on_the_pixels_of_every_page():
    for name, board in gallery().items():
        assert_fits(board.running)
        pixels, marks = board.picture(), board.running.marks
        boxes = [(x, y, *size) for kind, x, y, size in marks if kind == BOX]
        for _, x, y, text in [mark for mark in marks if mark[0] == TEXT]:
            columns = b"".join(drawn_letters()[ord(letter)][0] for letter in text)[:-1]
            for at, column in enumerate(columns, x):
                for row in range(y, y + 8):
                    inverted = sum(
                        bx <= at < bx + w and by <= row < by + h for bx, by, w, h in boxes
                    )
                    assert bool(pixels.getpixel((at, row))) == bool(
                        (column >> row - y ^ inverted) & 1
                    ), (name, text)
        words = re.findall(r"[A-Za-z]{2,}", " ".join([board.screen.text, board.screen.notice]))
        assert [word for word in words if word not in " ".join(board.screen.lines)] == [], name


@pytest.mark.parametrize("name", STORIES)
def test_every_page_of_a_story_fits(name):
    table = Table()
    play(table, story(name), lambda: assert_fits(table.running))
    while not table.screen.hints[0].endswith("The winner"):
        assert_fits(table.press("#").running)


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("score", [-99, 7, 88, 999])
def test_scores_are_big_and_names_keep_three_letters(players, score):
    table = Table(f"3 {players} #")
    for player in "123456"[:players]:
        if table.score(player, score).title:
            table.choose("+999")
    for keys in ("", "1 wait:21000"):
        marks = table.press(keys).running.marks
        numbers = [mark for mark in marks if mark[0] == PICTURE]
        assert len(numbers) == players
        for _, x, y, bands in numbers:
            (height,) = [size for size in (15, 20, 24, 32) if drawn_number(score, size) == bands]
            assert height >= (20 if players <= 4 else 15)
            _, top, _, bottom = table.picture().crop((x, y, x + 30, y + height)).getbbox()
            assert bottom - top == height
        shown = "".join(text for kind, _, _, text in marks if kind == TEXT)
        assert all(name[:3] in shown for name in table.game.names)


def test_the_gallery_has_every_kind_of_page():
    sources = [*(ROOT / "lib").rglob("*.py")]
    classes = [
        node
        for path in sources
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ClassDef)
    ]
    kinds = {"Page"}
    for _ in range(4):
        kinds |= {
            node.name for node in classes if kinds & {ast.unparse(base) for base in node.bases}
        }
    shown = {
        kind.__name__ for board in gallery().values() for kind in type(board.running.page).__mro__
    }
    assert kinds - shown == set()


def test_the_gallery_has_every_question_that_the_rules_ask():
    rules = "".join(path.read_text() for path in (ROOT / "rules").rglob("*.py"))
    topics = set(re.findall(r'\(\s*"(\w+)", (?:NOBODY|seat|self\.|level)', rules))
    topics |= {"gold", "first_exertian", "second_exertian", "reward", "message", "neutral"}
    topics |= {"card", "extinction", "survival", "reseed", "pawns"}
    games = [
        getattr(getattr(board.running, "host", None), "game", None) for board in gallery().values()
    ]
    asked = {game.session.question[0] for game in games if game and game.session.question}
    assert len(topics) > 25
    assert topics - asked - {"track", "gain", "act", "end_round", "too_low"} == set()


def test_what_lies_off_the_left_edge_is_left_off():
    table = Table()
    canvas = table.running._canvas
    bar = bytes(range(1, 141))
    canvas.show([(PICTURE, -12, 3, (bar,))])
    cut = table.picture()
    canvas.show([(PICTURE, 0, 3, (bar[12:],))])
    assert (cut, cut.getbbox()) == (table.picture(), (0, 3, 128, 11))


def test_with_no_memory_for_a_headline_the_winner_is_a_plain_title(monkeypatch):
    def no_room():
        raise MemoryError

    monkeypatch.setattr(chip, "_font", no_room)
    assert Table("3 2 # 2 5 # 0 4 1").screen.lines[:2] == ["Orange", "Orange won with 5"]
