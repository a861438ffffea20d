"""Marine's rules, with the expected values taken from the rulebook."""

import random

import pytest

from rig import marine
from rules.entry import NOBODY, Refused
from rules.marine.extinction import eliminated
from rules.marine.game import ALL_TILES_DONE, EXTINCTION, RESEED, SURVIVAL

REPTILES, CEPHALOPODS, FISHES, CRUSTACEANS = range(4)
LAND, KELP, VENT = 0, 1, 7
SUN, WORMS, SPONGES = 0, 1, 4


def to_tiles(game):
    return game.end_game().end_event(EXTINCTION).end_event(SURVIVAL)


def finish(game, *scores):
    for seat, score in enumerate(scores):
        game.gain(seat, score)
    return to_tiles(game).go_to_terrain(ALL_TILES_DONE).confirm_pawns().state.result()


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
    assert game.dominate(FISHES, SUN, 3, 5).state.pawns[SUN] == (FISHES, 15)
    assert game.dominate(FISHES, SUN, 4, 4).state.pawns[SUN] == (FISHES, 16)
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
    assert (game.asks, game.state.retrieved, game.state.round) == (None, [False, False], 2)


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
    assert (result.places, result.won_on_tie_break()) == ([4, 1, 3, 2], True)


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


def test_ruling_no_subtraction_goes_below_zero():
    with pytest.raises(Refused, match="below_zero"):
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
