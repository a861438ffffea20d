"""What every game shares: entries, corrections, numbers in doubt, results and replay."""

import random
import re
from array import array

import pytest

from rules.entry import NOBODY, Refused
from rules.game import Game
from rules.marine.game import Marine
from rules.readings import has_split, readings
from rules.replay import Replay
from rules.result import Result
from rules.seti.game import Seti
from rules.sheet.game import SheetGame
from rules_rig import marine, refused, seti, sheet, snapshot

GAMES = {
    "seti": lambda: seti(3),
    "solo": lambda: seti(2, rival=1, organizations=1),
    "marine": marine,
    **{
        name: lambda name=name: sheet(name, 3)
        for name in ("catan", "cribbage", "ticket-to-ride", "terraforming-mars")
    },
}


def random_entry(game, rng):
    kind = rng.choice([*game.state.KINDS.by_number.values(), *[Game.gain] * 20, Game.strike])
    if (
        kind is Game.change
        or kind.name.endswith("round")
        or (kind is Game.end_game and rng.random() < 0.8)
    ):
        kind = Game.gain
    fields = [rng.choice(allowed if len(allowed) < 9 else range(1, 9)) for allowed in kind.ranges]
    return kind.name, [rng.randrange(game.state.length + 1)] if kind is Game.strike else fields


def random_game(name, seed, length):
    rng, game = random.Random(seed), GAMES[name]()
    while game.state.length < length:
        kind, fields = random_entry(game, rng)
        before = snapshot(game.state)
        try:
            game.enter(kind, *fields)
        except Refused:
            assert snapshot(game.state) == before, f"a refused {kind} changed the game"
    return game


def test_the_numbers_and_ranges_of_released_entries_never_change():
    def layout(rules, first):
        kinds = [kind for number, kind in sorted(rules.KINDS.by_number.items()) if number >= first]
        return " ".join(
            f"{kind.number}:{kind.name}"
            + "".join(f",{each[0]}..{each[-1]}" for each in kind.ranges)
            for kind in kinds
        )

    from table import TESTS

    released = (TESTS / "saves" / "2-entries.txt").read_text().splitlines()
    assert [layout(Seti, 0), layout(Marine, 7), layout(SheetGame, 9)] == released


@pytest.mark.parametrize("rules", [Seti, Marine, SheetGame])
def test_every_entry_fits_a_record_and_reads_back(rules):
    for kind in rules.KINDS.by_number.values():
        for end in (0, -1):
            fields = [allowed[end] for allowed in kind.ranges]
            assert kind(*fields) < 1 << 25
            assert kind.fields(kind(*fields)) == fields


@pytest.mark.parametrize(
    ("reason", "deed"),
    [
        ("out_of_range", lambda: Game.gain(0, 1000)),
        ("out_of_range", lambda: Game.gain(-1, 1)),
        ("out_of_range", lambda: Marine([NOBODY, 0, 1], [47]).advance(1)),
        ("out_of_range", lambda: Marine([NOBODY, 0, 1], [Game.end_game() + 48]).advance(1)),
        ("no_player", lambda: seti(2).gain(2, 1)),
        ("no_player", lambda: seti(2).end_game().give_solvay(2)),
        ("no_points", lambda: marine().gain(0, 0)),
        ("too_high', 999", lambda: marine().gain(0, 999).gain(0, 1)),
        ("too_low', 0", lambda: marine().gain(0, 5).gain(0, -5).strike(0)),
        ("not_strikable", lambda: marine().gain(0, 5).strike(1)),
        ("not_strikable", lambda: marine().gain(0, 5).gain(0, 5).strike(0).strike(0)),
        ("not_strikable", lambda: seti().end_turn().strike(0)),
        ("not_asked", lambda: marine().doubt_digit(1)),
        ("not_asked", lambda: marine().doubt_settled()),
        ("over", lambda: marine().end_game().end_game()),
    ],
)
def test_what_cannot_be_is_refused(reason, deed):
    with refused(reason):
        deed()


def test_a_change_may_pass_below_zero_on_its_way():
    assert marine().gain(0, 5).gain(0, -4).change(0).gain(0, 6).scores[0] == 2


def test_questions_about_numbers_come_first_and_the_oldest_first():
    game = marine().start_event(1).gain(1, 1).doubt(1, 1, 15).doubt(2, 0, -12).doubt_digit(0)
    assert game.state.doubts == [(1, 1, "15"), (NOBODY, 2, "0120")]
    assert [game.state.continues(index) for index in range(5)] == [False, False, True, False, True]
    assert game.asks == ("number", 1, 0)
    assert game.strike(1).asks == ("number", 2, 0)
    assert game.doubt_settled().topic == "extinction"


@pytest.mark.parametrize(
    ("typed", "late", "expected"),
    [
        ("15", False, [[(1, 1)], [(1, 15)]]),
        ("314", False, [[(1, 3), (0, 4)], [(1, 314)]]),
        ("351", False, [[(1, 3)], [(1, 351)]]),
        ("1234", False, [[(1, 12), (2, 4)], [(1, 1), (1, 3)]]),
        ("3115", False, [[(1, 3), (0, 15)], [(1, 3), (0, 1)]]),
        ("31432", False, [[(1, 3), (0, 4), (2, 2)], [(1, 3), (0, 4)]]),
        ("3102", False, [[(1, 3), (0, -2)], [(1, 3)]]),
        ("3409", False, [[(1, 3)], [(1, 34)]]),  # Purple has not got 9 to lose
        ("012", False, [[(1, -1)], [(1, -12)]]),
        ("14", True, [[(1, 14)], [(0, 4)]]),
        ("1", True, [[(1, 1)]]),
    ],
)
def test_the_likeliest_readings(typed, late, expected):
    game = marine().gain(0, 5).gain(1, 12)
    sign, digits = (-1, typed[1:]) if typed[0] == "0" else (1, typed)
    if not late:
        game.gain(1, sign * int(digits[0]))
    game.doubt(1, not late, sign * int(digits[:2]))
    for digit in digits[2:]:
        game.doubt_digit(int(digit))
    assert [list(reading) for reading in readings(game.state)] == expected
    assert has_split(game.state, 0) == any(len(reading) > 1 for reading in expected)


