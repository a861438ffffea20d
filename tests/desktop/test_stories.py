"""Whole games by key presses: the right result, within the press budgets."""

import pytest
from benchmark import steps
from rig import STORIES, Device, recording, story

from scorelight_desktop.firmware import BoardName
from scorelight_desktop.story.play import play

BUDGETS = {
    "1-9 points": 2,
    "10-99 points, or minus": 4,
    "undo": 1,
    "scores": 0,
    "pass": 2,
    "trace": 3,
    "message": 3,
    "bonus": 3,
    "retrieve": 2,
    "dominate": 5,
    "survival": 4,
    **dict.fromkeys(("gold", "neutral", "species", "exertians", "centaurians", "received"), 1),
    **dict.fromkeys(("extinction", "reseed", "no_card"), 1),
}
COUNTS = {  # what each side of each gold tile is worked out from
    ("tech", "sets"): lambda tally: tally.techs,
    ("tech", "pairs"): lambda tally: [sum(tally.techs)],
    ("mission", "missions"): lambda tally: [tally.missions],
    ("mission", "pairs"): lambda tally: [tally.missions, tally.end_cards],
    ("income", "sets"): lambda tally: tally.income,
    ("income", "most"): lambda tally: tally.income[:2],
    ("other", "traces"): lambda tally: tally.traces,
    ("other", "wins"): lambda tally: [tally.wins, tally.figures],
}
SETI = [name for name in STORIES if name.startswith("seti")]
MARINE = [name for name in STORIES if name.startswith("marine")]


@pytest.mark.parametrize("board", BoardName)
@pytest.mark.parametrize("name", STORIES)
def test_story_has_its_result_and_erases_nothing(name, board):
    device = Device(name=board)
    told = story(name)
    assert play(device, told).outcome == told.result
    assert device.flash.erases == 0
    assert device.serial.getvalue() == ""
    other = "marine" if told.game == "seti" else "seti"
    assert [module for module in device.modules if other in module] == []


@pytest.mark.parametrize("name", STORIES)
def test_each_step_is_within_its_press_budget(name):
    for kind, step, words in steps(name):
        if kind == "set-up":
            assert len(words) <= (18 if name in SETI else 10)
        elif kind == "end_turn":
            assert words in (["#"], ["#", str(story(name).setup.players.index(step[1]) + 1)])
        elif kind == "card":
            assert len(words) == 1 + ("asteroid" in step[1])
        elif kind == "Evolution":
            heaps = list(step[2].values())
            assert len(words) <= 2 + len(heaps) + len(heaps) - len(set(heaps)) + 1
        elif kind in BUDGETS:
            assert len(words) <= BUDGETS[kind], step


@pytest.mark.parametrize("name", SETI)
def test_tally_asks_only_for_counts_that_matter(name):
    told = story(name)
    budget = presses = 0
    for kind, step, words in steps(name):
        if kind == "tally":
            _, who, tally = step
            tiles = {each[2] for each in told.steps if each[:2] == ("gold", who)}
            tiles |= {"mission"} if who == told.setup.mission_relay else set()
            counts = [tally.card_points, tally.objectives, tally.exertian_points, tally.danger]
            if who == told.setup.rival:
                counts += [sum(tally.glyphs)] if tally.glyphs else []
            else:
                counts += tally.glyphs or []
                for tile, side in told.setup.sides:
                    counts += COUNTS[tile, side](tally) if tile in tiles or tally.solvay else []
            budget += 2 + sum(1 if count < 10 else 3 for count in counts if count is not None)
            presses += len(words)
    assert 0 < presses <= budget


@pytest.mark.parametrize("name", MARINE)
def test_final_scoring_takes_four_presses_a_tile(name):
    kinds = [kind for kind, _, _ in steps(name)]
    presses = sum(len(words) for kind, _, words in steps(name) if kind in ("final tile", "finish"))
    assert 0 < presses <= 4 * kinds.count("final tile")


@pytest.mark.parametrize("name", STORIES)
def test_a_power_cut_after_any_entry_comes_back_to_the_same_screen(name):
    device = Device()
    for word in recording(name)[0].words:
        before = device.flash.image
        device.press(word)
        if device.flash.image != before and word != "*":
            expected = [] if device.app.table.remark else device.lines
            assert Device(image=device.flash.image).lines[: len(expected)] == expected


@pytest.mark.parametrize("name", ["seti-centaurians", "marine-two-animals-each"])
def test_undo_and_redo_reach_over_the_whole_game(name):
    device = Device(image=recording(name)[1][-1])
    table = device.app.table
    states = [device.game]
    while table.journal.length:
        table.undo()
        states.append(device.game)
    assert states[-1] == Device(image=recording(name)[1][2]).game  # as just set up
    for state in reversed(states[:-1]):
        table.redo()
        assert device.game == state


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
    assert play(Device(), told).outcome == told.result


def test_a_story_can_name_its_species_only_at_the_tally():
    told = story("seti-mission-relay")
    points = {"left": 5, "right": 3}
    told.steps = [
        ("gain", step[1], points[step[2]]) if step[0] == "trace" else step
        for step in told.steps
        if step[0] != "species"
    ]
    assert play(Device(), told).outcome == told.result
