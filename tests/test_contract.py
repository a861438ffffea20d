"""What every game must do."""

import ast
import itertools
import math
import random
import re

import pytest

from conftest import ROOT
from rig import MARINE_4, RULES, SETI_4, Device, marine, seti, snapshot
from rules.entry import Refused, pack, unpack
from scorelight.games import GAMES

NEW = {"seti": seti, "marine": marine}
SET_UP = {"seti": SETI_4, "marine": MARINE_4}
FOLDERS = [folder for _, folder in GAMES]
every_game = pytest.mark.parametrize("folder", FOLDERS)


def random_entries(game, rng, count):
    """Tries entries of every kind, and yields after each: whether the rules took it."""
    for _ in range(count):
        name, ranges = rng.choice(game.state.ENTRIES)
        fields = [rng.choice(each[:5] if rng.random() < 0.5 else each) for each in ranges]
        if name == "end_game" and rng.random() < 0.9:
            name, fields = "gain", [rng.randrange(4), rng.randint(1, 9)]
        try:
            game.enter(name, *fields)
        except Refused:
            yield False
        else:
            yield True


@pytest.mark.parametrize("rules", RULES)
def test_every_entry_fits_a_record_and_unpacks_as_it_was(rules):
    assert len(rules.ENTRIES) <= 32
    assert math.prod(map(len, rules.SETUP)) <= 1 << 21
    for name, ranges in rules.ENTRIES:
        for fields in itertools.product(*[(each[0], each[-1]) for each in ranges]):
            entry = pack(rules.ENTRIES, name, fields)
            assert 0 <= entry < 1 << 26
            assert unpack(rules.ENTRIES, entry) == (name, list(fields))


@every_game
@pytest.mark.parametrize("seed", range(10))
def test_a_refusal_changes_nothing_and_seeking_gives_each_state_back(folder, seed):
    rng = random.Random(seed)
    game = NEW[folder]()
    states = [snapshot(game.state)]
    for taken in random_entries(game, rng, 400):
        del states[game.state.length + (not taken) :]
        states += [snapshot(game.state)] * taken
        assert snapshot(game.state) == states[-1]
        assert all(0 <= score <= 999 for score in game.state.scores)
        if rng.random() < 0.5:
            game.replay.catch_up()
        if rng.random() < 0.05:
            length = max(0, game.state.length - rng.choice([1, 1, 2, 10, 40]))
            game.replay.seek(length)
            assert snapshot(game.state) == states[length]


@every_game
def test_any_number_at_all_is_taken_or_refused(folder):
    rng = random.Random(2)
    game = NEW[folder](2 if folder == "seti" else (0, 1))
    for _ in range(20_000):
        entry = rng.getrandbits(rng.randint(1, 26))
        try:
            game.state.apply(entry, game.entries)
        except Refused:
            continue
        game.entries.append(entry)
        game.state.question()
    assert 0 < game.state.length == len(game.entries) < 20_000


@every_game
def test_points_are_struck_out_once_and_what_came_after_stays(folder):
    game = NEW[folder]()
    start = game.state.scores.copy()
    game.gain(0, 7).gain(1, 2).gain(0, 1).strike(0)
    assert game.state.scores == [start[0] + 1, start[1] + 2, *start[2:]]
    for index in (0, 3, 9):
        with pytest.raises(Refused, match="not_points"):
            game.strike(index)


@every_game
def test_scores_stop_at_999(folder):
    game = NEW[folder]()
    game.gain(0, 999 - game.state.scores[0])
    with pytest.raises(Refused, match="above_top"):
        game.gain(0, 1)


@every_game
def test_every_entry_has_a_name_that_fits_the_history(folder):
    device = Device(SET_UP[folder])
    table = device.app.table
    label = device.chip.interpreter.load("scorelight.screens.scores").label
    for name, ranges in table.state.ENTRIES[2:]:
        choices = [each if len(each) < 10 else (each[0], each[-1]) for each in ranges]
        if name == "count":
            choices[1] = range(26)
        elif name in ("bonus", "survive"):
            choices[2] = (1, 999)
        for fields in itertools.product(*choices):
            assert 0 < len(label(table, name, fields)) <= 19, (name, fields)


@every_game
def test_every_refusal_has_words_that_fit(folder):
    device = Device(SET_UP[folder])
    words = device.chip.interpreter.load("scorelight.screens.refusals").REASONS
    words = words | device.chip.interpreter.load(f"scorelight.{folder}.refusals").REASONS
    others = [other for other in FOLDERS if other != folder]
    for path in [*ROOT.glob("rules/**/*.py"), *ROOT.glob("lib/**/*.py")]:
        if path.parent.name not in others:
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refused":
                    assert set(re.findall(r"'(\w+)'", ast.unparse(node.args[0]))) <= set(words)
    assert max(len(text.replace("%d", "999")) for text in words.values()) <= 21


def imported_by(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield (getattr(node, "module", None) or node.names[0].name).partition(".")[0]


def test_the_rules_import_only_themselves_and_the_hardware_knows_no_game():
    assert set(imported_by("rules")) == {"rules", "collections"}  # the latter for annotations
    assert not {"rules", "scorelight"} & set(imported_by("hardware"))
