"""SETI's rules, with the expected values taken from the rulebook."""

import pytest

from rules.entry import NOBODY
from rules.seti.aliens import CENTAURIANS, EMPTY, EXERTIANS, GLYPHIDS, UNDISCOVERED, UNNAMED
from rules.seti.gold import FIRST, LATER, SECOND, UNMARKED
from rules.seti.milestones import FIRST_EXERTIAN, MESSAGE, REWARD, SECOND_EXERTIAN
from rules.seti.tally import COUNTS, glyph_points, limits, needed
from rules_rig import refused, seti

TECH, MISSION, INCOME, OTHER = range(4)
LEFT, RIGHT = range(2)


def reach(game, seat, score):
    return game.gain(seat, score - game.state.scores[seat])


def resolve(game):
    """Answers every prompt in the plainest way, and returns what was asked."""
    asked = []
    while game.state.asked:
        topic, seat, value = game.asks
        asked.append(game.asks)
        if topic == "gold":
            game.mark_gold(seat, game.state.gold.open_to(seat)[0])
        elif topic == "neutral":
            game.move_neutral(game.state.aliens.next_empty())
        elif topic == "species":
            game.name_species(value, UNNAMED)
        elif topic == "reward":
            game.take_reward(seat, 0)
        elif topic == "whose":
            game.turn_of(NOBODY)
        else:
            kinds = {"first_exertian": FIRST_EXERTIAN, "second_exertian": SECOND_EXERTIAN}
            game.acknowledge(seat, kinds.get(topic, MESSAGE))
    return asked


def settled(game, *scores):
    """Brings the players to these scores, each in a turn of their own."""
    for seat, score in enumerate(scores):
        resolve(reach(game, seat, score).end_turn())
    return game


def tally(game, *counts, solvay=NOBODY):
    """Ends the game. Each seat's counts are 0 but for those given."""
    resolve(game.end_game())
    game.confirm_marks().give_solvay(solvay)
    while game.asks[0] == "count":
        _, seat, what = game.asks
        game.count(seat, what, counts[seat].get(COUNTS[what], 0) if seat < len(counts) else 0)
    return game.state.result()


def test_seats_start_on_one_to_four():
    assert seti(4).state.scores == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("organizations", "rounds"),
    [(0, [(1, 0), (2, 1), (3, 2), (4, 0), (5, 1)]), (1, [(2, 0), (3, 1), (4, 2), (5, 0)])],
)
def test_rounds_and_their_first_players(organizations, rounds):
    game = seti(3, organizations=organizations)
    for expected in rounds:
        assert not game.state.over
        assert (game.state.round, game.state.first_player()) == expected
        game.pass_turn(1).pass_turn(0).pass_turn(2)
    assert game.asks[0] == "marks"


def test_nobody_passes_twice_in_a_round():
    game = seti(3).pass_turn(1).pass_turn(0)
    with refused("passed"):
        game.pass_turn(1)


def test_the_last_pass_has_its_milestones():
    game = reach(seti().set_round(5).pass_turn(0).pass_turn(1).pass_turn(2), 3, 25).pass_turn(3)
    assert game.asks == ("gold", 3, 25)
    assert game.mark_gold(3, TECH).asks[0] == "marks"


def test_a_milestone_waits_for_the_end_of_the_turn():
    game = reach(seti(), 0, 25)
    assert game.asks is None
    assert game.end_turn().asks == ("gold", 0, 25)


def test_a_correction_withdraws_a_milestone_that_is_not_resolved():
    game = reach(seti(), 0, 26).gain(0, -2).end_turn()
    assert game.asks is None
    assert game.gain(0, 1).end_turn().asks == ("gold", 0, 25)


def test_nothing_fires_twice_or_on_a_second_lap():
    game = settled(seti(2), 70)
    assert game.gain(0, -60).gain(0, 170).end_turn().asks is None


