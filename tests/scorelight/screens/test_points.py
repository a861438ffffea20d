"""The keys themselves: points, and pages that are left alone. Each case ends with someone else's
entry, which must land untouched.
"""

import pytest

from table import MARINE_4, SETI_4, Table

ON_20 = "1 9 # 1 9 # 2 9 # 2 9 #"


@pytest.fixture(params=[SETI_4, MARINE_4], ids=["seti", "marine"])
def table(request):
    table = Table(f"{request.param} {ON_20}")
    table.start = table.scores
    return table


def gains(table):
    return [now - before for now, before in zip(table.scores, table.start, strict=True)]


def answers(table):
    return {row.key: row.label for row in table.screen.rows}


def assert_scored(table, *expected):
    """Nothing else is asked, and player 4's points then go to player 4."""
    expected = [*expected, 0, 0, 0, 0][:4]
    assert gains(table) == expected
    assert table.screen.cells
    table.press("4 6 #")
    assert (gains(table), table.screen.attention) == ([*expected[:3], expected[3] + 6], False)


def test_a_players_key_marks_them_as_open(table):
    assert (table.press("2").screen.marked.key, table.screen.attention) == ("2", True)
    assert_scored(table.press("*"))


def test_one_digit_is_saved_lit_and_shown_at_once(table):
    table.press("2 3")
    assert gains(table) == [0, 3, 0, 0]
    assert table.copy().scores == table.scores
    assert table.lit_strip()[str(table.scores[1] - 1)] == "3f1200"  # orange
    assert f"+3 = {table.scores[1]}" in table.text
    assert table.leave_it(1.7).screen.attention
    assert not table.leave_it(0.3).screen.attention
    assert_scored(table, 0, 3)


def test_the_hash_that_ends_a_number_does_nothing_else(table):
    assert "+3 = " in table.press("2 3 #").text
    assert_scored(table.undo())


def test_two_digits_are_one_entry_and_one_undo(table):
    assert gains(table.press("2 1 5")) == [0, 1, 0, 0]
    assert table.screen.marked.value == "+15"
    assert gains(table.press("#")) == [0, 15, 0, 0]
    assert [row.label[-3:] for row in table.menu("History").screen.rows[:2]] == ["+15", " +9"]
    table.press("* * wait:1000")
    assert table.undo().screen.notice.endswith("+15 0 1 Redo")
    assert_scored(table)


@pytest.mark.parametrize(("key", "points"), [("7", 1), ("8", 15), ("9", 0)])
@pytest.mark.parametrize("meanwhile", ["wait:2000", "wait:3600000", "wait:2000 cut", "cut"])
def test_a_pause_after_two_digits_is_a_question_that_stands(table, meanwhile, key, points):
    table.press(f"2 1 5 {meanwhile}")
    assert answers(table) == {"7": "+1", "8": "+15", "9": "Neither"}
    assert gains(table.press("3 2 #")) == [0, 1, 2, 0]
    assert_scored(table.press(key), 0, points, 2)


def test_a_hash_within_ten_seconds_still_ends_the_number(table):
    assert_scored(table.press("2 1 5 wait:9000 #"), 0, 15)


@pytest.mark.parametrize("keys", ["wait:10500 #", "wait:3000 5 #"])
def test_a_later_hash_only_points_at_the_question(table, keys):
    assert table.press(f"2 1 5 {keys}").screen.notice == "Answer this first"
    assert_scored(table.press("7"), 0, 1)


def test_entries_that_ran_together_are_one_of_the_readings(table):
    table.press("2 3 1 4 wait:2000")
    first, second = table.game.names[:2]
    assert answers(table)["7"] == f"{second} +3, {first} +4"
    assert_scored(table.press("7"), 4, 3)


def test_a_reading_carries_out_no_action(table):
    assert_scored(table.press("2 3 5 1 wait:2000 7"), 0, 3)
    assert "(done)" not in table.text


@pytest.mark.parametrize("digit", "15790")
def test_a_slow_second_digit_and_a_hash_are_asked_about(table, digit):
    table.press(f"2 1 wait:8000 {digit} #")
    assert answers(table) == {"7": "+1", "8": f"+1{digit}", "9": "Neither"}
    assert_scored(table.press("8"), 0, 10 + int(digit))


def test_a_digit_after_ten_seconds_is_no_slow_digit(table):
    assert "how many" not in table.press("2 1 wait:10500 3 #").text
    assert_scored(table.press("2 #"), 0, 1, 2)


def test_a_digit_that_answered_a_prompt_is_no_slow_digit(table):
    table.press("3 1 2 wait:2000 2 1 wait:3000 8 #")
    assert_scored(table, 0, 1, 12)


@pytest.mark.parametrize(("key", "scored"), [("7", (0, 14)), ("8", (4,)), ("9", ())])
def test_late_digits_that_begin_with_a_players_key_are_asked_about(table, key, scored):
    table.press("2 wait:5100 1 4 #")
    assert (gains(table), answers(table)["8"]) == ([0] * 4, table.game.names[0] + " +4")
    assert_scored(table.press(key), *scored)


@pytest.mark.parametrize(("keys", "points"), [("2 wait:4500 1 4 #", 14), ("2 wait:9000 7 #", 7)])
def test_other_digits_after_a_wait_just_score(table, keys, points):
    assert_scored(table.press(keys), 0, points)


def test_more_than_is_likely_is_asked_about(table):
    assert gains(table.press("3 3 0 #")) == [0, 0, 30, 0]
    assert answers(table.press("2 3 3 #")) == {"7": "+3", "8": "+33", "9": "Neither"}
    assert_scored(table.press("8"), 0, 33, 30)


