"""Any game and the score sheets, with the expected values taken from the games' rules."""

import itertools

import pytest

from rules.entry import NOBODY
from rules.sheet.scoring import own_points
from rules.sheet.sheet import Row
from rules_rig import refused, sheet


def label(game, what):
    rows = [row for row in game.state.sheet.rows if what in row.counts]
    return (
        (rows[0].kinds + [rows[0].wild])[what - rows[0].counts[0]]
        if rows[0].kinds
        else rows[0].name
    )


def tally(game, *players):
    """Each player's counts are 0 but for those given. Rows that nobody gives are not scored."""
    if not game.state.over:
        game.end_game()
    while game.topic in ("optional", "count"):
        topic, seat, what = game.asks
        if topic == "optional":
            game.score_row(what, game.state.sheet.rows[what].name in players[0])
        else:
            game.count(seat, what, players[seat].get(label(game, what), 0))
    return game.state.result()


def play_round(game, points, ender=NOBODY):
    for seat, each in enumerate(points):
        game.round_score(seat, each)
    return game.end_round(ender)


def test_agricolas_starting_farm():
    assert tally(sheet("agricola", 1), {"Unused spaces": 13, "People": 2}).totals == [-14]


@pytest.mark.parametrize(
    ("grain", "points"), [(0, -1), (1, 1), (3, 1), (4, 2), (6, 3), (7, 3), (8, 4), (30, 4)]
)
def test_a_table_of_thresholds(grain, points):
    assert tally(sheet("agricola", 1), {"Grain": grain}).totals == [points - 6]


@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ({"Tablets": 1, "Compasses": 1, "Gears": 1}, 10),
        ({"Gears": 1, "Wild symbols": 2}, 10),
        ({"Coins": 8}, 2),
    ],
)
def test_science_and_coins(counts, points):
    assert tally(sheet("7-wonders", 3), counts, {}, {}).totals[0] == points


def test_wild_symbols_score_as_the_best_of_all_ways_to_place_them():
    row = Row({"n": "", "k": ["a", "b", "c"], "w": "w", "s": 7}, 0)
    for *own, wild in itertools.product(range(5), repeat=4):
        ways = [
            [count + way.count(kind) for kind, count in enumerate(own)]
            for way in itertools.product(range(3), repeat=wild)
        ]
        assert own_points(row, [*own, wild]) == max(
            sum(n * n for n in way) + 7 * min(way) for way in ways
        )


@pytest.mark.parametrize(
    ("own", "other", "scored"), [(5, 6, 5), (5, 4, 10), (5, 5, 10), (-2, -5, -2), (1, 0, 2)]
)
def test_skyjos_ender_is_doubled_unless_lowest_alone(own, other, scored):
    assert play_round(sheet("skyjo", 2), (other, own), 1).scores == [other, scored]


@pytest.mark.parametrize(
    ("forests", "bonuses"),
    [
        ((6, 6, 4), (2, 2, 0)),
        ((6, 4, 4), (3, 0, 0)),
        ((6, 5, 4), (3, 1, 0)),
        ((6, 5), (2, 0)),
        ((5, 5), (1, 1)),
        ((7,), (2,)),
        ((6,), (0,)),
    ],
)
def test_cascadias_largest_areas(forests, bonuses):
    game = sheet("cascadia", len(forests))
    tally(game, *[{"Forests": each} for each in forests])
    assert [game.state.row_points(seat, 6) for seat in range(len(forests))] == [
        *zip(forests, bonuses, strict=True)
    ]


@pytest.mark.parametrize(
    ("counts", "prizes"),
    [
        ((4, 4, 2), (5, 5, 0)),
        ((4, 2, 2), (5, 2, 2)),
        ((4, 0), (5, 0)),
        ((1, 0, 0, 0), (5, 2, 2, 2)),
    ],
)
def test_a_mars_award(counts, prizes):
    totals = tally(
        sheet("terraforming-mars", len(counts)), *[{"Award 2": each} for each in counts]
    ).totals
    assert totals == [20 + prize for prize in prizes]


def test_a_majority_pays_nothing_until_everyone_has_counted():
    game = sheet("ticket-to-ride", 2).end_game().count(0, 2, 9)
    assert game.state.result().totals == [0, 0]
    assert game.count(1, 2, 8).state.result().totals == [10, 0]


@pytest.mark.parametrize(("length", "points"), [(1, 1), (2, 2), (3, 4), (4, 7), (5, 10), (6, 15)])
def test_routes(length, points):
    game = sheet("ticket-to-ride", 2).act(1, 0, length)
    assert game.scores == [0, points]
    assert game.strike(0).scores == [0, 0]


