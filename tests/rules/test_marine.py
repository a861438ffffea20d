"""Marine's rules, with the expected values taken from the rulebook."""

import random

import pytest

from rules.entry import NOBODY, Refused
from rules.marine.extinction import eliminated
from rules.marine.game import EXTINCTION, RESEED, SURVIVAL
from rules_rig import marine, refused

REPTILES, CEPHALOPODS, FISHES, CRUSTACEANS = range(4)
LAND, KELP, VENT = 0, 1, 7
SUN, WORMS, SPONGES = 0, 1, 4


def to_tiles(game):
    return game.end_game().end_event(EXTINCTION).end_event(SURVIVAL)


def finish(game, *scores):
    for seat, score in enumerate(scores):
        game.gain(seat, score)
    return to_tiles(game).finish_tiles(1).confirm_pawns().state.result()


def test_kelp_with_a_tie_settled_by_the_food_chain():
    assert marine().evolve(KELP, 2, 2, 3, 1).state.scores == [4, 2, 0, 7]


@pytest.mark.parametrize(
    ("terrain", "paid"),
    list(
        enumerate(
            [
                [8, 4, 2, 1],
                [7, 4, 2, 0],
                [6, 3, 2, 0],
                [5, 3, 2, 0],
                [4, 2, 0, 0],
                [3, 2, 0, 0],
                [2, 1, 0, 0],
                [1, 0, 0, 0],
            ]
        )
    ),
)
def test_each_terrain_with_everyone_level(terrain, paid):
    assert marine().evolve(terrain, 1, 1, 1, 1).state.scores == paid


def test_places_that_nobody_fills_are_not_paid():
    assert marine().evolve(LAND, 0, 0, 1, 0).state.scores == [0, 0, 8, 0]


@pytest.mark.parametrize(("count", "points"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15), (6, 21)])
def test_bonus_points(count, points):
    assert marine().bonus(FISHES, count, 0).state.scores[FISHES] == points


def test_a_bonus_past_the_known_table_is_never_guessed():
    with pytest.raises(Refused):
        marine().bonus(FISHES, 7, 0)
    assert marine().bonus(FISHES, 7, 29).state.scores[FISHES] == 29


def test_domination_must_be_above_the_target():
    game = marine().set_pawn(NOBODY, SUN, 12).set_pawn(NOBODY, SPONGES, 4)
    assert game.dominate(FISHES, SUN, 3, 5).state.pawn(SUN) == (FISHES, 15)
    assert game.dominate(FISHES, SUN, 4, 4).state.pawn(SUN) == (FISHES, 16)
    with pytest.raises(Refused, match="not_above"):
        game.dominate(FISHES, SPONGES, 1, 4)
    assert game.state.scores == [0] * 4


def test_pawns_pay_their_targets_at_the_end_and_an_unclaimed_one_pays_nobody():
    game = marine().dominate(FISHES, SUN, 1, 7).dominate(FISHES, WORMS, 2, 3)
    assert finish(game.set_pawn(NOBODY, SPONGES, 9)).totals == [0, 0, 13, 0]


def test_events_come_as_extinction_survival_reseed():
    game = (
        marine((0, 1))
        .retrieve(0, 1)
        .retrieve(0, 1)
        .evolve(VENT, 1, 0, 0, 0)
        .retrieve(1, 1)
        .deal(1, 1)
    )
    for event, topic in ((EXTINCTION, "extinction"), (SURVIVAL, "survival"), (RESEED, "reseed")):
        assert game.asks[0] == topic
        game.end_event(event)
    assert (game.asks, game.state.has_retrieved(0), game.state.round) == (None, False, 2)


def test_survival_pays_for_vent_tiles():
    assert marine().start_event(SURVIVAL).survive(FISHES, 3, 0).state.scores == [0, 0, 6, 0]


def test_the_asteroids_round_ends_without_a_reseed():
    game = marine((0, 1)).take_asteroid(1).retrieve(0, 1)
    assert game.asks is None
    assert game.retrieve(1, 1).asks[0] == "extinction"
    assert game.end_event(EXTINCTION).asks[0] == "survival"
    assert game.end_event(SURVIVAL).asks == ("tiles", NOBODY, LAND)


def test_any_final_tile_can_be_taken_back():
    game = to_tiles(marine()).final_tile(LAND, 1, 2, 0, 0).final_tile(LAND, 0, 0, 1, 0).strike(3)
    assert (game.state.scores, game.state.tiles_done[LAND]) == ([0, 0, 8, 0], 1)


