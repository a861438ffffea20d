"""The simulator, `press` and `play`, as a user runs them."""

import csv
import json
import os
import subprocess
import sys
from urllib.parse import unquote

import pytest
from PIL import Image

from scorelight_desktop import store
from table import ANY_2, SETI_2, TESTS, Table

STORY = TESTS / "stories" / "seti-base-no-passes.json"


@pytest.fixture
def scorelight(tmp_path):
    def run(*arguments, typed="", **env):
        command = [sys.executable, "-c", "from scorelight_desktop.cli import main; main()"]
        home = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path), "APPDATA": str(tmp_path)}
        return subprocess.run(
            [*command, *map(str, arguments)],
            input=typed,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | home | env,
        )

    return run


def assert_one_line(done, words):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    assert words in done.stderr


def test_press_prints_json_saves_a_shot_and_keeps_a_store(scorelight, tmp_path):
    scorelight("press", SETI_2 + " 1 5", "--store", "game.bin", "--board", "pico")
    shown = json.loads(
        scorelight("press", "wait:500", "--store", "game.bin", "--json", "--shot", "a.png").stdout
    )
    assert (shown["screen"][0], shown["strip"]["5"]) == ("1 White 6", "303030")
    assert (shown["scores"], shown["attention"]) == ({"1": 6, "2": 2}, False)
    assert Image.open(tmp_path / "a.png").size == (128, 64)
    assert (tmp_path / "game.bin").stat().st_size == 4096


def test_the_keys_that_play_prints_replay_the_game(scorelight):
    played = json.loads(scorelight("play", STORY, "--json").stdout)
    assert (played["totals"], played["winners"]) == ({"orange": 178, "green": 168}, ["orange"])
    assert played["presses"] == len([word for word in played["keys"].split() if len(word) == 1]) - 1
    assert scorelight("press", played["keys"]).stdout.split()[1:4] == ["1st", "Orange", "178"]


@pytest.mark.parametrize(
    "keys", ["1 5", "1 3 0 # #", "1 3 0 # 2 3 0 # #", "0 4 1 # 5 3 #", "0 4 1 #", "1 1 2"]
)
def test_play_parks_a_stored_game(scorelight, tmp_path, keys):
    (tmp_path / "game.bin").write_bytes(Table(f"{SETI_2} {keys}").flash.image)
    done = scorelight("play", TESTS / "stories" / "marine-two-animals.json", "--store", "game.bin")
    assert "crustaceans  258  wins" in done.stdout, done.stderr
    assert "1 SETI" in scorelight("press", "0 4 2 6", "--store", "game.bin").stdout


def test_the_terminal_keeps_its_game_between_runs(scorelight):
    scorelight("--terminal", typed=SETI_2 + "\n15\n")
    assert "White +5 = 6" in scorelight("--terminal").stdout


def edited_story(tmp_path, edit):
    told = json.loads(STORY.read_text())
    edit(told)
    path = tmp_path / "story.json"
    path.write_text(json.dumps(told))
    return path


def first(told, name):
    return next(step for step in told["steps"] if step[0] == name)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda told: told["steps"].remove(first(told, "gold")), "the device asks for gold"),
        (lambda told: told["steps"].insert(0, ["gold", "green", "tech"]), "step 1 "),
        (lambda told: told["steps"].insert(0, ["gain", "green", -9]), "the device refuses"),
        (lambda told: first(told, "scores")[1].update(green=1), "the device shows"),
        (lambda told: told["result"].update(winners=["green"]), "the device's result"),
        (lambda told: told["steps"].pop(), "no result yet"),
    ],
)
def test_play_names_the_step_and_shows_the_screen(scorelight, tmp_path, edit, words):
    done = scorelight("play", edited_story(tmp_path, edit))
    assert (done.returncode, done.stderr.count("\n  | ") >= 3) == (1, True)
    assert words in done.stderr


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda told: told.update(game="chess"), "at game"),
        (lambda told: told["setup"].pop("sides"), "at sides"),
        (lambda told: told["steps"].insert(2, ["gain", "pink", 1]), "step 3"),
        (lambda told: told["steps"].insert(2, ["dance"]), "no such step"),
        (lambda told: told["steps"].insert(2, []), "at steps.2"),
        (lambda told: told.update(Result=told.pop("result")), "at Result"),
    ],
)
def test_a_broken_story_gets_one_line(scorelight, tmp_path, edit, words):
    assert_one_line(scorelight("play", edited_story(tmp_path, edit)), words)