def test_order_is_gold_from_the_active_player_then_neutral_then_discovery():
    game = reach(reach(seti(2), 0, 50), 1, 30).end_turn()
    assert game.asks[0] == "whose"
    assert resolve(game.turn_of(1)) == [
        ("gold", 1, 25), ("gold", 0, 25), ("gold", 0, 50),
        ("neutral", 1, 20), ("neutral", 1, 30), ("neutral", 0, 20), ("neutral", 0, 30),
        ("species", NOBODY, LEFT),
    ]  # fmt: skip


def test_different_turns_resolve_in_the_order_reached():
    game = reach(reach(reach(seti(), 2, 25), 0, 25), 2, 50).end_turn().turn_of(NOBODY)
    asked = [each for each in resolve(game.turn_ended_after(0)) if each[0] == "gold"]
    assert asked == [("gold", 2, 25), ("gold", 0, 25), ("gold", 2, 50)]


@pytest.mark.parametrize(("players", "moved"), [(2, 2), (3, 1), (4, 0)])
def test_neutral_markers_by_player_count(players, moved):
    game = settled(seti(players), *[20] * players)
    assert [at != EMPTY for at in game.state.aliens.spaces] == [True] * moved + [False] * (
        6 - moved
    )


def test_no_neutral_marker_is_spent_without_an_empty_space():
    game = seti(2).name_species(LEFT, UNNAMED).name_species(RIGHT, UNNAMED)
    assert reach(game, 0, 20).end_turn().asks is None
    assert game.state.aliens.markers == [2, 2]
    game.set_space(4, 0)  # the Amoeba card
    assert resolve(reach(game, 1, 20).end_turn()) == [("neutral", 1, 20)]


def test_traces_pay_five_on_the_left_and_three_on_the_right():
    game = seti(2).trace(0, 2).trace(1, 3)
    assert game.state.scores == [6, 5]
    with refused("space_full"):
        game.trace(1, 2)


def test_gold_values_go_first_second_and_then_to_everyone():
    game = settled(seti(), 25, 25, 25, 25)
    assert game.state.gold.places[TECH] == (FIRST, SECOND, LATER, LATER)
    with refused("tile_closed"):
        reach(game, 0, 50).end_turn().mark_gold(0, TECH)


def test_a_gold_marker_set_by_hand_moves_the_one_in_its_way_and_is_not_asked_again():
    game = reach(settled(seti(), 25), 1, 25).set_gold(1, TECH, FIRST)
    assert game.state.gold.places[TECH] == (SECOND, FIRST, UNMARKED, UNMARKED)
    assert game.end_turn().asks is None


@pytest.mark.parametrize(
    ("tile", "side", "counts", "times", "values"),
    [
        (TECH, 0, {"probe": 3, "telescope": 2, "computer": 4}, 2, (11, 8, 5)),
        (TECH, 1, {"techs": 5}, 2, (7, 5, 3)),
        (MISSION, 0, {"missions": 5}, 5, (4, 3, 2)),
        (MISSION, 1, {"missions": 4, "end_cards": 3}, 3, (8, 6, 4)),
        (INCOME, 0, {"credit": 4, "energy": 2, "card": 3}, 2, (11, 8, 5)),
        (INCOME, 1, {"credit": 5, "energy": 2}, 5, (5, 4, 3)),
        (OTHER, 0, {"purple": 3, "yellow": 1, "blue": 2}, 1, (8, 6, 4)),
        (OTHER, 1, {"wins": 4, "figures": 5}, 4, (8, 6, 4)),
        (OTHER, 1, {"wins": 3, "figures": 2}, 2, (8, 6, 4)),
    ],
)
def test_each_gold_side(tile, side, counts, times, values):
    game = seti(3, sides=[side] * 4)
    for seat in range(3):
        game.set_gold(seat, tile, FIRST + seat)
    assert {COUNTS[what] for what in needed(game.state, 0)} == {"card_points", *counts}
    totals = tally(game, counts, counts, counts).totals
    assert totals == [seat + 1 + times * values[seat] for seat in range(3)]


def test_level_players_win_together():
    result = tally(seti(3), {"card_points": 9}, {"card_points": 8})
    assert (result.winners(), result.places) == ([0, 1], [1, 1, 3])


