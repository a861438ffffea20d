"""SETI at a table that is late to end its turns, or that corrects itself."""

import random

import pytest

from rules.entry import NOBODY
from rules.seti.aliens import ANOMALIES, CENTAURIANS, EMPTY, EXERTIANS, UNDISCOVERED
from rules.seti.gold import FIRST, LATER, SECOND, UNMARKED
from rules.seti.milestones import FIRST_EXERTIAN, GOLD, MESSAGE, REWARD, SECOND_EXERTIAN, TOPICS
from rules.seti.state import BASE_GAME, NOW, ORGANIZATIONS, SPECIES_ONLY
from rules.seti.turn_end import endings, splits
from rules_rig import refused, seti

WHITE, ORANGE, GREEN, PURPLE = range(4)
TECH, MISSION, INCOME, OTHER = range(4)
LEFT, RIGHT = range(2)
FOLLOW, LEAVE = 1, 0


def complete_left(game):
    """On 6, 7 and 8, if nothing else was scored."""
    return game.trace(WHITE, 0).trace(ORANGE, 1).trace(GREEN, 2)


def places(game, *kinds):
    return sorted((seat, value) for value, _, seat in game.state.track.unresolved(*kinds))


def gold(game, seat, points, tile=TECH):
    return game.gain(seat, points).end_turn().mark_gold(seat, tile)


def to_result(game):
    if not game.state.over:
        game.end_game()
    game.confirm_marks().give_solvay(NOBODY)
    while game.topic == "count":
        game.count(*game.asks[1:], 1)
    return game


# When a turn ended


@pytest.mark.parametrize(("ended", "first"), [(2, 28), (3, 33), (4, 40), (NOW, 40)])
def test_the_exertians_go_by_the_scores_when_the_turn_ended(ended, first):
    game = (
        complete_left(seti())
        .gain(PURPLE, 9)
        .gain(PURPLE, 7)
        .end_turn()
        .name_species(LEFT, EXERTIANS)
    )
    assert (game.asks, endings(game.state)) == (("when", NOBODY, LEFT), [2, 3, 4])
    game.turn_ended_after(ended)
    assert places(game, FIRST_EXERTIAN, SECOND_EXERTIAN)[:2] == [
        (WHITE, first),
        (WHITE, first + 20),
    ]


def test_a_centaurian_milestone_that_was_passed_meanwhile_is_called_at_once():
    game = (
        complete_left(seti())
        .gain(PURPLE, 9)
        .gain(PURPLE, 7)
        .end_turn()
        .name_species(LEFT, CENTAURIANS)
    )
    assert game.turn_ended_after(2).asks == ("reward", PURPLE, 19)


@pytest.mark.parametrize(("species", "later"), [(EXERTIANS, 4), (ANOMALIES, 9), (CENTAURIANS, 0)])
def test_it_does_not_ask_when_if_the_answer_would_change_nothing(species, later):
    game = complete_left(seti())
    if later:
        game.gain(PURPLE, later)
    assert game.end_turn().name_species(LEFT, species).asks is None


def test_a_species_that_a_neutral_marker_completes_dates_from_that_milestone():
    game = seti(3).trace(WHITE, 0).trace(WHITE, 1).gain(GREEN, 1).gain(WHITE, 9).gain(ORANGE, 5)
    game.end_turn().move_neutral(2).name_species(LEFT, CENTAURIANS)
    assert endings(game.state) == [3, 4]


def test_a_pass_does_not_say_whose_turn_all_that_is_due_came_from():
    game = seti().gain(WHITE, 24).gain(ORANGE, 23).pass_turn(ORANGE)
    assert game.asks == ("whose", NOBODY, 0)
    assert game.turn_of(NOBODY).asks == ("gold", WHITE, 25)


def test_a_pass_asks_nothing_if_no_two_players_compete():
    game = seti(3).gain(WHITE, 19).gain(ORANGE, 23).pass_turn(GREEN).mark_gold(ORANGE, TECH)
    assert game.asks == ("neutral", WHITE, 20)


def test_milestones_go_clockwise_from_whose_turn_it_was():
    game = seti().gain(WHITE, 24).gain(ORANGE, 23).gain(PURPLE, 21).end_turn().turn_of(GREEN)
    for seat in (PURPLE, WHITE, ORANGE):
        assert game.asks == ("gold", seat, 25)
        game.mark_gold(seat, TECH)


