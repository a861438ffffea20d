"""Released saves open whole."""

import gzip
import json

import pytest

from scorelight.store.journal import BRIGHTNESS, COLOUR_BLIND, SOUND
from table import TESTS, Table, story

SAVES = TESTS / "saves"
RANDOM = json.loads((SAVES / "1-random.json").read_text())


def opened(name, **parts):
    return Table(nvm=(SAVES / f"{name}.bin").read_bytes(), **parts)


@pytest.mark.parametrize("name", [path.stem for path in SAVES.glob("1-[ms]*.bin")])
def test_a_story_saved_by_release_1_has_its_result(name):
    table, told = opened(name), story(name[2:]).result
    assert (sorted(table.scores), table.flash.image[:4]) == (
        sorted(told.totals.values()),
        b"SL\x02\xfd",
    )
    assert " won" in table.text


@pytest.mark.parametrize("name", RANDOM)
def test_scores_prompt_undo_redo_and_settings_are_as_they_were(name):
    table, was = opened(name), RANDOM[name]
    session = table.game.session
    assert (table.scores, session.question and session.question[0]) == (
        was["totals"] or was["scores"],
        was["asks"],
    )
    if was["has_settings"]:
        assert [table.journal.numbers[key] for key in (SOUND, BRIGHTNESS, COLOUR_BLIND)] == [
            1,
            50,
            1,
        ]
        assert {*table.game.setup.colours} <= {6, 7, 8, 0}
    while table.journal.length < table.journal.top:
        session.redo()
    assert session.state.scores == was["redone"]
    session.journal.seek = lambda length: setattr(
        session.journal, "length", length
    )  # no room for them all
    while session.state.length:
        session.undo()
    assert session.state.scores == was["start"]


def test_with_no_archive_the_old_save_is_shown_and_left_as_it_is():
    table = opened("1-seti-centaurians", archive=None)
    assert table.title == "The archive is off"
    assert table.press("*").scores == [197, 174, 220]
    assert "Cannot save" in table.leave_it(2).undo().screen.notice
    assert table.flash.image == (SAVES / "1-seti-centaurians.bin").read_bytes()


def test_a_damaged_old_save_offers_what_came_before_the_damage():
    image = bytearray((SAVES / "1-seti-centaurians.bin").read_bytes())
    image[4 * 5] ^= 0x10  # the third entry
    table = Table(nvm=bytes(image))
    assert "first 2 entries are whole. The rest is lost" in table.screen.text
    assert table.choose("Go on").scores == [7, 27, 3]


def test_a_store_of_format_2_opens():
    data = gzip.decompress((SAVES / "2-three-games.store.gz").read_bytes())
    table = Table(nvm=data[:4096], archive=data[4096:])
    assert (table.scores, table.past()) == ([3, 2, 4], [("SETI", [197, 174, 220])])
    assert table.menu("More", "New", "Parked", "Marine", "Take it up").scores == [8, 4]
