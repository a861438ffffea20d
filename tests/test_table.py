"""Scoring, undo, the menu and the knob, as people at the table meet them."""

import pytest

from rig import MARINE_2, MARINE_4, SETI_2, SETI_4, Device, recording
from scorelight_desktop.firmware import BoardName


@pytest.mark.parametrize(
    ("keys", "echo"),
    [
        ("2 3", "Orange +3 = 5"),
        ("2 # 2 6", "Orange +26 = 28"),
        ("2 # # 1 0 5", "Orange +105 = 107"),
        ("2 0 2", "Orange -2 = 0"),
        ("2 # 2 0 2 0 # 1 2", "Orange -12 = 10"),
        ("2 # 1 * 2 3", "Orange +23 = 25"),
        ("> > push > > > push", "Orange +3 = 5"),
        ("> > push < push", "Orange -1 = 1"),
    ],
)
@pytest.mark.parametrize("board", BoardName)
def test_points(board, keys, echo):
    assert Device(SETI_2, name=board).press(keys).footer == echo


@pytest.mark.parametrize("keys", ["1", "1 0", "1 #", "1 # 4"])
def test_a_half_entered_amount_lapses_and_goes_to_nobody(keys):
    device = Device(SETI_2).press(keys + " wait:5100")
    assert device.footer == "Nothing was scored"
    assert device.press("2 3").scores == [1, 5]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("1 0 5", "No score goes below 0"),
        ("1 # # 9 9 9", "Scores stop at 999"),
        ("1 # 0 0", "That is no points"),
        ("3", "There is no player 3"),
        ("7", "7 is no choice here"),
        ("*", "Nothing to undo"),
        ("0 1", "Nothing to redo"),
        ("push", "Turn the knob first"),
    ],
)
def test_a_refused_press_says_why_and_saves_nothing(keys, why):
    device = Device(SETI_2)
    image = device.flash.image
    assert device.press(keys).footer == why
    assert device.flash.image == image


def test_undo_names_what_it_undid_and_redo_brings_it_back_after_a_cut():
    device = Device(SETI_4).press("1 5 3 2 *")
    assert device.lines[2:] == ["Undone:", "Green +2", "0 1:Redo  *:Undo more"]
    assert device.scores == [6, 2, 3, 4]
    assert device.press("cut 0 1").scores == [6, 2, 5, 4]
    assert device.press("cut * *").scores == [1, 2, 3, 4]


def test_a_new_entry_ends_redo():
    device = Device(SETI_2).press("1 5 * 2 1 cut 0 1")
    assert (device.footer, device.scores) == ("Nothing to redo", [1, 3])


def test_undo_never_reaches_the_previous_game():
    device = Device(SETI_2).press("1 5 0 4 2 3 1 # *")
    assert (device.footer, device.scores) == ("Nothing to undo", [1, 2])


def test_one_back_too_many_does_not_undo():
    device = Device(SETI_2).press("1 5 0 * *")
    assert device.scores == [6, 2]
    assert device.press("wait:1000 *").scores == [1, 2]


def test_the_menu_is_the_key_legend_and_its_numbers_act():
    device = Device(MARINE_2).press("0")
    assert [line[10:] for line in device.lines] == [
        "5 Evolution",
        "6 Bonus",
        "7 Retrieve",
        "8 Dominate",
        "9 Tables",
    ]
    assert device.press("6 2 3").scores == [0, 6]


def test_history_pages_through_every_entry_and_strikes_an_old_one():
    device = Device(SETI_2).press("1 9 # 2 1 2 2 2 3 0 2")
    assert device.lines[:4] == ["1 Orange +3", "2 Orange +2", "3 Orange +1", "  Turn over"]
    assert device.press("#").lines[:2] == ["1 White +9", ""]
    assert device.press("1 #").scores == [1, 8]
    assert device.press("0 2 >").lines[1] == "x White +9"
    assert device.press("* * wait:1000 *").scores == [10, 8]


def test_set_up_erases_nothing_until_its_last_press_which_says_so():
    device = Device(SETI_2).press("1 5")
    image = device.flash.image
    assert "Erases the saved game" in device.press("0 4 2 2 5 6 #").text
    assert device.flash.image == image
    assert "rules.marine.game" not in device.modules
    assert device.press("#").lines[:2] == ["1 Reptiles      0", "2 Cephalopods   0"]
    assert [name for name in device.modules if "seti" in name] == []