@pytest.mark.parametrize(
    ("name", "most", "likely"),
    [("probe", 4, 4), ("telescope", 4, 4), ("computer", 4, 4), ("techs", 12, 12),
     ("card_points", 999, 60), ("missions", 99, 15), ("danger", 99, 30), ("glyphs", 99, 30)],
)  # fmt: skip
def test_the_limits_of_a_count(name, most, likely):
    assert limits(COUNTS.index(name)) == (most, likely)


def test_solvay_scores_the_best_unmarked_tile_at_its_lowest_value():
    game = seti(2).set_gold(0, TECH, FIRST)
    counts = dict.fromkeys(("probe", "telescope", "computer"), 4) | {"missions": 7}
    counts |= dict.fromkeys(("credit", "energy", "card", "purple", "yellow", "blue"), 3)
    assert dict(tally(game, counts, solvay=0).sources[0])["solvay"] == 15  # not 14, 12, 20 or 41


def test_solvay_is_nothing_for_mission_relay_on_all_four_tiles():
    game = settled(seti(2, organizations=1, relay=0), 70)
    assert [places[0] for places in game.state.gold.places] == [FIRST, LATER, FIRST, FIRST]
    assert dict(tally(game, {"missions": 9}, solvay=0).sources[0])["solvay"] == 0


def test_mission_relay_leaves_both_higher_values_free():
    game = seti(4, organizations=1, relay=0)
    for seat in (1, 2, 3):
        reach(game, seat, 25).end_turn().mark_gold(seat, MISSION)
    assert game.state.gold.places[MISSION] == (LATER, FIRST, SECOND, LATER)


def test_exertian_milestones_lie_above_the_leader_and_work_past_100():
    game = settled(seti(), 90).name_species(LEFT, EXERTIANS)
    assert reach(game, 0, 109).end_turn().asks is None
    expected = [("first_exertian", 0, 110), ("second_exertian", 0, 130)]
    assert resolve(reach(game, 0, 130).end_turn()) == expected


def test_danger_comes_last_and_hits_all_who_tie_for_most():
    game = seti(3).name_species(LEFT, EXERTIANS)
    most = {"card_points": 150, "exertian_points": 17, "danger": 9}
    totals = tally(game, most, most, most | {"danger": 8}).totals
    assert totals == [152, 153, 170]  # from 168, 169 and 170


@pytest.mark.parametrize(
    ("tokens", "points"),
    [
        ([0] * 7, 0),
        ([1] * 7, 20),
        ([3, 0, 0, 0, 0, 0, 0], 3),
        ([3, 1, 3, 3, 0, 1, 0], 11 + 5 + 5),
        ([2, 2, 1, 1, 1, 1, 0], 18),
    ],
)
def test_glyph_sets(tokens, points):
    assert glyph_points(tokens) == points


def test_the_centaurians_points_can_be_taken_once():
    game = seti().name_species(LEFT, CENTAURIANS)
    reach(game, 0, 16).end_turn().take_reward(0, 1)
    assert game.state.scores[0] == 24
    with refused("reward_taken"):
        reach(game, 1, 17).end_turn().take_reward(1, 1)


def test_ten_messages_can_be_pending():
    game = settled(seti(), 120).name_species(LEFT, CENTAURIANS)
    for _ in range(10):
        game.send_message(0).gain(0, 1)
    with refused("no_cards"):
        game.send_message(1)
    asked = resolve(game.gain(0, 50).end_turn())
    assert asked == [("reward", 0, 135)] + [("message", 0, value) for value in range(135, 145)]


def test_a_species_named_wrongly_takes_its_milestones_with_it():
    game = seti().name_species(LEFT, CENTAURIANS).send_message(0).name_species(LEFT, GLYPHIDS)
    assert reach(game, 0, 24).end_turn().asks is None
    assert game.name_species(LEFT, UNDISCOVERED).end_turn().asks == ("species", NOBODY, LEFT)


