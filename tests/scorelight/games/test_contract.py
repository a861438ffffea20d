"""What every game must do. The games are found by themselves, each with a story."""

from functools import cache

import pytest

from scorelight import games
from scorelight_desktop.sheets.library import library
from table import STORIES, Table, finished, recording, story

GAMES = sorted({*games.FOLDERS, "any", *library(None)} - {"sheet"})


@cache
def stories_of(game):
    return [name for name in STORIES if story(name).game == game]


def half_way(game):
    """Between two steps."""
    steps = recording(stories_of(game)[0])[0].words_by_step
    return Table(" ".join(word for words in steps[: len(steps) // 2 + 1] for word in words))


@pytest.mark.parametrize("game", GAMES)
def test_it_has_words_for_each_kind_of_entry_and_loads_no_other_game(game):
    table = half_way(game)
    names = {kind.name for kind in table.game.state.KINDS.by_number.values() if kind.number > 6}
    assert names == {*table.game.words()}
    folder = game if game in games.FOLDERS else "sheet"
    others = {*games.FOLDERS} - {folder}
    assert [name for name in table.chip.interpreter.modules if others & {*name.split(".")}] == []


@pytest.mark.parametrize("name", STORIES)
def test_everything_can_be_undone_and_redone_blindly(name):
    table = finished(name)
    result, steps = table.screen, 0
    while table.game.state.length:
        assert table.undo().screen.notice.startswith("Undone")
        steps += 1
    assert table.undo().screen.notice == "Nothing to undo"
    table.press("0 1 " * steps)
    assert (table.screen.notice[:6], table.screen.scores) == ("Redone", result.scores)
    assert table.copy().screen == result


@pytest.mark.parametrize("game", GAMES)
def test_a_power_cut_after_any_step_comes_back_to_the_same_page(game):
    table = Table()
    for words in recording(stories_of(game)[0])[0].words_by_step[:-1]:
        before = table.press(" ".join(words)).screen
        after = table.copy().screen
        if before.attention and not before.notice:
            assert after.lines == before.lines
        assert after.scores == before.scores


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_in_the_history_opens_with_each_of_its_ways_to_change_it(game):
    table = finished(stories_of(game)[0]).menu("History")
    opened = 0
    while True:
        for row in table.screen.rows:
            for way in table.press(row.key).screen.rows:
                if way.key != "#":
                    assert not table.press(way.key).screen.refused
                    table.press("*")
            table.press("*")
            opened += 1
        if not table.screen.hints[0].endswith("Older"):
            break
        table.choose("Older")
    assert opened >= 5


@pytest.mark.parametrize("game", GAMES)
def test_it_is_parked_taken_up_finished_kept_and_played_again(game):
    name = stories_of(game)[0]
    steps = recording(name)[0].words_by_step
    table = half_way(game)
    while table.screen.is_form:
        table.press("*")
    table.menu("More", "New", "Any game").press("1 #").menu("More", "New", "Parked").press(
        "1"
    ).choose("Take it up")
    table.press(" ".join(word for words in steps[len(steps) // 2 + 1 :] for word in words))
    totals = [*story(name).result.totals.values()]
    assert sorted(table.scores) == sorted(totals)
    names, title = table.game.names, table.game.title
    table.choose("Rematch").press("1 #" if game == "seti" else "#")
    assert [(played, sorted(scores)) for played, scores in table.past()] == [
        (title, sorted(totals))
    ]
    assert (table.game.names, table.game.state.length, table.shelf.parked("")) == (names, 0, [])


@pytest.mark.parametrize("game", GAMES)
def test_the_standings_and_the_story_open(game):
    table = finished(stories_of(game)[0])
    assert len(table.menu("More", "Standings").screen.rows) == len(table.scores)
    assert table.press("cut 7").title in ("Who led", "Story of the game", "")
    assert (
        table.screen.rows or "Won by" in table.text or len(table.game.state.result().winners()) > 1
    )