def test_the_food_chain_separates_level_animals():
    result = finish(marine(), 50, 90, 70, 90)
    assert (result.places, result.tie_broken) == ([4, 1, 3, 2], True)


def test_with_two_animals_each_the_weaker_one_counts():
    result = finish(marine(partner=CEPHALOPODS), 70, 145, 75, 85)
    assert (result.winners(), result.counted, result.tie_broken) == (
        [2, 3],
        [70, 70, 75, 75],
        False,
    )


def test_ruling_ties_between_pairs_go_by_the_weaker_animals_food_chain():
    assert finish(marine(partner=CRUSTACEANS), 90, 70, 95, 70).winners() == [CEPHALOPODS, FISHES]


def test_ruling_a_tie_within_a_pair_makes_the_lower_animal_the_weaker():
    assert finish(marine(partner=CRUSTACEANS), 70, 99, 70, 70).winners() == [CEPHALOPODS, FISHES]


def test_ruling_no_subtraction_goes_too_low():
    with pytest.raises(Refused, match="too_low"):
        marine().gain(0, 3).gain(0, -4)


SUNNY, HUNGRY = (1, 0, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("species", "diets", "waves"),
    [
        ([1, 2, 1], [HUNGRY, HUNGRY, SUNNY], [[1], [0]]),  # the Carnivore falls after its prey
        ([1, 2, 2], [HUNGRY, HUNGRY, SUNNY], [[1]]),
        ([5, 1, 0], [HUNGRY, HUNGRY, HUNGRY], [[0, 1]]),
        ([1, 0, 0], [SUNNY, HUNGRY, HUNGRY], []),
    ],
)
def test_carnivore_chain(species, diets, waves):
    assert eliminated(SUNNY, species, diets, carnivore=0) == waves


def test_a_tile_pays_as_sorting_the_heaps_would():
    rng = random.Random(1)
    for _ in range(200):
        heaps = [rng.randrange(4) for _ in range(4)]
        ranks = [sorted(set(heaps), reverse=True).index(heap) + 1 if heap else 0 for heap in heaps]
        order = sorted((seat for seat in range(4) if heaps[seat]), key=lambda seat: -heaps[seat])
        paid = dict(zip(order, (8, 4, 2, 1), strict=False))
        assert marine().evolve(LAND, *ranks).state.scores == [
            paid.get(seat, 0) for seat in range(4)
        ]


def test_each_evolution_asks_for_its_own_card():
    game = marine().evolve(LAND, 1, 0, 0, 0).evolve(KELP, 1, 0, 0, 0).deal(0, 0)
    assert game.topic == "card"
    assert game.deal(1, 0).topic == "extinction"
    with refused("not_asked"):
        game.deal(0, 0)


def test_two_cards_with_the_same_icon_are_two_events():
    game = marine().evolve(LAND, 1, 0, 0, 0).evolve(KELP, 1, 0, 0, 0).deal(0, 1).deal(0, 1)
    assert game.survive(FISHES, 1, 0).topic == "survival"
    assert game.end_event(SURVIVAL).asks is None


def test_a_struck_evolution_asks_for_no_card():
    game = marine().evolve(LAND, 1, 0, 0, 0).strike(0)
    assert (game.asks, game.scores) == (None, [0] * 4)


@pytest.mark.parametrize("dealt", [False, True])
def test_a_changed_evolution_asks_for_its_card_just_once(dealt):
    game = marine().evolve(LAND, 1, 0, 0, 0)
    if dealt:
        game.deal(0, 0)
    game.change(0).evolve(KELP, 0, 1, 0, 0)
    assert (game.topic, game.scores) == (None if dealt else "card", [0, 7, 0, 0])


def test_a_struck_card_withdraws_its_events_and_is_asked_again():
    game = marine().evolve(LAND, 1, 0, 0, 0).deal(1, 1).strike(1)
    assert game.topic == "card"
    assert game.deal(0, 0).asks is None


@pytest.mark.parametrize("undo", [lambda game: game.retrieve(1, 0), lambda game: game.strike(1)])
def test_taking_back_the_last_retrieval_withdraws_the_reseed(undo):
    game = marine((0, 1)).retrieve(0, 1).retrieve(1, 1)
    assert game.topic == "reseed"
    assert undo(game).asks is None
    assert [game.state.has_retrieved(seat) for seat in (0, 1)] == [True, False]


def test_taking_back_a_retrieval_also_withdraws_a_reseed_called_by_hand():
    assert marine().retrieve(0, 1).start_event(RESEED).retrieve(0, 0).asks is None