def test_pages_that_are_seldom_used_are_dropped_again():
    device = Device(SETI_2).press("1 5")
    modules = device.modules
    assert device.press("0 2").modules > modules
    assert device.press("* 3 * 4 2 2 * * * 4 * * *").modules == modules


def test_the_display_dims_in_a_game_and_keys_still_act():
    device = Device(SETI_2).press("wait:1790000")
    assert device.screen.brightness < 0.1
    assert device.press("1 5").scores == [6, 2]
    assert device.screen.brightness == 1


@pytest.mark.parametrize("touch", ["*", "#", ">", "push"])
def test_after_half_an_hour_it_blanks_and_the_waking_touch_does_nothing_else(touch):
    device = Device(SETI_2).press("1 5")
    lines, image = device.lines, device.flash.image
    device.press("wait:1800100")
    assert device.screen.picture().getbbox() is None
    assert not any(map(any, device.key_lights()))
    assert "5" in device.lit_strip()
    assert (device.press(touch).lines, device.flash.image) == (lines, image)


def test_outside_a_game_it_blanks_after_two_minutes():
    device = Device("wait:119000")
    assert device.lines[0] == "Scorelight"
    assert device.press("wait:2000").text.strip() == ""


def test_bounce_scores_once():
    device = Device(SETI_2)
    for key in "15":
        for down, ms in [(1, 1), (0, 1), (1, 2), (0, 2), (1, 60), (0, 1), (1, 3), (0, 80)]:
            device.hold(key, bool(down))
            device.wait(ms)
    assert (device.scores, device.footer) == ([6, 2], "White +5 = 6")


def test_twenty_presses_a_second_lose_none_even_across_the_clocks_wrap():
    device = Device(SETI_2).press("wait:62000")
    for _ in range(100):
        for down in (True, False):
            device.hold("1", down)
            device.wait(25)
    assert device.chip.ticks_ms() < 5000
    assert device.scores == [51, 2]


def test_a_lapse_is_timed_across_the_clocks_wrap():
    device = Device(SETI_2).press("wait:61000 1 wait:4000")
    assert device.footer.startswith("White +?")
    assert device.press("wait:1000").footer == "Nothing was scored"


def test_a_fast_turn_of_the_knob_loses_no_click():
    device = Device(MARINE_4).press("1")
    device.turn(37)
    assert device.press("wait:50 push").scores[0] == 37


def tones(device, keys):
    heard = []
    for key in keys.split():
        device.hold(key, True)
        device.hold(key, False)
        for _ in range(100):
            device.wait(10)
            heard += [device.tone()] if device.tone() not in (0, *heard) else []
    return len(heard)


def test_it_is_quiet_until_asked_and_remembers():
    device = Device(SETI_2)
    assert tones(device, "1 5 4") == 0
    device.press("0 4 3 1 cut 0 4 2 3 1 #")
    assert [tones(device, keys) for keys in ("1 5", "4", "1 # 2 0")] == [1, 1, 3]
    assert device.tone() == 0


def test_the_win_has_a_tune():
    device = Device(image=recording("marine-two-animals")[1][-2]).press("0 4 3 1 * * *")
    assert tones(device, "#") == 4


def test_a_players_colour_can_change_and_takes_the_name_with_it():
    device = Device(SETI_2).press("0 4 3 4 1 7 cut 1 5")
    assert device.footer == "Red +5 = 6"
    assert device.lit_strip()["5"] == "3f0000"
    assert device.press("0 4 3 4 2 7 cut").lines[0].startswith("1 Orange")


def test_about_and_the_self_test():
    device = Device(SETI_2).press("1 5 0 4 4")
    assert device.lines[0].startswith("Scorelight 1.")
    assert device.lines[2] == "Entries 1 of 900"
    device.press("5")
    seen = set()
    for _ in range(200):
        device.wait(250)
        number = int(device.lines[1].split()[1])
        assert list(device.lit_strip()) == [str(number - 1)]
        seen.add(number)
    assert seen == set(range(1, 101))
    for key in "123456789*0#":
        assert device.press(key).lines[2] == f"Key {key}"
    assert device.press("* *").lines[2] == "Entries 1 of 900"
