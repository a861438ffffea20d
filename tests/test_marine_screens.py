"""Marine at the table: what the stories do not reach."""

from rig import MARINE_2, MARINE_4, Device, recording

TILES = f"{MARINE_4} 0 4 1 1 5 6"


def test_evolution_shows_the_payout_before_and_after():
    device = Device(MARINE_4).press("5 2 4 2 5 1 3")
    assert device.lines[3] == "Cr+7 Re+4=Ce+2 Fi+0"
    assert device.scores == [0] * 4
    assert device.press("#").footer == "Kelp Cr7 Re4 Ce2"


def test_domination_is_refused_with_its_reason():
    device = Device(MARINE_2).press("8 1 5 2 2 8 2 5 1 4")
    assert device.footer == "4 is not above 4"
    assert "Spon Fi5" in device.press("5 9").text


def test_a_large_bonus_is_read_from_the_board():
    device = Device(MARINE_2).press("6 1 7")
    assert "a count of 7?" in device.text
    assert device.press("# 2 8").scores == [28, 0]


def test_the_tile_check_follows_a_carnivore_chain_and_remembers_the_animals():
    device = Device(MARINE_4).press("0 4 1 2 6 3 # 1 2 1 0")
    assert device.lines[:2] == ["1 Rept Sun Spo", "2 Ceph Gas Spo"]
    device.press("5 1 #")
    assert [line.split() for line in device.lines[:3]] == [
        ["Cephalopods", "out", "1st"], ["Reptiles", "out", "2nd"], ["Fishes", "safe"],
    ]  # fmt: skip
    device.press("* 2 3 # cut 6 3 # 1 2 1 0")
    assert device.lines[1] == "2 Ceph Pla Gas Spo"
    assert "out" not in device.press("#").text


def test_reseed_walks_through_nine_steps_and_keeps_its_place():
    device = Device(MARINE_2).press("7 1 7 2 6 # # #")
    assert device.press("1 5 cut #").footer.startswith("3/9")
    steps, text = [], ""
    while "/9" in device.footer:
        assert len(device.app.navigator.page().rows) <= 4
        steps, text = steps + [device.footer[0]], text + " ".join(device.lines[:4])
        device.press("#")
    assert steps == list("34567889")
    assert "Land, Kelp, Reef, Seamount, Seagrass, Sand, Ocean, Vent" in text
    assert "->" not in device.text


def test_the_last_round_shows_on_the_screen_and_the_strip():
    device = Device(MARINE_4)
    dark = len(device.lit_strip())
    device.press("0 4 1 5")
    assert [line[-5:].strip() for line in device.lines[:2]] == ["LAST", "ROUND"]
    assert len(device.lit_strip()) == dark + 10


def test_final_scoring_counts_tiles_returns_to_a_terrain_and_takes_any_tile_back():
    device = Device(TILES).press("1 2 # 3 # 9 4 # 5 cut")
    assert device.lines[:3] == [
        "Kelp 7 4 2     2 done",
        "1:Rept 8   2:Ceph 4",
        "3:Fish 8   4:Crus 7",
    ]
    assert device.press("6 2 4 #").scores == [0, 0, 8, 7]
    assert device.press("6 1").lines[:2] == ["1 Land x1  5 Grass x0", "2 Kelp x2  6 Sand x0"]
    assert device.press("1 1 #").scores == [8, 0, 8, 7]


def test_final_scoring_can_be_left_for_points():
    device = Device(TILES).press("9 6 3 2 5 3 1")
    assert device.scores == [0, 5, 1, 0]
    assert device.press("#").lines[0].startswith("Kelp")


def test_the_result_names_the_tie_break_when_it_decided():
    assert Device(image=recording("marine-tied-lead")[1][-1]).lines[3] == "Tie: by food chain"
    assert Device(image=recording("marine-two-animals")[1][-1]).lines[3] == ""
    assert Device(image=recording("marine-two-animals-each")[1][-1]).lines[3] == "Weaker: 106 to 88"


def test_a_pawn_changes_from_the_result():
    device = Device(TILES).press("2 # 6 1 8 9 #")
    assert device.lines[2].split() == ["Cephalopods", "won", "8"]
    assert device.press("6 3 1 3 9").lines[2].split() == ["Fishes", "won", "9"]