def test_a_retrieval_of_an_earlier_round_is_changed_without_touching_this_one():
    game = marine((0, 1)).retrieve(0, 1).retrieve(1, 1).end_event(RESEED).change(0).retrieve(1, 1)
    assert (game.state.retrievals, game.state.round) == ([], 2)


@pytest.mark.parametrize(
    ("order", "following"), [((0, 1, 2), 1), ((2, 2, 1, 0), 2), ((0, 2, 1), 0)]
)
def test_the_turn_passes_up_the_food_chain_from_whoever_ended_the_round(order, following):
    game = marine((0, 1, 2))
    for seat in order:
        game.retrieve(seat, 1)
    assert game.end_event(RESEED).state.next_up == following


def test_nobody_is_named_after_a_reseed_called_by_hand():
    assert marine().retrieve(0, 1).start_event(RESEED).end_event(RESEED).state.next_up == NOBODY


def test_a_struck_domination_gives_the_pawn_back_unless_it_was_beaten_since():
    game = (
        marine()
        .dominate(REPTILES, SUN, 2, 2)
        .dominate(FISHES, SUN, 2, 3)
        .dominate(REPTILES, SUN, 2, 4)
    )
    assert game.strike(1).state.pawn(SUN) == (REPTILES, 8)
    assert game.strike(2).state.pawn(SUN) == (REPTILES, 4)
    assert game.strike(0).state.pawn(SUN) == (NOBODY, 1)


def test_a_changed_domination_must_beat_the_target_of_its_own_time():
    game = (
        marine()
        .dominate(REPTILES, SUN, 2, 2)
        .dominate(FISHES, SUN, 2, 3)
        .dominate(REPTILES, SUN, 2, 4)
    )
    assert game.change(1).dominate(CRUSTACEANS, SUN, 1, 5).state.pawn(SUN) == (REPTILES, 8)
    assert game.strike(2).state.pawn(SUN) == (CRUSTACEANS, 5)
    with refused("not_above', 1, 1"):
        marine().dominate(FISHES, SUN, 1, 1)


def test_who_holds_the_survival_card():
    game = marine()
    assert game.state.survivor() == NOBODY
    game.start_event(SURVIVAL).survive(FISHES, 2, 0).start_event(SURVIVAL).survive(REPTILES, 1, 0)
    assert game.change(1).survive(CRUSTACEANS, 3, 0).state.survivor() == REPTILES
    assert (game.strike(3).state.survivor(), game.scores, game.asks) == (
        CRUSTACEANS,
        [0, 0, 0, 6],
        None,
    )
    assert game.start_event(SURVIVAL).end_event(SURVIVAL).state.survivor() == NOBODY


@pytest.mark.parametrize(("struck", "then"), [(0, "reseed"), (1, None), (2, None)])
def test_striking_what_ended_play_reopens_it(struck, then):
    game = marine((0, 1)).take_asteroid(1).retrieve(0, 1).retrieve(1, 1).strike(struck)
    assert (game.state.over, game.topic) == (False, then)


def test_play_that_was_ended_by_hand_is_reopened_only_by_striking_that():
    game = marine().take_asteroid(1).retrieve(0, 1).end_game().strike(0).strike(1)
    assert game.state.over
    assert game.strike(2).asks is None


def test_play_is_not_reopened_under_final_scoring():
    with refused("scoring_begun"):
        to_tiles(marine()).final_tile(LAND, 1, 0, 0, 0).strike(0)
    with refused("scoring_begun"):
        marine().end_game().end_event(EXTINCTION).survive(FISHES, 1, 0).strike(0)
    game = (
        to_tiles(marine().start_event(SURVIVAL).survive(FISHES, 1, 0))
        .finish_tiles(1)
        .confirm_pawns()
    )
    assert to_tiles(game.strike(2)).topic == "tiles"


def test_the_result_names_each_source_and_pawn():
    game = (
        marine((0, 2))
        .evolve(KELP, 2, 1, 0, 0)
        .deal(0, 1)
        .survive(1, 2, 0)
        .bonus(1, 3, 0)
        .gain(1, 2)
    )
    to_tiles(game.dominate(1, WORMS, 2, 2)).final_tile(LAND, 1, 2, 0, 0)
    expected = {"evolve": 7, "bonus": 6, "survive": 3, "gain": 2, "final_tile": 4, "worms": 4}
    assert dict(game.state.result().sources[1]) == expected


def test_going_back_to_the_tiles_has_the_pawns_checked_again():
    game = to_tiles(marine()).finish_tiles(1).confirm_pawns()
    assert game.finish_tiles(0).topic == "tiles"
    assert game.finish_tiles(1).topic == "pawns"