def test_a_story_as_windows_saves_it_plays_without_its_result(scorelight, tmp_path):
    path = edited_story(tmp_path, lambda told: told.pop("result"))
    path.write_text(path.read_text().replace("],", "],\r\n"), encoding="utf-8-sig")
    assert "orange       178  wins" in scorelight("play", path).stdout


def test_wrong_words_and_files_get_one_line_and_change_nothing(scorelight, tmp_path):
    (tmp_path / "notes.txt").write_text("my notes")
    assert_one_line(scorelight("press", "1 55", "--store", "new.bin"), "'55' is not a key word")
    assert_one_line(scorelight("press", "wait:99999999999"), "too long")
    assert_one_line(scorelight("press", "1", "--store", "notes.txt"), "not a store file")
    assert_one_line(
        scorelight("press", "1", "--shot", "none/a.png", "--store", "new.bin"), "no folder"
    )
    assert_one_line(scorelight("play", "notes.txt"), "is not JSON")
    assert_one_line(scorelight("play", "none.json"), "No such file")
    assert_one_line(scorelight("install", "."), "not a CIRCUITPY drive")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my notes"]


def test_the_window_takes_keys_clicks_and_the_plug(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    import pygame

    from scorelight_desktop.drawing import KEY_RECTS, PLUG
    from scorelight_desktop.window import Window

    device = Table(SETI_2)
    pygame.display.init()
    window = Window(device)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_2, unicode="2"))
    for rect in (KEY_RECTS["7"], KEY_RECTS["1"], PLUG, PLUG):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=rect.center))
    pygame.event.post(pygame.Event(pygame.QUIT))
    window.run()
    assert device.scores == [1, 9]


def test_version(scorelight):
    assert scorelight("--version").stdout == "Scorelight 2.2.0\n"


def test_the_terminal_fits_a_narrow_ascii_window(scorelight):
    done = scorelight("--terminal", typed=SETI_2, COLUMNS="36", PYTHONIOENCODING="ascii")
    assert max(map(len, done.stdout.splitlines())) <= 36
    assert "2 Orange 2" in done.stdout


def test_a_store_that_is_in_use_or_read_only_is_refused_and_left_alone(scorelight, tmp_path):
    path = tmp_path / "game.bin"
    with store.opened(path):
        assert_one_line(scorelight("press", ANY_2, "--store", path), "Another simulator")
    path.chmod(0o444)
    assert_one_line(scorelight("press", ANY_2, "--store", path), "read-only")
    assert path.read_bytes() == b"\xff" * 4096


def test_export_has_every_finished_game_from_a_store_or_a_drive(scorelight, tmp_path):
    named = "3 2 1 7 1 1 2 # #"  # lowest wins, and the first player is called -a
    scorelight("press", f"{named} 1 5 # 0 4 1 9 # 2 0 3 # 0 4 1", "--store", "game.bin")
    saved = (tmp_path / "game.bin").read_bytes()
    rows = [*csv.reader(scorelight("export", "--store", "game.bin").stdout.splitlines())]
    assert rows == [
        ["play", "game", "player", "score", "place"],
        ["1", "Any game", "'-a", "5", "2"], ["1", "Any game", "Orange", "0", "1"],
        ["2", "Any game", "'-a", "0", "2"], ["2", "Any game", "Orange", "-3", "1"],
    ]  # fmt: skip
    assert (tmp_path / "game.bin").read_bytes() == saved
    (tmp_path / "drive" / "saved").mkdir(parents=True)
    (tmp_path / "drive" / "saved" / "archive.bin").write_bytes(saved[4096:])
    assert [*csv.reader(scorelight("export", "drive").stdout.splitlines())] == rows[:3]

    links = scorelight("export", "--store", "game.bin", "--bgstats").stdout.split()
    first, second = [
        json.loads(unquote(link.partition("createPlay.html?data=")[2])) for link in links
    ]
    assert ("+" in links[0], first["game"]["highestWins"], len(first)) == (False, False, 9)
    assert first["players"][1] | {"sourcePlayerId": ""} == {
        "name": "Orange", "sourcePlayerId": "", "startPlayer": False,
        "winner": True, "score": 0, "rank": 1, "role": "",
    }  # fmt: skip
    same = [
        a["sourcePlayerId"] == b["sourcePlayerId"]
        for a, b in zip(first["players"], second["players"], strict=True)
    ]
    assert (same, first["sourcePlayId"] == second["sourcePlayId"]) == ([True, False], False)
    assert scorelight("export", "drive", "--qr").stdout.count("\n") > 30
    assert_one_line(scorelight("export", "drive", "--play", "7"), "no past game 7")
