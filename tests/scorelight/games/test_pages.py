"""Each game's own pages, as people use them."""

import pytest

from table import (
    ANY_2,
    CEPHALOPODS,
    FISHES,
    GREEN,
    MARINE_2,
    MARINE_4,
    ORANGE,
    PURPLE,
    REPTILES,
    SETI_2,
    SETI_4,
    WHITE,
    Table,
    recording,
)  # fmt: skip


def complete_left(table):
    return table.press("6 1 1 6 2 2 6 3 3")


def tally_zeros(table):
    table.end_play().choose("Yes", "Nobody")
    while table.screen.is_form:
        table.press("#")
        if not table.screen.is_form:
            table.choose("That is right")
    return table


@pytest.mark.parametrize(("species", "said"), [("Exertians", "28 and 48"), ("Centaurians", "")])
def test_a_late_end_of_turn_is_asked_about_and_the_milestones_are_announced(species, said):
    table = complete_left(Table(SETI_4)).score(PURPLE, 9).score(PURPLE, 7).end_turn()
    table.choose(species, "Earlier", "Green: left blue")
    if not said:
        assert table.title == "Purple: Centaurian reward"
        said = "1:21  2:22  3:23"
        table.choose("Another")
    assert said in table.text


def test_a_pass_asks_whose_milestone_came_first():
    table = (
        Table(SETI_4).score(WHITE, 24).score(ORANGE, 23).menu("Pass", "Orange", "Different turns")
    )
    assert (table.title, table.screen.rows[0].value) == ("White: gold tile for 25", "11 each")
    assert table.choose("Tech sets").screen.rows[0].value == "8 each"


def test_a_struck_gain_asks_about_its_gold_marker():
    table = (
        Table(SETI_4)
        .score(WHITE, 20)
        .score(WHITE, 5)
        .end_turn()
        .choose("Tech sets")
        .strike("White +5")
    )
    assert table.title == "White had not reached 25"
    assert (
        table.choose("Its gold marker comes off").menu("Gold tiles").screen.rows[0].value == "none"
    )


def test_forgotten_points_after_the_result_get_their_tile_and_its_count():
    table = tally_zeros(Table(SETI_4).score(WHITE, 10)).score(WHITE, 15).choose("Missions")
    assert "3 x 4 = 12" in table.press("3").text
    assert "White won with 38" in table.press("#").choose("That is right").text
    assert "Missions  3 x 4 = 12" in table.press("# #").text


def test_three_undos_and_three_redos_give_the_tally_back():
    table = (
        Table(SETI_2)
        .end_play()
        .choose("Yes", "Nobody")
        .type(9)
        .choose("That is right")
        .type(4)
        .choose("That is right")
    )
    assert table.press("* * * 0 1 0 1 0 1").scores == [10, 6]


def test_what_is_due_is_said_in_words():
    assert "Gold due  # ends turn" in Table(SETI_4).score(WHITE, 24).text
    assert "Rotate the solar system" in Table(SETI_4).menu("Pass", "Green").text
    assert "Round 2: take income Orange goes first" in Table(SETI_2).press("5 1 5 2").text


def test_a_base_game_never_mentions_the_expansion():
    table = Table()
    seen = {table.press(word).text for word in recording("seti-base-four-players")[0].words}
    seen.add(table.press("cut").menu("Correct", "Species").press("1").text)
    assert [
        text
        for text in seen
        if any(word in text for word in ("Helion", "Glyph", "Arkhos", "Futurespan"))
    ] == []


def test_the_set_up_is_corrected_in_mid_game():
    table = (
        Table(SETI_2).score(WHITE, 5).menu("Correct", "Set-up", "Gold sides", "Missions", "Pairs")
    )
    table.menu("Correct", "Set-up", "Space Agencies", "Yes").menu(
        "Correct", "Set-up", "Mission Relay", "Orange"
    )
    table.menu("Correct", "Players", "Colours", "White", "Red").press("cut")
    assert "Mission pairs  2:4" in table.menu("Gold tiles").text
    assert (table.game.names, table.scores) == (["Red", "Orange"], [6, 2])
    assert "5 Red" in table.press("cut").menu("More", "New", "SETI").text


@pytest.mark.parametrize(
    ("change", "scores"), [("1 1 2 #", [13, 5]), ("2 2", [1, 10]), ("#", [1, 5])]
)
def test_an_entry_is_changed_in_one_step(change, scores):
    table = Table(SETI_2).score(WHITE, 5).score(ORANGE, 3).open_entry("White +5").press(change)
    assert table.scores == table.copy().scores == scores
    assert table.undo().scores == [6, 5]


def test_a_change_that_cannot_be_is_refused_whole():
    table = (
        Table(MARINE_2)
        .score(REPTILES, 5)
        .score(REPTILES, -4)
        .open_entry("+5")
        .choose("Change the player", "Fishes")
    )
    assert (table.screen.notice, table.scores, table.copy().scores) == (
        "No score goes below 0",
        [1, 0],
        [1, 0],
    )


def test_two_evolutions_ask_for_two_cards():
    table = Table(f"{MARINE_2} 5 1 1 # 0 5 2 1 #").choose("No event")
    assert table.title == "Icons on the new card?"
    assert table.strike("Kelp").screen.cells