@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        ("2 9 9 9 #", "999"),
        ("2 9 9 9 9 9 #", "999"),
        ("2 0 2 5 #", "below 0"),
        ("3 0 9 5 #", "below 0"),
        ("3 0 9 wait:2000", "below 0"),
    ],
)
def test_what_is_impossible_is_refused_with_its_limit(table, keys, limit):
    assert limit in table.press(keys).leave_it(30).screen.notice
    assert_scored(table)


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ("2 0 3 wait:2000", -3),
        ("2 0 1 5 #", -15),
        ("2 1 7 * 5 #", 15),
        ("2 1 7 * #", 1),
        ("2 1 *", 0),
        ("2 0 * 4 #", 4),
        ("2 1 2 3 * #", 12),
    ],
)
def test_minus_and_rubbing_out(table, keys, points):
    assert_scored(table.press(keys), 0, points)


def test_a_hash_alone_says_to_type_the_points(table):
    assert table.press("2 #").screen.notice.startswith("Type")
    assert_scored(table.press("5 #"), 0, 5)


def test_undoing_its_cause_dismisses_the_question_and_redo_brings_it_back(table):
    assert gains(table.press("2 1 5 5 wait:2000").undo()) == [0] * 4
    assert answers(table.redo())["8"] == "+155"
    assert_scored(table.undo())


def test_pauses_are_measured_between_the_keys_however_busy_the_device_is(table):
    for key, gap in (("2", 200), ("1", 2500), ("3", 200), ("4", 200), ("#", 200)):
        table.hold(key, True)
        table.hold(key, False)
        table.chip.now += gap  # the firmware gets no turn
    table.chip._fed = table.chip.now
    assert_scored(table.leave_it(0.1), 0, 1, 4)


@pytest.mark.parametrize(("gap", "points"), [(75, 1), (85, 11)])
def test_one_key_twice_within_80_ms_is_a_bounce(table, gap, points):
    table.press("2")
    for wait in (gap - 30, 200):
        table.hold("1", True)
        table.wait(30)
        table.hold("1", False)
        table.wait(wait)
    assert_scored(table.press("#"), 0, points)


# Pages left alone


@pytest.mark.parametrize(
    ("keys", "notice"),
    [("2", "scored nothing"), ("6", "not entered"), ("0", ""), ("0 2", ""), ("0 6", "not entered")],
)
def test_an_untouched_page_lapses_after_twenty_seconds_and_shows_it_coming(table, keys, notice):
    early = table.press(keys).leave_it(6).picture()
    late = table.leave_it(13).picture()
    lit = [sum(picture.getpixel((x, 63)) > 0 for x in range(128)) for picture in (early, late)]
    assert lit[0] > 70
    assert lit[1] < 40
    assert table.leave_it(600).screen.notice.endswith(notice)
    assert table.screen.attention == bool(notice)
    assert_scored(table)


@pytest.mark.parametrize("key", "79")
def test_an_action_with_answers_given_waits_two_minutes_and_becomes_a_prompt(table, key):
    asking = table.press("6 2").title
    assert table.leave_it(119).title == asking
    assert answers(table.leave_it(2)) == {"7": "Go on", "9": "Drop it"}
    assert gains(table.leave_it(900).press("3 2 #")) == [0, 0, 2, 0]
    if table.press(key).title == asking:
        table.press("* * wait:1000")
    else:
        assert key == "9"
    assert_scored(table, 0, 0, 2)


def test_a_refusal_stays_until_the_next_press(table):
    assert table.press("0 1").leave_it(15).screen.notice == "Nothing to redo"
    assert_scored(table.leave_it(10))


def test_set_up_final_scoring_and_prompts_wait_for_ever():
    for keys in (
        "1 5",
        "2 5 6 #",
        f"{SETI_4} 0 4 1 # 5 3",
        f"{MARINE_4} 0 4 1 1 5 6 1",
        f"{SETI_4} 1 2 4 # #",
    ):
        table = Table(keys)
        before = table.screen
        table.leave_it(3600).turn(1)  # only wakes it
        assert table.leave_it(1).screen == before


def test_an_open_number_raises_no_prompt_and_the_players_keys_score_under_one():
    table = Table(f"{SETI_4} 1 2 4 # # 2 1")
    assert table.screen.cells
    assert "gold tile" in table.press("2 #").title
    assert table.scores == [25, 14, 3, 4]


@pytest.mark.parametrize("seconds", [90, 2000])
def test_keys_act_on_a_dimmed_or_blank_display(table, seconds):
    table.leave_it(seconds)
    assert table.brightness < 0.1
    assert (table.picture().getbbox() is None) == (seconds > 1800)
    assert_scored(table.press("2 3 #"), 0, 3)
    assert table.brightness == 1


def test_only_the_knob_merely_wakes_it(table):
    assert table.leave_it(2000).press("> wait:100").screen.marked is None
    assert_scored(table)


def test_the_knob_picks_a_player_and_dials_their_points(table):
    assert_scored(table.press("> > push > > > > > > > > > > > > < push"), 0, 11)


@pytest.mark.parametrize("keys", [">", "> push > > >", "0 > >"])
def test_a_turned_knob_lapses(table, keys):
    table.press(keys).leave_it(25).press("push")
    assert table.screen.notice == "Turn the knob first"
    assert_scored(table)


def test_a_star_too_many_after_going_back_undoes_nothing(table):
    assert gains(table.press("0 * * * *")) == [0] * 4
    assert gains(table.leave_it(1).undo()) == [0, -9, 0, 0]
