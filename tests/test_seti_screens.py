"""SETI at the table: what the stories do not reach."""

from rig import SETI_2, SETI_3, SETI_4, Device, recording

GOLD = "1 # 2 4 #"  # white reaches 25, and the turn ends
TALLY = f"{SETI_4} {GOLD} 5 0 4 1 # # 5"  # white is on the tech tile; nobody has Solvay


def test_set_up_reminds_of_the_neutral_markers():
    assert "Neutrals: 1 on 20, 30" in Device(SETI_3).text
    assert "Neutral" not in Device(SETI_4).text


def test_a_prompt_leaves_one_to_four_for_scoring_and_comes_back():
    device = Device(SETI_4).press(GOLD + " 2 3")
    assert (device.lines[0], device.footer) == ("White reached 25:", "Orange +3 = 5")
    assert device.press("#").footer == "Answer prompt first"
    assert device.press("7").footer == "White gold Income"


def test_whose_turn_can_be_left_for_points_and_never_takes_a_scorers_key():
    device = Device(SETI_4).press("1 # 3 0 2 # 3 0 # * 3 1 4 1")
    assert device.scores == [31, 32, 4, 5]
    assert device.press("#").lines[0] == "Whose turn was it?"
    assert device.press("2").lines[0] == "Orange reached 25:"


def test_a_neutral_prompt_takes_that_one_is_full():
    device = Device(SETI_2).press("1 # 1 9 #")
    assert device.lines[1:3] == ["goes to left purple", "L[*][ ][ ] R[ ][ ][ ]"]
    assert device.press("6").lines[1:3] == ["goes to left yellow", "L[x][*][ ] R[ ][ ][ ]"]


def test_passes_call_the_rotation_and_the_new_round():
    device = Device(SETI_2).press("5 2")
    assert "rotate" in device.text
    assert device.press("5 1").lines[3:] == ["Take income. Round 2:", "Orange goes first"]
    assert "Round 1" in device.press("*").lines[0]
    assert "pass" in device.lines[1]


def test_a_full_species_shows_on_the_screen_before_the_turn_ends():
    assert Device(SETI_4).press("6 1 1 6 2 2 6 3 3").lines[1].endswith("Alien #")


def test_round_spaces_and_gold_marks_by_hand():
    device = Device(SETI_2).press("0 3 1 4 0 3 2 5 0 3 3 2 3 2")
    assert device.lines[0].endswith("Round 4")
    assert device.press("6 1 5").footer == "That space is full"
    assert device.press("* * 9").lines[2] == "Income  Or8"
    assert device.press("#").lines[:2] == ["White  19 to neutral", "Orange 18 to neutral"]


def test_the_tally_can_be_stepped_back_through_without_losing_answers():
    device = Device(TALLY).press("7 4 3 * *")
    assert device.lines[:2] == ["White 2/4       was 4", "Probe techs?"]
    assert device.press("2").lines[0].endswith("was 3")
    device.press("3 4 # 0 # 0 # 0")
    assert device.lines[2].split() == ["White", "won", str(25 + 7 + 2 * 11)]


def test_the_tally_refuses_a_fifth_tech_and_can_be_left_for_points():
    device = Device(TALLY).press("0 5")
    assert device.footer == "At most 4"
    assert device.press("* * 2 3").scores[1] == 5
    assert device.press("#").lines[1] == "Probe techs?"


def test_an_answer_changes_from_the_result_and_undo_goes_past_it():
    device = Device(TALLY).press("0 1 1 1 # 0 # 0 # 0")
    assert device.lines[0] == "White"
    assert device.press("6 4 1 # 9 9").lines[2].split() == ["Purple", "won", "103"]
    assert device.press("* #").lines[0] == "White"


def test_the_result_says_where_the_points_came_from():
    device = Device(TALLY).press("7 1 1 1 # 0 # 0 # 0 #")
    assert device.lines[0].split() == ["1st", "White", "43"]
    assert device.press("#").text.split()[:9] == [
        "White",
        "=",
        "43",
        "Track",
        "25",
        "Cards",
        "7",
        "Tech",
        "11",
    ]


def test_a_species_that_was_never_logged_can_be_named_at_the_tally():
    device = Device(SETI_2).press("0 4 1 #")
    assert "Species?" in device.footer
    assert device.press("6 1 1 # 5 0").lines[2] == "Exertian cards?"


def test_every_shared_winner_is_named():
    device = Device(image=recording("seti-base-shared-win")[1][-1])
    assert device.lines[2:4] == ["Orange and White won", "217 each"]


def test_a_rematch_takes_three_presses_and_moves_the_first_player():
    device = Device(image=recording("seti-solo")[1][-1]).press("5 2 #")
    assert [line[:12] for line in device.lines[:2]] == ["1 Orange   1", "2 Rival    2"]


def test_the_chart_ends_on_everyones_total():
    device = Device(image=recording("seti-base-two-players")[1][-1]).press("7")
    assert [line.strip() for line in device.lines[:2]] == ["Gr 169", "Or 153"]
    picture = device.screen.picture()
    assert picture.getpixel((0, 47))
    assert picture.getpixel((71, 0))


def test_futurespan_shows_when_the_card_may_be_played():
    device = Device("1 5 6 7 8 # 2 5 1 1 1 1 #").press("8 1 3")
    assert "17" in device.press("wait:500").lit_strip()  # 3 + 15
    assert device.press("3 # 1 5").lines[2] == "3 Green   18 card"