def test_two_of_three_can_have_been_in_one_turn():
    game = seti().gain(WHITE, 24).gain(ORANGE, 23).gain(GREEN, 22).end_turn().turn_of(NOBODY)
    assert (game.asks, splits(game.state)) == (("split", NOBODY, 0), [0, 1])
    game.turn_ended_after(1).turn_of(ORANGE)
    assert game.asks == ("gold", ORANGE, 25)
    assert game.mark_gold(ORANGE, TECH).mark_gold(WHITE, TECH).asks == ("gold", GREEN, 25)


def play_turns(rng, players):
    """Turns as lists of deeds. Anyone can score on anyone's turn."""
    spaces = rng.sample(range(6), 6)
    turns = []
    for number in range(rng.randint(12, 40)):
        seat = number % players
        deeds = [
            (
                "gain",
                seat if rng.random() < 0.75 else rng.randrange(players),
                rng.choice((2, 2, 3, 5, 8, 13)),
            )
            for _ in range(rng.randint(1, 3))
        ]
        if spaces and rng.random() < 0.4:
            deeds.insert(rng.randint(0, len(deeds)), ("trace", seat, spaces.pop()))
        turns.append((seat, deeds))
    return turns


def run_turns(players, turns, species, says_so, skipped=None):
    """Every question is answered truthfully. Also gives the traces that found their space full."""
    game = seti(players)
    turn_of = {}  # by index
    full = set()
    for number, (_, deeds) in enumerate(turns):
        for name, *fields in deeds:
            if name == "trace" and (
                game.state.aliens.spaces[fields[1]] != EMPTY or fields[1] in (skipped or ())
            ):
                full.add(fields[1])
            else:
                turn_of[game.enter(name, *fields).last] = number
        if says_so(number) or number == len(turns) - 1:
            game.end_turn()
            while game.asks:
                answer(game, turns, turn_of, species)
    return game, full


def answer(game, turns, turn_of, species):
    state = game.state
    topic, seat, value = game.asks

    def end_of(when):
        return max(index for index in turn_of if turn_of[index] == turn_of[when])

    if topic == "whose":
        due = [each for each in state.pending() if each[0] <= state.cut]
        at_stake = [when for when, milestone in due if milestone[1] in (GOLD, REWARD)]
        numbers = {turn_of[when] for when in splits(state) + at_stake or [when for when, _ in due]}
        game.turn_of(turns[numbers.pop()][0] if len(numbers) == 1 else NOBODY)
    elif topic == "split":
        game.turn_ended_after(
            max(when for when in splits(state) if when <= end_of(splits(state)[0]))
        )
    elif topic == "when":
        game.turn_ended_after(end_of(endings(state)[0]))
    elif topic == "gold":
        game.mark_gold(seat, state.gold.open_to(seat)[0])
    elif topic == "neutral":
        game.move_neutral(state.aliens.next_empty())
    elif topic == "species":
        game.name_species(value, species[value])
    elif topic == "reward":
        game.take_reward(seat, not state.aliens.points_taken)
    elif topic in TOPICS:
        game.acknowledge(seat, TOPICS.index(topic))
    else:
        game.review(FOLLOW)


def board(game):
    state = game.state
    spaces = [at != EMPTY for at in state.aliens.spaces]
    return (
        state.scores,
        state.gold.places,
        state.track.ahead,
        spaces,
        state.aliens.species,
        state.aliens.markers,
    )


@pytest.mark.parametrize("seed", range(300))
def test_a_late_end_of_turn_truthfully_answered_gives_the_result_of_a_punctual_one(seed):
    rng = random.Random(seed)
    players = rng.randint(2, 4)
    turns, species = play_turns(rng, players), rng.sample((EXERTIANS, CENTAURIANS, ANOMALIES), 2)
    punctual, full = run_turns(players, turns, species, lambda number: True)
    late, _ = run_turns(players, turns, species, lambda number: rng.random() < 0.3, full)
    assert board(late) == board(punctual)


# Corrections


@pytest.mark.parametrize("seed", range(300))
def test_a_struck_gain_gives_the_game_that_never_had_it_or_a_question(seed):
    rng = random.Random(seed)
    players = rng.randint(2, 4)
    turns, species = play_turns(rng, players), rng.sample((EXERTIANS, CENTAURIANS, ANOMALIES), 2)
    never, _ = run_turns(players, turns, species, lambda number: True)
    mistake = ("gain", rng.randrange(players), rng.choice((1, 4, 6)))
    rng.choice(turns)[1].insert(0, mistake)
    game, _ = run_turns(players, turns, species, lambda number: True)
    game.strike(
        next(at for at in range(game.last) if game.state.read(at) == ("gain", [*mistake[1:]]))
    )
    assert game.asks or board(game) == board(never)


