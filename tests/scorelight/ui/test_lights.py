"""The strip, the keys' lights and the speaker."""

import pytest

from scorelight_desktop.firmware import BoardName
from scorelight_desktop.virtual.board import KEYS
from scorelight_desktop.virtual.chip import Chip
from table import ANY_2, GREEN, MARINE_4, ORANGE, SETI_2, SETI_4, WHITE, Table, finished

WHITE_LIGHT, ORANGE_LIGHT = "303030", "3f1200"


def over_time(table, look, seconds=3):
    return {look(table.leave_it(0.1)) for _ in range(seconds * 10)}


def at(score):
    return lambda table: table.lit_strip().get(str(score - 1))


def test_markers_and_milestones_are_on_their_spaces():
    lit = Table(SETI_2).score(WHITE, 9).leave_it(1).lit_strip()
    assert (lit["9"], lit["1"]) == (WHITE_LIGHT, ORANGE_LIGHT)
    assert [int(pixel) + 1 for pixel in lit] == [2, 10, 20, 25, 30, 50, 70]


def test_players_on_one_space_take_turns():
    assert over_time(Table(SETI_2).score(WHITE, 1), at(2)) == {WHITE_LIGHT, ORANGE_LIGHT}


def test_a_marker_past_100_has_a_tail_and_one_below_1_is_off_the_track():
    table = Table(ANY_2).score(WHITE, 99).score(WHITE, 6).score(ORANGE, -4).leave_it(1)
    assert list(table.lit_strip()) == ["3", "4"]


def test_a_due_milestone_pulses_with_its_players_key_until_it_is_resolved():
    table = Table(SETI_4).score(GREEN, 24)
    assert len(over_time(table, at(25))) > 3
    assert len(over_time(table, lambda table: table.key_lights()[2])) > 3
    assert len(over_time(table.end_turn().choose("Missions").leave_it(1), at(25))) == 1


def test_a_neutral_milestone_goes_dark_with_its_last_marker():
    table = Table("1 5 6 7 # 1 1 1 1 1 #").score(WHITE, 20).end_turn().choose("Done").leave_it(1)
    assert (at(20)(table), bool(at(30)(table))) == (None, True)


def test_the_keys_that_do_something_are_lit():
    table = Table(f"{MARINE_4} 7")
    assert (
        "".join(key for key, light in zip(KEYS, table.key_lights(), strict=True) if any(light))
        == "1234*"
    )


def test_with_no_track_the_strip_shows_the_totals_as_they_are_tallied():
    table = Table("4 # # 1 2 #").type(30, 7).leave_it(1)
    assert table.lit_strip() == {"36": WHITE_LIGHT}


def test_the_spin_runs_along_the_strip_and_stops_in_the_first_players_colour():
    table = Table("3 2 8")
    assert len(over_time(table, lambda table: tuple(table.lit_strip()))) > 8
    first = table.screen.notice.split()[0]
    assert set(table.lit_strip().values()) == {WHITE_LIGHT if first == "White" else ORANGE_LIGHT}
    assert table.press("#").screen.cells[0].label == first


@pytest.mark.parametrize("brightness", ["25%", "100%"])
def test_no_frame_is_over_the_current_budget(brightness):
    table = (
        finished("seti-centaurians")
        .menu("More", "Sound and lights", "Brightness", brightness)
        .press("cut")
    )

    def milliamps(table):
        return sum(1 + 20 * sum(light) / 255 for light in table.strip() + table.key_lights())

    assert 130 < max(over_time(table, milliamps)) <= 250


def test_colour_blind_markers_wink():
    table = Table(SETI_2).menu("More", "Sound and lights", "Colour-blind")
    assert over_time(table, at(2), 4) == {ORANGE_LIGHT, None}


def test_sound_is_off_until_it_is_chosen_and_is_then_remembered():
    table = Table(SETI_2).press("1")
    for is_on in (False, True):
        table.hold("3", True)
        table.wait(30)
        table.hold("3", False)
        assert bool(table.tone()) == is_on
        assert table.leave_it(3).tone() == 0
        table.menu("More", "Sound and lights", "Sound").press("cut 1")


def test_points_send_the_strip_only_as_far_as_the_marker_and_then_all_of_it(monkeypatch):
    light, sent = Chip._light, []

    def noted(chip, pin, data):
        sent.append(len(data) // 3)
        light(chip, pin, data)

    monkeypatch.setattr(Chip, "_light", noted)
    table = Table(f"{SETI_2} wait:1000 1", name=BoardName.PICO)
    sent.clear()
    table.hold("9", True)
    table.wait(5)
    assert (sent, at(10)(table)) == ([10, 100], WHITE_LIGHT)