def test_places_are_shared_and_those_who_left_have_none():
    result = Result([[("a", 5), ("b", 2)], [("a", 9)], [], [("a", 7)], [("a", 9)]])
    result.rank([(7, 0), (9, 0), None, (7, 0), (9, 0)])
    assert (result.totals, result.places, result.order()) == (
        [7, 9, 0, 7, 9],
        [3, 1, 0, 3, 1],
        [1, 4, 0, 3],
    )
    assert (result.winners(), result.tie_broken, result.counted) == ([1, 4], False, [7, 9, 0, 7, 9])


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_seeking_any_length_gives_the_state_of_a_plain_replay(name, seed):
    game, rng = random_game(name, seed, 150), random.Random(seed)
    plain = game.new_state()
    states = [snapshot(plain)]
    for length in range(len(game.entries)):
        plain.advance(length + 1)
        states.append(snapshot(plain))
    replay = Replay(game.new_state)
    for _ in range(40):
        length = rng.choice((rng.randrange(151), max(replay.state.length - 1, 0)))
        replay.seek(length)
        for _ in range(rng.choice((0, 3, 99))):
            replay.catch_up()
        assert snapshot(replay.state) == states[length]


def counting_replay(game, applied):
    def new_state():
        state = game.new_state()
        state.settle = lambda: applied.append(1)
        return state

    return Replay(new_state)


def test_no_undo_replays_more_than_a_few_entries_if_there_is_time_between_them():
    game = sheet({}, 2)
    for number in range(900):
        game.gain(number % 2, 1)
    applied = []
    replay = counting_replay(game, applied)
    replay.seek(900)
    costs = []
    for length in range(899, -1, -1):
        while replay.catch_up():
            pass
        applied.clear()
        replay.seek(length)
        costs.append(len(applied))
    assert max(costs) <= 5


def test_a_replay_stops_before_an_entry_that_is_refused():
    game = marine().gain(0, 3)
    game.entries.extend((Game.gain(0, -4), Game.gain(0, 1)))
    replay = Replay(game.new_state)
    replay.seek(3)
    assert (replay.state.length, replay.state.scores[0]) == (1, 3)


def splittings(seat, digits, players=4):
    """Every way to read the digits, with how odd it is: see the weights in rules/readings.py."""
    for size in range(1, len(digits) + 1):
        typed, rest = digits[:size], digits[size:]
        if re.fullmatch("0?[1-9][0-9]{0,2}", typed):
            figures = typed.lstrip("0")
            extra, large = len(figures) - 1, int(figures) > 30
            odd = 2 * (typed != figures) + (2 + 8 * large) * extra
            entry = (seat, int(figures) if typed == figures else -int(figures))
            yield odd + 3 * len(rest), (entry,)
            if rest and 1 <= int(rest[0]) <= players:
                for more, after in splittings(int(rest[0]) - 1, rest[1:]):
                    yield odd + more, (entry, *after)


@pytest.mark.parametrize("seed", range(5))
def test_no_reading_is_likelier_than_those_offered(seed):
    rng = random.Random(seed)
    for _ in range(120):
        digits = rng.choice(("1", "2", "3", "7", "01", "04")) + rng.choice("0123459")
        digits += "".join(rng.choices("00112345", k=rng.randrange(5)))
        game, late = sheet({"g": 30}, 4), rng.random() < 0.4
        game.state.doubts = [(NOBODY, 1, digits)]
        found = [*splittings(1, digits)]
        if late and digits[0] != "0":
            found += splittings(int(digits[0]) - 1, digits[1:])
        else:
            game.gain(1, 1).state.doubts = [(0, 1, digits)]
        if digits[0] == "7" and late:
            continue
        whole = ((1, -int(digits) if digits[0] == "0" else int(digits)),)
        others = [each for _, each in sorted(found) if each != whole]
        offered = [each for each in readings(game.state) if each != whole]
        assert offered == others[: len(offered)], digits
        assert offered


def test_an_undo_past_a_checkpoint_and_a_new_entry_do_not_bring_the_old_ones_back():
    game = sheet({}, 2)
    for _ in range(100):
        game.gain(0, 1)
    replay = Replay(game.new_state)
    replay.seek(100)
    while replay.catch_up():
        pass
    replay.seek(10)
    game.entries[10:] = array("I", [Game.gain(1, 1)] * 90)
    replay.seek(100)
    replay.seek(99)
    assert replay.state.scores == [10, 89]


def test_going_back_to_where_a_number_began_replays_nothing():
    game, applied = sheet({}, 2), []
    for _ in range(22):
        game.gain(0, 1)
    replay = counting_replay(game, applied)
    replay.start(20)
    while replay.catch_up():
        pass
    replay.seek(22)
    applied.clear()
    replay.seek(20)
    assert (replay.state.scores[0], applied) == (20, [])


def test_starting_takes_the_checkpoints_on_the_way():
    game, applied = sheet({}, 2), []
    for _ in range(300):
        game.gain(0, 1)
    replay = counting_replay(game, applied)
    replay.start(300)
    replay.seek(299)
    assert (replay.state.scores[0], len(applied)) == (299, 305)