def test_a_scored_tile_a_domination_and_a_retrieval_can_be_changed():
    table = Table(f"{MARINE_4} 5 1 1 2 # 5 8 3 1 2 # 3 # 7 1")
    table.open_entry("Land").choose("Change the tile", "Kelp", "Fishes").press("#")
    table.open_entry("Sun").choose("Change the animal", "Reptiles").open_entry("retrieved").choose(
        "Change", "Cephalopods"
    )
    assert (table.scores, "2 Cephalopods 0 (done)" in table.screen.lines) == ([0, 0, 7, 0], True)
    assert [row.value for row in table.menu("More", "Standings").screen.rows[:2]] == [
        "7",
        "0+6 (-1)",
    ]


@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        ("8 1 1 5 # 9 9 #", "at most 36"),
        ("6 1 4 0 #", "at most 7"),
        ("0 4 1 3 5 1 1 3 #", "at most 12"),
        ("8 1 1 1 # 1 #", "1 is not above 1"),
    ],
)
def test_marine_refuses_what_cannot_be_with_its_limit(keys, limit):
    assert limit in Table(f"{MARINE_4} {keys}").screen.notice


def test_the_bonus_table_is_remembered_for_later_games():
    table = Table(MARINE_2).menu("Bonus", "Fishes").type(7, 27)
    table.menu("More", "New", "Rematch", "Start").menu("Bonus", "Reptiles").type(7)
    assert table.scores == [27, 0]


def test_hash_dismisses_no_event_and_undone_hides_no_prompt():
    table = Table(MARINE_4).menu("More", "Events", "Extinction").press("#")
    assert (table.title, table.screen.notice) == ("Extinction", "Answer this first")
    assert "no matching element on their tile. Repeat" in table.screen.text
    text = table.choose("Done").undo().text
    assert all(words in text for words in ("Extinction", "5 Done", "Undone", "Redo"))


def test_points_typed_at_the_survival_prompt_can_be_made_its_answer():
    table = (
        Table(MARINE_4)
        .menu("More", "Events", "Survival")
        .score(FISHES, 4)
        .choose("That 4 was vent tiles")
        .press("#")
    )
    assert (table.scores, "3 has Survival" in table.text) == ([0, 0, 10, 0], True)


def test_the_asteroid_needs_a_second_answer():
    table = Table(f"{MARINE_4} 5 1 1 # 9").score(CEPHALOPODS, 3).leave_it(30)
    assert not table.game.state.asteroid
    assert "Last round" in table.choose("Asteroid", "No event").text


def test_reseed_keeps_its_place_and_says_who_is_next():
    table = Table(f"{MARINE_2} 7 2 7 1").choose("Show", "Next", "Next", "Next").press("cut")
    assert table.title == "Reseed, step 3 of 9"
    assert "Round 2: Fishes next" in table.choose("All done").text


def test_a_tile_can_be_checked_at_any_time():
    table = Table(MARINE_2).menu("Tables", "Check a tile", "Sun", "Done").type(1, 2)
    assert [row.value for row in table.screen.rows] == ["safe", "eliminated"]
    assert [row.value for row in table.choose("Fishes", "Sun", "Done").screen.rows] == [
        "safe",
        "safe",
    ]


def test_final_scoring_shows_where_it_is_and_what_the_last_tile_paid():
    table = Table(f"{MARINE_2} 1 5 # 0 4 1 1 5 6 9 2 5 1 #").press("cut")
    assert table.screen.lines[:3] == [
        "Kelp 7 4 2  tile 2",
        "1 Reptiles  +7 = 12",
        "2 Fishes  +4 = 4",
    ]
    assert table.undo().scores == [5, 0]


def test_a_player_joins_and_leaves_and_the_others_keep_their_keys():
    table = Table(ANY_2).score(ORANGE, 4).menu("Join or leave", "Someone joins", "Red").type(3)
    table.menu("Join or leave", "Someone leaves", "White").score(GREEN, 2).press("cut")
    assert table.screen.scores == {"2": 4, "3": 5}
    assert table.press(WHITE).screen.notice == "There is no player 1"
    assert "Red won with 5" in table.end_play().text


def test_any_games_choices():
    table = (
        Table("3 2")
        .choose("Winner", "Start on")
        .type(50)
        .choose("Game ends at")
        .type(0)
        .choose("Start")
    )
    assert "Orange won with 0" in table.score(ORANGE, -50).choose("The game is over").text


def test_cribbage_names_the_skunk():
    table = Table("4 # 1 2 #")
    for points in (29, 29, 29, 29, 29):
        table.score(WHITE, points)
    assert "White won with 121 Orange: double skunk" in table.choose("The game is over").text


def test_a_row_refuses_more_than_the_game_has():
    table = (
        Table("4 # 3 2 #")
        .end_play()
        .choose("No", "No", "No")
        .type(2, 0, 0, 0)
        .choose("That is right")
        .type(2)
    )
    assert table.screen.notice == "Only 3 in the game"


def test_games_played_lately_come_first():
    table = Table("4 # 2 2 #").menu("More", "New", "More games", "More", "Catan").press("3 #")
    rows = table.menu("More", "New", "More games").screen.rows
    assert [row.label for row in rows] == ["Catan", "Skyjo", "7 Wonders", "Agricola"]
