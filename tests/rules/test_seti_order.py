"""SETI: which milestone is called first, and what a correction leaves alone."""

import pytest

from rules.entry import NOBODY
from rules.seti.aliens import ANOMALIES, CENTAURIANS, EMPTY, EXERTIANS, OUMUAMUA, UNDISCOVERED
from rules.seti.gold import FIRST, LATER, SECOND, UNMARKED
from rules.seti.milestones import FIRST_EXERTIAN, MESSAGE, REWARD
from rules.seti.state import BASE_GAME, ORGANIZATIONS, SPECIES_ONLY
from rules.seti.tally import COUNTS
from rules.seti.turn_end import splits
from rules_rig import refused, seti

WHITE, ORANGE, GREEN, PURPLE = range(4)
TECH, MISSION, INCOME, OTHER = range(4)
LEFT, RIGHT = SIDES = range(2)
FOLLOW = 1


def spaces_of(side):
    return range(side * 3, side * 3 + 3)


def gold(game, seat, tile):
    return game.gain(seat, 25 - game.scores[seat]).end_turn().mark_gold(seat, tile)


def values(game, kind):
    return sorted((seat, value) for value, _, seat in game.state.track.unresolved(kind))


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("last", range(3))
def test_a_side_is_complete_when_its_own_last_space_fills(side, last):
    game = seti()
    for space in spaces_of(side):
        if space % 3 != last:
            game.set_space(space, 1)
    assert game.state.aliens.awaited() == []
    game.set_space(side * 3 + last, 1).set_space(3 - side * 3, 1)
    assert (game.state.aliens.awaited(), game.state.aliens.completed(side)) == ([side], 2)


def neutral_then_gold(side, traces_first=True, gained=15):
    """Green's neutral marker completes a side. Orange then gains, and White reaches gold."""
    game = seti(3)
    if side == RIGHT:
        game.name_species(LEFT, ANOMALIES)
    game.gain(WHITE, 18)
    if traces_first:
        game.set_space(side * 3, 1).set_space(side * 3 + 1, 1)
    game.gain(GREEN, 17)
    neutral = game.last
    if not traces_first:
        game.set_space(side * 3, 1).set_space(side * 3 + 1, 1)
    completed = game.last
    game.set_markers(0, 1).gain(ORANGE, gained).gain(WHITE, 6)
    return game, neutral if traces_first else completed


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("traces_first", [True, False])
def test_a_centaurian_reward_could_have_taken_someone_else_to_gold_first(side, traces_first):
    game, completed = neutral_then_gold(side, traces_first)
    assert game.pass_turn(WHITE).topic == "whose"
    assert splits(game.state) == [completed]


@pytest.mark.parametrize("side", SIDES)
def test_but_not_with_fewer_than_fifteen_points_since(side):
    assert neutral_then_gold(side, gained=14)[0].pass_turn(WHITE).asks == ("gold", WHITE, 25)


@pytest.mark.parametrize("gainer", [WHITE, GREEN])
def test_anyone_but_the_player_on_gold_could_have_had_that_reward(gainer):
    game = seti().gain(ORANGE, 22)
    for space in spaces_of(LEFT):
        game.set_space(space, 1)
    assert game.gain(gainer, 15).gain(ORANGE, 1).pass_turn(ORANGE).topic == "whose"


def test_nobody_could_once_the_centaurians_are_known():
    game = seti().name_species(RIGHT, CENTAURIANS).set_milestone(GREEN, REWARD, 0)
    game.set_milestone(ORANGE, REWARD, 0).gain(ORANGE, 22)
    for space in spaces_of(LEFT):
        game.set_space(space, 1)
    assert game.gain(GREEN, 15).gain(ORANGE, 1).pass_turn(ORANGE).asks == ("gold", ORANGE, 25)


def test_a_pass_orders_its_turns_milestones_clockwise_from_the_passer():
    game = seti(3).gain(WHITE, 19).gain(GREEN, 17).set_markers(0, 2).pass_turn(ORANGE)
    assert game.asks == ("neutral", GREEN, 20)


