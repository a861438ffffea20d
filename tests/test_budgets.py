"""The benchmark's counts, held to their budgets; and the firmware under real MicroPython."""

import os
from statistics import median

import pytest

from benchmark import MICROPYTHON, costs, presses_on_micropython, replay_on_micropython
from rig import SETI_4, STORIES, Device, recording, story

needs_micropython = pytest.mark.skipif(
    not MICROPYTHON and not os.environ.get("CI"), reason="micropython is not on the path"
)
GAMES = ("seti", "marine")


@pytest.mark.parametrize("game", GAMES)
def test_scoring_draws_few_cells(game):
    assert median(costs()[game, "1-9 points"]["cells"]) <= 13


@needs_micropython
@pytest.mark.parametrize("game", GAMES)
def test_scoring_and_undo_allocate_little(game):
    assert median(costs()[game, "1-9 points"]["bytes"]) <= 4500
    assert max(costs()[game, "undo"]["bytes"]) <= 12_000


@needs_micropython
@pytest.mark.parametrize("name", STORIES)
def test_the_rules_core_on_micropython_in_a_bounded_heap(name):
    result = story(name).result
    players = list(result.totals)
    replayed = replay_on_micropython(name, "128K")
    assert replayed.get("totals") == list(result.totals.values()), replayed
    assert [players[seat] for seat in replayed["winners"]] == result.winners


@needs_micropython
@pytest.mark.parametrize("name", STORIES)
def test_the_screens_on_micropython_end_as_on_cpython(name):
    assert (
        presses_on_micropython(name).get("screen")
        == Device(" ".join(recording(name)[0].words)).lines
    )


def test_scoring_and_undo_replay_no_more_at_entry_900_than_at_entry_9():
    device = Device(SETI_4)
    rules = type(device.app.table.state)
    applied = []
    apply = rules.apply
    rules.apply = lambda *arguments: applied.append(1) or apply(*arguments)

    def cost(key):
        applied.clear()
        device.app.navigator.press(key)
        count = len(applied)
        device.app.table.replay.catch_up()
        return count

    for length in (9, 900):
        while device.app.table.state.length < length - 1:
            cost("#")
        assert [cost(key) for key in "15*"] == [0, 1, 0]
    assert max(cost("*") for _ in range(20)) == 0
    assert max(cost("*") for _ in range(20)) <= 900
