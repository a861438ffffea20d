"""Whole games by key presses: the right result, within the press budgets."""

import pytest

from scorelight_desktop.firmware import BoardName
from scorelight_desktop.story.play import play
from scorelight_desktop.virtual.board import KEYS
from table import STORIES, Table, recording, story

BUDGETS = {
    "undo": 1, "scores": 0, "end_turn": 2, "trace": 3, "message": 2,
    "bonus": 4, "retrieve": 2, "dominate": 7,
    "survival": 6, "species": 2, "pass": 3,  # 2, and 1 to say whose turn it was
    **dict.fromkeys(("gold", "neutral", "exertians", "centaurians", "received"), 1),
    **dict.fromkeys(("extinction", "reseed", "no_card"), 1),
}  # fmt: skip


def steps(name):
    """Each with its presses."""
    counts = [sum(word in KEYS for word in words) for words in recording(name)[0].words_by_step]
    return counts[0], list(zip(story(name).steps, counts[1:], strict=True))


@pytest.mark.parametrize("board", [BoardName.MACROPAD, BoardName.PICO])
@pytest.mark.parametrize("name", STORIES)
def test_story_has_its_result_and_erases_nothing(name, board):
    table = Table(name=board)
    assert play(table, story(name)).outcome == story(name).result
    assert (table.flash.erases, table.drive.erases, table.serial.getvalue()) == (0, [], "")


@pytest.mark.parametrize("name", STORIES)
def test_each_step_is_within_its_press_budget(name):
    set_up, presses = steps(name)
    assert set_up <= {"seti": 13, "marine": 8}.get(story(name).game, 13)
    for (kind, *details), count in presses:
        if kind == "gain":
            points = details[1]
            assert count <= 2 + len(str(points)) + (abs(points) > 30 or name in ("catan",))
        elif kind == "card":
            assert count == 1 + ("asteroid" in details[0])
        elif kind == "tile":
            heaps = [heap for heap in details[1].values() if heap]
            assert count <= 3 + len(heaps) + len(heaps) - len({*heaps})
        else:
            assert count <= BUDGETS.get(kind, count), kind


def test_final_scoring_takes_at_most_three_and_a_half_presses_a_tile():
    tiles = presses = 0
    for name in [name for name in STORIES if name.startswith("marine")]:
        told = steps(name)[1]
        last_survival = max(at for at, (step, _) in enumerate(told) if step[0] == "survival")
        tiles += sum(step[0] == "tile" for step, _ in told[last_survival:])
        presses += sum(
            count for step, count in told[last_survival:] if step[0] in ("tile", "finish")
        )
    assert 2 < presses / tiles <= 3.5


def test_a_story_can_leave_final_scoring_and_take_tiles_in_any_order():
    told = story("marine-two-animals")
    told.steps[-1:-1] = [
        ("gain", "fishes", 12),
        ("tile", "land", {"crustaceans": 2, "fishes": 2}),
        ("tile", "ocean", {}),
        ("bonus", "fishes", 2),
        ("gain", "fishes", 3),
        ("undo",),
        ("power_cut",),
        ("tile", "kelp", {"crustaceans": 1}),
    ]
    told.result.totals["fishes"] += 12 + 8 + 3
    told.result.totals["crustaceans"] += 4 + 7
    assert play(Table(), told).outcome == told.result


def test_a_story_can_name_its_species_only_at_the_tally():
    told = story("seti-mission-relay")
    points = {"left": 5, "right": 3}
    told.steps = [
        ("gain", step[1], points[step[2]]) if step[0] == "trace" else step
        for step in told.steps
        if step[0] != "species"
    ]
    assert play(Table(), told).outcome == told.result