@pytest.mark.parametrize(
    ("follow", "marks"),
    [(FOLLOW, (UNMARKED, FIRST, SECOND, LATER)), (LEAVE, (FIRST, SECOND, LATER, LATER))],
)
def test_it_asks_whether_a_gold_marker_comes_off(follow, marks):
    game = gold(seti().gain(WHITE, 20), WHITE, 5)
    for seat in (ORANGE, GREEN, PURPLE):
        gold(game, seat, 23)
    assert game.strike(1).asks == ("take_off", WHITE, 3)
    assert (game.review(follow).asks, game.state.gold.places[TECH]) == (None, marks)
    assert game.gain(WHITE, 9).end_turn().topic == ("gold" if follow else None)


def test_it_also_asks_if_the_player_has_got_there_since_but_after_someone_else():
    game = gold(gold(seti().gain(WHITE, 20), WHITE, 5), ORANGE, 23).gain(WHITE, 9).strike(1)
    assert game.review(FOLLOW).asks == ("gold", WHITE, 25)
    assert game.mark_gold(WHITE, TECH).state.gold.places[TECH][:2] == (SECOND, FIRST)


def test_it_does_not_ask_if_the_marker_would_lie_there_all_the_same():
    assert gold(seti().gain(WHITE, 20), WHITE, 5).gain(WHITE, 9).strike(1).asks is None
    assert gold(gold(seti().gain(WHITE, 1), WHITE, 24), ORANGE, 23).strike(0).asks is None


def test_a_minus_asks_too_and_points_that_make_up_for_it_withdraw_the_question():
    game = gold(seti(), WHITE, 24).gain(WHITE, -1)
    assert game.topic == "take_off"
    assert game.gain(WHITE, 1).asks is None


def test_changing_an_amount_counts_from_when_it_was_scored():
    game = gold(gold(seti().gain(WHITE, 20), WHITE, 5), ORANGE, 23)
    assert (game.change(1).gain(WHITE, 6).asks, game.scores[WHITE]) == (None, 27)
    assert game.change(game.last).gain(WHITE, 3).topic == "take_off"


def test_a_neutral_marker_goes_back():
    game = seti(3).gain(WHITE, 19).end_turn().move_neutral(0).strike(0).review(FOLLOW)
    assert (game.state.aliens.markers, game.state.aliens.next_empty()) == ([1, 1], 0)


@pytest.mark.parametrize("points", [0, 1])
def test_a_reward_goes_back(points):
    game = (
        seti().name_species(LEFT, CENTAURIANS).gain(WHITE, 15).end_turn().take_reward(WHITE, points)
    )
    aliens = game.strike(1).review(FOLLOW).state.aliens
    assert (game.scores[WHITE], aliens.points_taken, aliens.others_taken) == (1, False, 0)


def test_a_struck_reward_can_be_taken_again_and_ends_nobodys_turn():
    game = seti().name_species(LEFT, CENTAURIANS).gain(WHITE, 15).end_turn().take_reward(WHITE, 1)
    game.gain(ORANGE, 15).strike(3)
    assert (game.asks, game.scores[WHITE]) == (("reward", WHITE, 16), 16)
    assert game.take_reward(WHITE, 0).asks is None
    assert game.end_turn().take_reward(ORANGE, 1).scores[ORANGE] == 25


def test_three_other_rewards_leave_only_the_points():
    game = seti().name_species(LEFT, CENTAURIANS)
    for seat in (WHITE, ORANGE, GREEN):
        game.gain(seat, 15).end_turn().take_reward(seat, 0)
    with refused("reward_taken"):
        game.gain(PURPLE, 15).end_turn().take_reward(PURPLE, 0)


def test_a_struck_gold_mark_is_asked_again():
    game = gold(gold(seti(), WHITE, 24), WHITE, 25, MISSION).strike(2)
    assert game.asks == ("gold", WHITE, 25)
    assert [marks[WHITE] for marks in game.mark_gold(WHITE, OTHER).state.gold.places] == [
        0,
        FIRST,
        0,
        FIRST,
    ]


@pytest.mark.parametrize(("follow", "value"), [(FOLLOW, 28), (LEAVE, 33)])
def test_it_asks_whether_milestones_that_were_set_from_a_wrong_score_move(follow, value):
    game = complete_left(seti().gain(PURPLE, 9)).end_turn().name_species(LEFT, EXERTIANS).strike(0)
    assert game.topic == "move"
    assert game.review(follow).asks is None
    assert places(game, FIRST_EXERTIAN, SECOND_EXERTIAN)[-2:] == [
        (PURPLE, value),
        (PURPLE, value + 20),
    ]