def test_ties_are_asked_only_of_those_level_for_the_win_and_then_go_to_the_next_test():
    game = sheet("ticket-to-ride", 4)
    level, path = {"Tickets done": 20}, {"Tickets done": 10, "Longest path": 9}
    tally(game, {}, level, path, level)
    for seat, tickets in ((1, 4), (2, 4), (3, 3)):
        assert game.asks == ("tie", seat, 3)
        game.count(seat, 3, tickets)
    result = game.state.result()
    assert (game.topic, result.places, result.tie_broken) == ("result", [4, 2, 1, 2], True)


def test_a_tie_can_compare_a_rows_count_and_is_then_shared():
    assert tally(sheet("7-wonders", 3), {"Coins": 3}, {"Coins": 5}, {"Coins": 5}).places == [
        3,
        1,
        1,
    ]
    fewest = sheet({"r": [{"n": "a"}, {"n": "b"}], "i": [{"r": 1, "f": 1}]}, 2)
    assert tally(fewest, {"b": 5}, {"a": 3, "b": 2}).places == [2, 1]


def test_an_award_goes_from_its_holder_and_follows_corrections():
    game = sheet("catan", 3).award(0, 0).award(1, 1).award(2, 0)
    assert game.scores == [2, 4, 4]
    assert game.change(0).award(1, 0).scores == [2, 4, 4]
    assert game.strike(2).scores == [2, 6, 2]
    assert game.award(NOBODY, 0).scores == [2, 4, 2]


def test_after_a_no_it_asks_again_at_the_next_gain_of_anyone_on_the_target():
    game = sheet("catan", 3).gain(1, 7)
    assert game.asks is None
    assert game.gain(1, 2).asks == ("target", 1, 0)
    assert game.play_on().gain(0, 1).gain(1, -1).asks is None
    assert game.gain(1, 1).topic == "target"
    assert game.gain(1, -2).asks is None


def test_the_winner_stays_the_winner_whatever_the_others_then_show():
    game = sheet("catan", 3).gain(1, 8).end_game().gain(0, 9)
    assert (game.topic, game.state.result().places) == ("result", [2, 1, 3])
    assert game.strike(0).state.result().places == [1, 2, 2]


def test_if_several_are_on_the_target_it_asks_who_won():
    game = sheet("catan", 3).gain(1, 9).gain(2, 8).end_game()
    assert game.topic == "winner"
    with refused("not_asked"):
        game.name_winner(0)
    assert game.name_winner(2).state.result().winners() == [2]
    assert game.play_again().asks is None
    assert game.gain(2, -1).end_game().state.result().winners() == [1]


def test_no_cribbage_score_passes_121_and_a_correction_knows_what_was_left_over():
    game = sheet("cribbage", 2).gain(0, 3).gain(0, 112).gain(0, 12)
    assert game.scores == [121, 0]
    assert game.strike(0).scores == [121, 0]
    assert game.strike(2).scores == [112, 0]
    assert game.gain(0, 20).gain(0, -2).scores == [119, 0]


def test_skyjo_ends_with_a_round_and_the_lowest_wins():
    game = play_round(play_round(sheet("skyjo", 3), (60, 10, 10), 0), (0, 5, 5), 0)
    assert (game.topic, game.state.rounds) == ("target", 2)
    assert game.end_game().state.result().places == [3, 1, 1]


def test_a_changed_round_is_doubled_anew():
    game = play_round(sheet("skyjo", 2), (5, 4), 0).gain(1, 1)
    assert play_round(game.change(2), (5, 6), 0).scores == [5, 7]
    assert (game.strike(game.last).scores, game.state.rounds) == ([0, 1], 0)


def test_a_target_below_the_start_is_counted_down_to():
    game = sheet({"s": 501, "t": 0, "w": 1, "o": 1}, 2).gain(0, -500).gain(1, 9)
    assert game.asks is None
    assert game.gain(0, -1).topic == "target"
    assert game.end_game().gain(1, -600).state.result().winners() == [0]


def test_reaching_a_target_is_no_win_where_the_lowest_wins():
    assert sheet({"t": 50, "w": 1, "o": 1}, 2).gain(0, 50).end_game().state.result().winners() == [
        1
    ]


def test_players_join_leave_and_come_back():
    game = sheet({}, 2).gain(0, 9).join(2, 4).leave(0).gain(1, -3)
    assert (game.state.seats, game.state.result().places) == ([1, 2], [0, 2, 1])
    assert (game.join(0, 0).state.seats, game.scores) == ([0, 1, 2], [9, -3, 4])


def test_a_game_with_no_track_begins_with_its_final_scoring():
    assert sheet("wingspan", 2).asks == ("count", 0, 0)