def test_pairs_can_be_changed_in_mid_game():
    assert finish(marine().set_partner(FISHES), 10, 20, 30, 40).places == [2, 1, 2, 1]


def test_each_animal_starts_with_its_printed_elements():
    game = marine((REPTILES, FISHES))
    assert game.state.elements == [(1, 0, 0, 0, 1, 0), (0, 0, 1, 0, 0, 1)]
    assert game.set_elements(1, *HUNGRY).set_carnivore(0).state.elements[1] == HUNGRY
    assert (game.state.carnivore, marine().state.carnivore) == (0, NOBODY)


@pytest.mark.parametrize(
    ("reason", "deed"),
    [
        ("bad_table", lambda: marine((1,))),
        ("bad_table", lambda: marine((2, 1))),
        ("bad_table", lambda: marine((0, 1, 2)).set_partner(1)),
        ("bad_table", lambda: marine().set_partner(0)),
        ("no_player", lambda: marine((0, 1)).evolve(LAND, 1, 0, 2, 0)),
        ("answer_first", lambda: marine().start_event(SURVIVAL).end_game()),
        ("over", lambda: marine().end_game().evolve(LAND, 1, 0, 0, 0)),
        ("over", lambda: marine().end_game().retrieve(0, 1)),
        ("over", lambda: marine().end_game().take_asteroid(1)),
        ("over", lambda: marine().end_game().start_event(RESEED)),
        ("not_asked", lambda: marine().survive(0, 1, 0)),
        ("not_asked", lambda: marine().end_event(RESEED)),
        ("not_asked", lambda: marine().final_tile(LAND, 1, 0, 0, 0)),
        ("not_asked", lambda: marine().finish_tiles(1)),
        ("not_asked", lambda: to_tiles(marine()).confirm_pawns()),
    ],
)
def test_what_cannot_be_is_refused(reason, deed):
    with refused(reason):
        deed()


def test_unretrieving_leaves_the_others_retrieved():
    game = marine().retrieve(FISHES, 1).retrieve(REPTILES, 1).retrieve(CEPHALOPODS, 1)
    game.retrieve(CEPHALOPODS, 0)
    assert [game.state.has_retrieved(seat) for seat in range(4)] == [True, False, True, False]


def test_retrieving_twice_does_not_end_the_round():
    assert marine((0, 1)).retrieve(0, 1).retrieve(0, 1).asks is None


def test_a_domination_is_measured_against_its_own_element():
    game = marine().dominate(REPTILES, WORMS, 3, 5).dominate(FISHES, SPONGES, 4, 5)
    assert game.dominate(FISHES, SUN, 1, 2).dominate(FISHES, WORMS, 4, 4).state.pawn(WORMS) == (
        FISHES,
        16,
    )


def test_an_extinction_leaves_the_survival_card_where_it_is():
    game = marine().start_event(SURVIVAL).survive(FISHES, 2, 0)
    assert game.start_event(EXTINCTION).end_event(EXTINCTION).state.survivor() == FISHES


def test_a_struck_event_leaves_those_called_after_it():
    game = marine().start_event(EXTINCTION).start_event(SURVIVAL).strike(0)
    assert game.asks == ("survival", NOBODY, 0)


def test_striking_the_asteroid_reopens_only_a_game_that_it_ended():
    by_asteroid = marine((0, 1)).take_asteroid(1).retrieve(0, 1).retrieve(1, 1)
    by_hand = marine((0, 1)).take_asteroid(1).end_game()
    assert (by_asteroid.strike(0).topic, by_hand.strike(0).topic) == ("reseed", "extinction")


@pytest.mark.parametrize("before", range(3))
def test_striking_the_event_that_ended_the_asteroids_round_reopens_play(before):
    game = marine().take_asteroid(1)
    for _ in range(before):
        game.gain(FISHES, 1)
    assert game.start_event(RESEED).state.over
    assert not game.strike(game.last).state.over


def test_the_reptiles_pair_wins_on_its_own_weaker_animal():
    assert finish(marine(partner=CEPHALOPODS), 9, 8, 20, 3).places == [1, 1, 2, 2]


def test_a_refused_domination_says_what_it_came_to():
    with pytest.raises(Refused) as refusal:
        marine().dominate(FISHES, SUN, 3, 5).dominate(REPTILES, SUN, 2, 7)
    assert refusal.value.args == ("not_above", 14, 15)


def test_a_table_of_two_can_have_no_partners():
    assert marine((0, 1)).set_partner(NOBODY).state.partner == NOBODY