def test_a_message_moves_with_its_players_score_and_goes_if_it_is_struck():
    game = (
        seti()
        .name_species(LEFT, CENTAURIANS)
        .gain(ORANGE, 5)
        .send_message(ORANGE)
        .send_message(WHITE)
    )
    assert places(game.strike(1).review(FOLLOW), MESSAGE) == [(WHITE, 16), (ORANGE, 17)]
    assert places(game.change(3).send_message(GREEN), MESSAGE) == [(ORANGE, 17), (GREEN, 18)]
    assert places(game.strike(2), MESSAGE) == [(GREEN, 18)]


def test_the_rivals_struck_milestone_can_be_placed_again():
    game = seti(2, rival=ORANGE).name_species(LEFT, CENTAURIANS).set_milestone(ORANGE, REWARD, 0)
    assert game.send_message(ORANGE).strike(2).state.aliens.rival_rewards == 2


def test_a_struck_trace_empties_only_a_space_that_it_still_fills():
    game = seti().trace(WHITE, 1).strike(0)
    assert (game.scores[WHITE], game.state.aliens.spaces[1]) == (1, EMPTY)
    game = seti().trace(WHITE, 1).set_space(1, 0).trace(ORANGE, 1).strike(0)
    assert (game.scores[:2], game.state.aliens.spaces[1]) == ([1, 7], 2)


@pytest.mark.parametrize(
    ("follow", "species", "empty"), [(FOLLOW, UNDISCOVERED, 1), (LEAVE, CENTAURIANS, 3)]
)
def test_it_asks_whether_a_species_is_still_discovered(follow, species, empty):
    game = complete_left(seti()).end_turn().name_species(LEFT, CENTAURIANS).strike(1)
    assert game.asks == ("undiscover", NOBODY, 1)
    if game.review(follow).topic == "move":
        game.review(LEAVE)
    aliens = game.state.aliens
    assert (aliens.species[LEFT], aliens.next_empty(), bool(places(game, REWARD))) == (
        species,
        empty,
        not follow,
    )


def test_a_trace_given_to_another_player_leaves_its_species_discovered():
    game = complete_left(seti()).end_turn().name_species(LEFT, ANOMALIES).change(1).trace(PURPLE, 1)
    assert (game.asks, game.scores) == (None, [6, 2, 8, 9])


def test_a_struck_pass_counts_the_rounds_again():
    game = seti(2).pass_turn(WHITE).pass_turn(ORANGE).pass_turn(WHITE)
    assert (game.state.round, game.state.passed) == (2, [WHITE])
    assert (game.strike(0).state.round, game.state.passed) == (2, [])
    assert (game.strike(2).state.round, game.state.passed) == (1, [ORANGE])


def test_a_players_second_pass_shows_that_a_new_round_had_begun():
    game = seti(2).pass_turn(WHITE).pass_turn(ORANGE).pass_turn(WHITE).strike(1)
    assert (game.state.round, game.state.passed) == (2, [WHITE])


def test_a_pass_can_be_given_to_another_player_and_ends_no_turn():
    game = seti(3).pass_turn(WHITE).gain(GREEN, 22).change(0).pass_turn(ORANGE)
    assert (game.state.passed, game.asks) == ([ORANGE], None)


@pytest.mark.parametrize(
    "reopen",
    [lambda game: game.strike(2), lambda game: game.set_round(5)],
    ids=["struck pass", "round"],
)
def test_play_is_reopened_and_the_old_counts_are_not_reused_unasked(reopen):
    game = to_result(seti(2).set_round(5).pass_turn(WHITE).pass_turn(ORANGE))
    assert reopen(game).asks is None
    assert game.end_game().confirm_marks().topic == "recount"
    assert game.recount(1).topic == "solvay"
    assert game.give_solvay(NOBODY).asks == ("count", WHITE, 0)


def test_the_table_can_keep_its_old_counts():
    game = to_result(seti(2)).strike(0).end_game().confirm_marks().recount(0)
    assert (game.topic, game.state.result().totals) == ("result", [2, 3])


def test_striking_a_pass_does_not_reopen_play_that_was_ended_by_hand():
    assert seti(2).pass_turn(WHITE).end_game().strike(0).state.over