def test_species_milestones_can_be_set_by_hand():
    game = seti().name_species(LEFT, EXERTIANS).name_species(RIGHT, CENTAURIANS)
    game.set_milestone(0, FIRST_EXERTIAN, 10).set_milestone(1, REWARD, 0)
    game.set_milestone(1, MESSAGE, 12).set_milestone(1, MESSAGE, 13).drop_message(1, 12)
    assert resolve(reach(game, 1, 24).end_turn()) == [("first_exertian", 1, 10), ("message", 1, 13)]


def test_futurespan_resolves_nothing_and_is_pushed_once_a_round():
    game = seti(4, organizations=1).remind(1, 0).push_reminder()
    assert game.state.reminder == (1, 2 + 15 + 3)
    with refused("pushed"):
        game.push_reminder()
    assert reach(game.set_round(3).push_reminder(), 1, 23).end_turn().asks is None


def test_the_rival_takes_only_first_values_and_then_asks_nothing():
    game = settled(seti(2, rival=1), 70, 25)
    assert [places[1] for places in game.state.gold.places] == [UNMARKED] * 3 + [FIRST]
    assert [topic for topic, _, _ in resolve(reach(game, 1, 70).end_turn())] == ["neutral"]


def test_the_rival_sets_the_exertians_milestones_but_never_fires_them():
    game = settled(seti(2, rival=1), 75, 80).name_species(LEFT, EXERTIANS)
    assert reach(game, 1, 150).end_turn().asks is None
    assert reach(game, 0, 100).end_turn().asks == ("first_exertian", 0, 100)


def test_the_rival_has_three_rewards_one_at_a_time():
    game = settled(seti(2, rival=1), 75, 80).name_species(LEFT, CENTAURIANS)
    for placed in range(3):
        with refused("rival_busy" if placed < 2 else "rival_done"):
            game.send_message(1)
        assert resolve(game.gain(1, 15).end_turn()) == [("reward", 1, 95 + 15 * placed)]
        if placed < 2:
            game.send_message(1)


def test_the_rival_scores_objectives_cards_and_glyphs_but_no_gold():
    game = seti(2, rival=1).name_species(LEFT, EXERTIANS).name_species(RIGHT, GLYPHIDS)
    game.set_gold(1, TECH, FIRST)
    rival = {"objectives": 4, "exertian_points": 7, "glyphs": 5, "danger": 1, "probe": 4}
    assert tally(game, {}, rival).totals[1] == 2 + 20 + 7 + 15 - 4


def test_the_rival_alone_wins_a_tie():
    result = tally(seti(2, rival=1), {"card_points": 1})
    assert (result.totals, result.winners(), result.tie_broken) == ([2, 2], [1], True)


def test_ruling_one_players_milestones_go_lowest_value_first():
    game = seti().name_species(LEFT, CENTAURIANS).gain(0, 14).send_message(0)
    asked = resolve(reach(game, 0, 50).end_turn())
    assert asked == [("reward", 0, 16), ("gold", 0, 25), ("message", 0, 30), ("gold", 0, 50)]


def test_ruling_at_equal_value_gold_then_species_then_message():
    game = reach(seti(), 0, 10).name_species(LEFT, CENTAURIANS).send_message(0)
    asked = resolve(reach(game, 0, 25).end_turn())
    assert asked == [("gold", 0, 25), ("reward", 0, 25), ("message", 0, 25)]


def test_ruling_points_from_a_milestone_make_another_fall_due_at_once():
    game = reach(seti(2).name_species(RIGHT, CENTAURIANS), 0, 20).end_turn()
    assert resolve(game.take_reward(0, 1)) == [("gold", 0, 25), ("neutral", 0, 20)]


def test_ruling_the_left_species_is_discovered_first():
    game = seti()
    for space in reversed(range(6)):
        game.set_space(space, 1)
    assert resolve(game.end_turn()) == [("species", NOBODY, LEFT), ("species", NOBODY, RIGHT)]


def test_ruling_nobody_with_no_danger_loses():
    game = seti(2).name_species(LEFT, EXERTIANS)
    assert tally(game, {"card_points": 99}, {"card_points": 50}).totals == [100, 52]


def test_final_scoring_fires_no_milestone():
    game = seti(2)
    assert tally(game, {"card_points": 80}).totals == [81, 2]
    assert game.topic == "result"
