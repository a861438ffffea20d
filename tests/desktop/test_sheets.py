"""Owners' score sheets."""

import re

import pytest

from scorelight_desktop.errors import UserError
from scorelight_desktop.sheets.library import board_file, library
from table import TESTS, Table

ROW = 'name = "A"\n[[row]]\nname = "Sheep"\n'


def packed(folder, text, name="mine.toml"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return board_file(library(folder))


def start(table, name, players):
    table.choose("More games")
    while name not in [row.label for row in table.screen.rows]:
        table.choose("More")
    return table.choose(name).press(f"{players} #")


@pytest.mark.parametrize("saved_as", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_the_manuals_example(tmp_path, saved_as):
    example = re.search(
        r"```toml\n(.*?)```", (TESTS.parent / "docs" / "sheets.md").read_text(), re.S
    )[1]
    table = start(Table(sheets=packed(tmp_path, saved_as(example))), "Orchard", 2)
    table.menu("Harvest", "White").type(3).score("2", 4).end_play()
    table.type(4, 7, 5, 2).choose("That is right").type(1, 9, 6, 0).choose("That is right")
    assert table.scores == [6 + 8 + 2 + 4 + 5, 4 + 2 + 3 + 4 + 2]  # as the manual works it out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ROW + "eech = 2", r"mine.toml, row 1 \(Sheep\), eech: there is no such key: write each"),
        ('Name = "A"', "write name"),
        ('name = "A"\n[track]\ntraget = 5', "write target"),
        (
            ROW + "thresholds = [4, 1]\npoints = [0, 1, 2]",
            r"row 1 \(Sheep\): the thresholds are out of order",
        ),
        (ROW + "thresholds = [1, 4]\npoints = [1, 2]", "points needs 3 numbers"),
        (ROW + "majority = [3]", "say what level players get"),
        (ROW + "each = 1.5", "row 1.*each: input should be a valid integer"),
        (ROW + "each = true", "whole number"),
        (ROW + "wild = 'x'", "means nothing without kinds"),
        (ROW + '[[row]]\nname = "sheep"', "two rows are called"),
        (ROW + '[[tie]]\nrow = "Goats"', "no row has that name"),
        (
            ROW.replace("Sheep", "Sheep in the far meadows"),
            "will not fit the display: shorten it to about",
        ),
        (ROW.replace("Sheep", "Sch\xe4fer"), "lacks the letter '\xe4'"),
        (ROW.replace("[[row]]", "[row]"), "double brackets"),
        (ROW.replace('"', "\u201d"), "is not TOML.*line 1"),
        (ROW.encode("utf-16"), "not UTF-8"),
        ('name = "A"\nplayers = [2, 7]', "players 2: input should be less than or equal to 6"),
        ('name = "A"\n[track]\ntarget = 5', "say when the target ends the game"),
        ('name = "A"\n' + "".join(f'[[row]]\nname = "R{n}"\n' for n in range(31)), "at most 30"),
        ("#" * 70_000, "too large"),
    ],
    ids=range(20),
)
def test_a_mistake_is_named_with_its_file_its_row_and_what_to_do(tmp_path, text, words):
    with pytest.raises(UserError, match=words):
        packed(tmp_path, text)


def test_a_sheets_text_stays_text(tmp_path):
    table = start(
        Table(sheets=packed(tmp_path, 'name = "A %s [#]"\n[[row]]\nname = "100%d {0}"')),
        "A %s [#]",
        1,
    )
    assert "100%d {0} 5" in table.type(5).choose("That is right").menu("History").text


def test_the_largest_sheet_is_tallied_by_six(tmp_path):
    rows = "".join(f'[[row]]\nname = "Row {n}"\nhint = "A hint of some size"\n' for n in range(29))
    table = start(Table(sheets=packed(tmp_path, f'name = "Big"\n{rows}')), "Big", 6)
    for player in range(6):
        table.type(*[player] * 29).choose("That is right")
    assert table.scores == [29 * player for player in range(6)]


def test_a_hundred_sheets(tmp_path):
    for number in range(100):
        (tmp_path / f"{number}.toml").write_text(
            f'name = "Game {number:02}"\n[track]\nstart = {number}'
        )
    sheets = board_file(library(tmp_path))
    assert start(Table(sheets=sheets), "Game 99", 1).scores == [99]


def test_a_game_keeps_the_sheet_that_it_began_with(tmp_path):
    table = (
        start(Table(sheets=packed(tmp_path, ROW + "each = 3")), "A", 2)
        .type(2)
        .choose("That is right")
    )
    without = table.copy().type(5).choose("That is right")
    assert without.press("cut").past() == [("A", [6, 15])]