def test_forgotten_points_after_the_result_win_their_gold_tile_and_its_count():
    game = to_result(seti(2).gain(WHITE, 15)).gain(WHITE, 15)
    assert game.asks == ("gold", WHITE, 25)
    assert game.mark_gold(WHITE, MISSION).topic == "count"
    assert game.count(*game.asks[1:], 3).state.result().totals[WHITE] == 31 + 1 + 3 * 4
    assert game.topic == "result"


def test_points_after_the_result_can_be_final_scoring_which_fires_nothing():
    game = to_result(seti(2)).gain(WHITE, 25).skip_milestone()
    assert game.gain(WHITE, 1).topic == "result"
    assert game.set_round(5).gain(WHITE, 1).end_turn().asks == ("gold", WHITE, 25)


def test_the_set_up_can_be_corrected_in_mid_game():
    game = (
        seti(3).pass_turn(WHITE).set_side(INCOME, 1).set_expansion(ORGANIZATIONS).set_relay(GREEN)
    )
    state = game.state
    assert (state.round, state.first_player(), state.passed) == (2, WHITE, [WHITE])
    assert (state.gold.sides, state.gold.places[MISSION]) == (
        [0, 0, 1, 0],
        (UNMARKED, UNMARKED, LATER),
    )
    assert game.set_relay(WHITE).state.gold.places[MISSION] == (LATER, UNMARKED, UNMARKED)
    game.remind(WHITE, 1).set_expansion(SPECIES_ONLY)
    assert (state.round, state.gold.places[MISSION], state.reminder) == (
        1,
        (UNMARKED,) * 3,
        (NOBODY, 0),
    )


def test_what_the_device_tracks_can_be_set_by_hand():
    game = seti(2).set_markers(1, 0).set_reminder(ORANGE, 40).pass_turn(WHITE).set_round(3)
    state = game.state
    assert (state.aliens.markers, state.reminder, state.round, state.passed) == (
        [2, 0],
        (ORANGE, 40),
        3,
        [],
    )
    assert game.set_reminder(ORANGE, 0).state.reminder == (NOBODY, 0)
    assert game.pass_turn(WHITE).strike(game.last).state.round == 3


def centaurians(**more):
    return seti(2, **more).name_species(LEFT, CENTAURIANS)


@pytest.mark.parametrize(
    ("reason", "deed"),
    [
        ("bad_table", lambda: seti(1)),
        ("bad_table", lambda: seti(5)),
        ("bad_table", lambda: seti(2, rival=2)),
        ("bad_table", lambda: seti(2, organizations=BASE_GAME).set_relay(0)),
        ("bad_table", lambda: seti(2, rival=1, organizations=ORGANIZATIONS).set_relay(1)),
        ("out_of_range", lambda: seti(organizations=ORGANIZATIONS).set_round(1)),
        ("over", lambda: seti().end_game().end_turn()),
        ("answer_first", lambda: seti().gain(0, 24).end_turn().pass_turn(0)),
        ("not_asked", lambda: seti().gain(0, 24).mark_gold(0, 0)),
        ("not_asked", lambda: seti().gain(0, 24).end_turn().mark_gold(1, 0)),
        ("not_asked", lambda: seti(2).gain(0, 19).end_turn().move_neutral(1)),
        ("not_asked", lambda: centaurians().gain(0, 15).end_turn().acknowledge(0, REWARD)),
        ("not_asked", lambda: seti().turn_of(0)),
        ("not_asked", lambda: seti().turn_ended_after(0)),
        ("not_asked", lambda: seti().review(0)),
        ("not_asked", lambda: seti().skip_milestone()),
        ("not_asked", lambda: seti().confirm_marks()),
        ("not_asked", lambda: seti().give_solvay(0)),
        ("not_asked", lambda: seti().count(0, 0, 0)),
        ("not_asked", lambda: seti().end_game().recount(0)),
        ("species_known", lambda: centaurians().name_species(RIGHT, CENTAURIANS)),
        ("no_species", lambda: seti().send_message(0)),
        ("no_species", lambda: centaurians().set_milestone(0, SECOND_EXERTIAN, 9)),
        ("no_cards", lambda: centaurians(rival=1).set_milestone(1, MESSAGE, 9)),
        ("no_message", lambda: centaurians().drop_message(0, 16)),
        ("no_reminder", lambda: seti().push_reminder()),
        ("rival_first", lambda: seti(2, rival=1).set_gold(1, TECH, SECOND)),
        ("set_by_hand", lambda: gold(seti(), 0, 24).gain(0, -1).review(LEAVE).strike(2)),
    ],
)
def test_what_cannot_be_is_refused(reason, deed):
    with refused(reason):
        deed()