def test_different_turns_go_in_the_order_reached():
    game = seti(3).set_markers(0, 2).gain(GREEN, 17).gain(WHITE, 19).end_turn().turn_of(NOBODY)
    assert game.asks == ("neutral", GREEN, 20)


def test_one_players_milestones_go_lowest_first_whenever_they_were_reached():
    game = seti().name_species(LEFT, CENTAURIANS).gain(WHITE, 24).set_milestone(WHITE, REWARD, 20)
    assert game.end_turn().asks == ("reward", WHITE, 20)


def test_a_neutral_marker_takes_the_first_empty_space_only():
    game = seti(2).set_space(0, 1).gain(WHITE, 19).end_turn()
    for space in (0, 2):
        with refused("not_asked"):
            game.move_neutral(space)


@pytest.mark.parametrize("space", range(6))
def test_a_struck_trace_undiscovers_its_own_side(space):
    game = seti()
    for each in range(6):
        game.trace(each % 4, each)
    game.end_turn().name_species(LEFT, ANOMALIES).name_species(RIGHT, OUMUAMUA)
    game.strike(space).review(FOLLOW)
    expected = [ANOMALIES, OUMUAMUA]
    expected[space // 3] = UNDISCOVERED
    assert game.state.aliens.species == expected
    assert [at for at in range(6) if game.state.aliens.spaces[at] == EMPTY] == [space]


@pytest.mark.parametrize(("spare", "asks"), [(2, None), (1, "take_off")])
def test_a_marker_stays_if_its_points_would_have_been_enough_at_the_time(spare, asks):
    game = seti().gain(WHITE, 2).gain(WHITE, 22 + spare).end_turn().mark_gold(WHITE, TECH)
    gold(game, ORANGE, TECH).gain(WHITE, 9)
    assert game.strike(0).topic == asks


def test_a_marker_that_was_placed_earlier_overtakes_nobody():
    game = gold(seti(), ORANGE, TECH).gain(WHITE, 2)
    slip = game.last
    gold(game, WHITE, TECH).gain(WHITE, 9)
    assert game.strike(slip).asks is None


def test_only_markers_on_the_same_tile_move_up():
    game = gold(seti(), WHITE, TECH)
    first = game.last
    gold(gold(game, ORANGE, TECH), GREEN, OTHER).set_gold(GREEN, TECH, LATER)
    gold(game, PURPLE, TECH).strike(first)
    assert game.state.gold.places[TECH] == (UNMARKED, FIRST, LATER, SECOND)


@pytest.mark.parametrize("rival", [NOBODY, ORANGE])
def test_a_marker_set_by_hand_pushes_a_players_down(rival):
    game = seti(2, rival=rival).set_gold(WHITE, TECH, SECOND).set_gold(ORANGE, TECH, FIRST)
    game.set_gold(WHITE, TECH, FIRST)
    assert game.state.gold.places[TECH] == (FIRST, SECOND if rival == NOBODY else UNMARKED)
    game.set_gold(ORANGE, TECH, FIRST)
    assert game.state.gold.places[TECH] == (SECOND, FIRST)


def test_the_player_may_mark_a_tile_that_the_rival_has():
    game = seti(2, rival=ORANGE).set_gold(ORANGE, TECH, FIRST)
    assert TECH in game.state.gold.open_to(WHITE)


def test_markers_set_by_hand_stand_for_their_milestones():
    game = seti().set_gold(WHITE, TECH, FIRST).set_gold(WHITE, OTHER, FIRST)
    assert game.gain(WHITE, 24).end_turn().asks is None


def test_striking_one_other_reward_returns_just_that_one():
    game = seti().name_species(LEFT, CENTAURIANS)
    for seat in (WHITE, ORANGE):
        game.gain(seat, 15).end_turn().take_reward(seat, 0)
    assert game.strike(game.last).state.aliens.others_taken == 1


def test_a_shared_milestone_moved_onto_a_players_score_stays_resolved_for_them():
    game = seti().name_species(LEFT, EXERTIANS).gain(WHITE, 23).end_turn()
    game.acknowledge(WHITE, FIRST_EXERTIAN).set_milestone(WHITE, FIRST_EXERTIAN, 24)
    assert values(game, FIRST_EXERTIAN) == [(ORANGE, 24), (GREEN, 24), (PURPLE, 24)]


def test_a_reward_that_would_pass_999_is_refused_and_stays_due():
    game = seti().name_species(LEFT, CENTAURIANS).gain(WHITE, 991).end_turn()
    with refused("too_high"):
        game.take_reward(WHITE, 1)
    assert game.gain(WHITE, -1).take_reward(WHITE, 1).scores[WHITE] == 999


def test_striking_a_message_leaves_the_others():
    game = seti().name_species(LEFT, CENTAURIANS).send_message(WHITE).send_message(ORANGE)
    assert values(game.strike(1), MESSAGE) == [(ORANGE, 17)]


@pytest.mark.parametrize(
    ("before", "after"),
    [(ORGANIZATIONS, ORGANIZATIONS), (BASE_GAME, SPECIES_ONLY), (SPECIES_ONLY, BASE_GAME)],
)
def test_only_giving_up_organizations_drops_futurespans_reminder(before, after):
    game = seti(organizations=before).set_reminder(WHITE, 30).set_expansion(after)
    assert game.state.reminder == (WHITE, 30)


def test_mission_relay_needs_organizations_and_a_person():
    solo = seti(2, rival=ORANGE, organizations=ORGANIZATIONS)
    assert solo.set_relay(WHITE).state.gold.places[MISSION] == (LATER, UNMARKED)
    for game, seat in ((solo, ORANGE), (seti(organizations=SPECIES_ONLY), WHITE)):
        with refused("bad_table"):
            game.set_relay(seat)


@pytest.mark.parametrize("holder", [WHITE, ORANGE])
def test_only_the_holder_scores_solvay_conference(holder):
    game = seti(2).end_game().confirm_marks().give_solvay(holder)
    while game.topic == "count":
        game.count(*game.asks[1:], 1)
    named = [[name for name, _ in each] for each in game.state.result().sources]
    assert ["solvay" in each for each in named] == [seat == holder for seat in (WHITE, ORANGE)]


def test_solvay_conference_takes_the_tile_that_scores_most_not_the_dearest():
    game = seti(2).end_game().confirm_marks().give_solvay(WHITE)
    while game.topic == "count":
        _, seat, what = game.asks
        game.count(seat, what, 9 if COUNTS[what] == "missions" else 1)
    assert ("solvay", 9 * 2) in game.state.result().sources[WHITE]


def test_a_message_set_by_hand_is_one_players():
    game = seti().name_species(LEFT, CENTAURIANS).set_milestone(GREEN, MESSAGE, 30)
    assert values(game, MESSAGE) == [(GREEN, 30)]


def test_a_shared_milestone_set_by_hand_is_the_players_and_not_the_rivals():
    game = seti(2, rival=ORANGE).name_species(LEFT, EXERTIANS)
    assert values(game.set_milestone(WHITE, FIRST_EXERTIAN, 30), FIRST_EXERTIAN) == [(WHITE, 30)]


def test_a_species_that_was_taken_back_asks_nothing_about_its_milestones():
    game = seti().gain(WHITE, 1).gain(WHITE, 1).gain(WHITE, 1).gain(WHITE, 9).gain(ORANGE, 1)
    game.name_species(LEFT, EXERTIANS).name_species(LEFT, ANOMALIES)
    assert (game.state.anchors, game.strike(3).asks) == ([], None)


def test_going_back_to_the_base_game_drops_futurespans_reminder():
    game = seti(organizations=ORGANIZATIONS).set_reminder(WHITE, 30).set_expansion(BASE_GAME)
    assert game.state.reminder == (NOBODY, 0)


def test_ending_the_game_calls_what_is_due():
    assert seti().gain(WHITE, 24).end_game().asks == ("gold", WHITE, 25)
