"""The simulator, `press` and `play`, as a user runs them."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image
from rig import SETI_2, TESTS, Device

STORY = TESTS / "stories" / "seti-base-no-passes.json"


@pytest.fixture
def scorelight(tmp_path):
    def run(*arguments, typed=""):
        command = [sys.executable, "-c", "from scorelight_desktop.cli import main; main()"]
        home = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path), "APPDATA": str(tmp_path)}
        return subprocess.run(
            [*command, *map(str, arguments)],
            input=typed,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | home,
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
    assert (shown["screen"][4], shown["strip"]["5"]) == ("White +5 = 6", "303030")
    assert Image.open(tmp_path / "a.png").size == (128, 64)
    assert (tmp_path / "game.bin").stat().st_size == 4096


def test_the_keys_that_play_prints_replay_the_game(scorelight):
    played = json.loads(scorelight("play", STORY, "--json").stdout)
    assert (played["totals"], played["winners"]) == ({"orange": 178, "green": 168}, ["orange"])
    assert played["presses"] == len([word for word in played["keys"].split() if len(word) == 1]) - 1
    assert scorelight("press", played["keys"]).stdout.split()[:3] == ["1st", "Orange", "178"]


@pytest.mark.parametrize(
    "keys", ["1 5", "1 # 3 0 #", "1 # 3 0 2 # 3 0 #", "0 4 1 # # 5", "0 4 1 # #"]
)
def test_play_starts_anew_over_a_stored_game(scorelight, tmp_path, keys):
    (tmp_path / "game.bin").write_bytes(Device(f"{SETI_2} {keys}").flash.image)
    done = scorelight("play", TESTS / "stories" / "marine-two-animals.json", "--store", "game.bin")
    assert "crustaceans  258  wins" in done.stdout, done.stderr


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
    assert (done.returncode, done.stderr.count("\n  | ")) == (1, 5)
    assert words in done.stderr


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda told: told.update(game="chess"), "at game"),
        (lambda told: told["setup"].pop("sides"), "at sides"),
        (lambda told: told["steps"].insert(2, ["gain", "pink", 1]), "step 3"),
        (lambda told: told["steps"].insert(2, ["dance"]), "no such step"),
        (lambda told: told["steps"].insert(2, []), "at steps.2"),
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
    assert_one_line(scorelight("press", "1", "--shot", "none/a.png"), "No such file")
    assert_one_line(scorelight("play", "notes.txt"), "is not JSON")
    assert_one_line(scorelight("play", "none.json"), "No such file")
    assert_one_line(scorelight("install", "."), "not a CIRCUITPY drive")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my notes"]


def test_the_window_takes_keys_clicks_and_the_plug(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    import pygame

    from scorelight_desktop.drawing import KEY_RECTS, PLUG
    from scorelight_desktop.window import Window

    device = Device(SETI_2)
    pygame.display.init()
    window = Window(device)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_2, unicode="2"))
    for rect in (KEY_RECTS["7"], KEY_RECTS["1"], PLUG, PLUG):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=rect.center))
    pygame.event.post(pygame.Event(pygame.QUIT))
    window.run()
    assert device.footer == "Orange +7 = 9"  # the plug ended white's pending points