def test_counts_from_before_play_was_reopened_are_not_reused_unasked():
    game = sheet("terraforming-mars", 2)
    tally(game, {"Greeneries": 1}, {})
    assert game.strike(0).state.result().totals == [20, 20]
    assert game.end_game().topic == "recount"
    assert game.recount(1).topic == "optional"


@pytest.mark.parametrize(
    ("reason", "deed"),
    [
        ("bad_table", lambda: sheet("catan", 2)),
        ("bad_table", lambda: sheet("catan", 5)),
        ("bad_table", lambda: sheet("catan", 4).join(4, 0)),
        ("bad_table", lambda: sheet({}, 2).join(1, 0)),
        ("bad_table", lambda: sheet({}, 2).join(3, 0)),
        ("over", lambda: sheet({}, 2).end_game().join(2, 0)),
        ("over", lambda: sheet({}, 2).end_game().leave(1)),
        ("last_player", lambda: sheet({}, 2).leave(0).leave(1)),
        ("no_player", lambda: sheet({}, 3).leave(0).leave(0)),
        ("too_low', -999", lambda: sheet({}, 1).gain(0, -999).gain(0, -1)),
        ("holds_it", lambda: sheet("catan", 3).award(0, 0).award(0, 0)),
        ("not_asked", lambda: sheet("catan", 3).award(0, 2)),
        ("out_of_range", lambda: sheet("ticket-to-ride", 2).act(0, 0, 7)),
        ("out_of_range", lambda: sheet("ticket-to-ride", 2).act(0, 1, 1)),
        ("not_asked", lambda: sheet("skyjo", 2).end_round(0)),
        ("not_asked", lambda: sheet("wingspan", 2).play_again()),
        ("not_asked", lambda: sheet("wingspan", 2).score_row(6, 1)),
        ("not_asked", lambda: sheet("terraforming-mars", 2).score_row(4, 1)),
    ],
)
def test_what_cannot_be_is_refused(reason, deed):
    with refused(reason):
        deed()


def test_each_count_and_tie_break_has_a_place_of_its_own():
    rows = [{"n": "a"}, {"n": "b", "k": ["x", "y"]}, {"n": "c"}, {"n": "d"}]
    pad = sheet({"r": rows, "i": [{"q": "e"}, {"q": "f"}]}, 2).state.sheet
    assert [list(row.counts) for row in pad.rows] == [[0], [1, 2], [3], [4]]
    assert [tie.count for tie in pad.ties] == [5, 6]


@pytest.mark.parametrize("players", [1, 3, 6])
def test_enough_room_is_kept_for_final_scoring_and_little_more(players):
    rows = [{"n": str(number), "o": True} for number in range(20)]
    game = sheet({"r": rows, "i": [{"q": "e"}, {"q": "f"}]}, players)
    needed = 1 + 20 + players * 22  # the end, each row's yes, and every count
    assert needed <= game.state.closing_entries <= needed + 12


def test_a_doubled_round_is_struck_whole():
    game = play_round(sheet("skyjo", 3), [3, 9, 5], ender=1)
    assert game.scores == [3, 18, 5]
    assert game.strike(game.last).scores == [0, 0, 0]


def test_a_round_asks_again_about_the_target_but_a_loss_of_points_does_not():
    game = sheet({"t": 10, "d": True}, 2).gain(0, 15).play_on()
    assert game.gain(0, -1).asks is None
    assert play_round(game, [-1, 0]).asks == ("target", 0, 0)


def test_a_capped_track_remembers_what_it_could_not_show():
    game = sheet({"t": 10, "c": True}, 2).gain(0, 4).gain(0, 8).gain(0, 1)
    assert game.strike(0).scores[0] == 9


def test_a_lone_leader_is_asked_for_no_tie_break():
    game = sheet({"i": [{"q": "Coins"}]}, 2).gain(1, 1).end_game()
    assert game.asks == ("result", NOBODY, 0)


def test_two_on_a_winning_target_are_asked_who_won():
    game = sheet({"t": 10, "o": True}, 2).gain(0, 10).gain(1, 11).end_game()
    assert game.asks == ("winner", NOBODY, 0)


@pytest.mark.parametrize(("seat", "what"), [(0, 1), (1, 0), (2, 3)])
def test_a_supposed_count_is_seen_in_its_own_place_and_then_gone(seat, what):
    state = sheet({}, 3).state

    def given():
        return [(s, w) for s in range(3) for w in range(5) if state.counted(s, w) == 7]

    assert (state.supposing(seat, what, 7, given), given()) == ([(seat, what)], [])
