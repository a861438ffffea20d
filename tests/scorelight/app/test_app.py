"""Faults, the watchdog, lending the drive, and shares of the campaigns."""

import random

import pytest
from PIL import ImageChops

from campaigns import cuts_in_play, random_keys, slips
from scorelight_desktop.firmware import BoardName
from scorelight_desktop.virtual.chip import SafeMode
from table import SETI_2, WHITE, Table

BOARDS = [BoardName.MACROPAD, BoardName.PICO_2]  # with `alarm` and without


def crash(table, error):
    table.chip.interrupt(error)
    table.wait(100)
    table.serial.truncate(0)
    return table


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("error", [ValueError("caf\xe9"), SafeMode("HARD_FAULT")])
def test_a_fault_restarts_into_the_same_game_and_says_so_once(board, error):
    table = crash(Table(SETI_2, name=board).score(WHITE, 5), error)
    assert (table.scores, table.screen.notice) == ([6, 2], "Restarted after a fault")
    assert table.press("cut").screen.notice == ""


def test_a_hang_is_ended_by_the_watchdog():
    table = Table(SETI_2)
    table.chip.interpreter.modules["hardware.faults"].feed = lambda: None
    assert table.leave_it(9).screen.notice == "Restarted after a fault"


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("keys", "scores"), [("1", [6, 5]), ("2", [6, 2]), ("3 * 3 #", [1, 2])])
def test_three_faults_running_stop_on_a_screen_with_a_way_on(board, keys, scores):
    table = Table(f"{SETI_2} 1 5 # 2 3 #", name=board)
    for _ in range(3):
        crash(table, KeyError("x"))
    assert (table.leave_it(30).title, table.screen.text[:8]) == ("Stopped", "KeyError")
    assert table.press(keys).scores == scores


def test_a_healthy_minute_forgives_faults():
    table = Table(SETI_2)
    for _ in range(4):
        crash(table, KeyError("x")).leave_it(61)
    assert table.scores == [1, 2]


@pytest.mark.parametrize("board", BOARDS)
def test_junk_in_memory_at_power_on_means_nothing(board):
    table, rng = Table(SETI_2, name=board), random.Random(1)
    for junk in (b"\xff" * 256, b"\x07" * 256, *(rng.randbytes(256) for _ in range(20))):
        table.unplug()
        table.plug_in(junk)
        assert (table.scores, table.screen.notice, table.chip.mount.readonly) == ([1, 2], "", False)


@pytest.mark.parametrize("reason", ["USER", "PROGRAMMATIC"])
def test_a_deliberate_safe_mode_is_no_fault_and_stays(reason):
    table = crash(Table(SETI_2), SafeMode(reason))
    assert (table.chip.starts, table.chip.program.dead) == (1, True)


def test_ctrl_c_reaches_the_repl_with_the_watchdog_off():
    table = crash(Table(SETI_2), KeyboardInterrupt())
    assert (table.chip.program.dead, table.chip.watchdog.mode) == (True, None)


def is_lent(table):
    """A computer can write, and nothing can reset the board under it."""
    lent = table.chip.mount.readonly
    assert (table.chip.watchdog.mode is None) == lent
    return lent


@pytest.mark.parametrize("board", BoardName)
def test_holding_hash_at_power_on_lends_the_drive(board):
    table = Table(SETI_2, name=board)
    assert not is_lent(table)
    table.unplug()
    table.hold("#", True)
    table.plug_in()
    table.hold("#", False)
    assert (is_lent(table), table.title) == (True, "Archive, watchdog off")
    assert table.score(WHITE, 5).scores == [6, 2]


@pytest.mark.parametrize("board", BOARDS)
def test_the_menu_lends_the_drive_and_takes_it_back(board):
    table = Table(SETI_2, name=board).menu("More", "About", "Lend", "Yes")
    assert is_lent(table)
    assert not is_lent(table.menu("More", "About", "Take the drive back", "Yes"))


@pytest.mark.parametrize("seed", range(20))
def test_random_keys(seed):
    random_keys(seed, 300)


def test_cuts_in_play():
    assert cuts_in_play(["catan", "skyjo"]) > 40


def test_slips_are_mostly_harmless_or_flagged():
    outcomes, silent = slips(60)
    assert sum(counts["flagged"] + counts["right"] for counts in outcomes.values()) > 45
    assert len(silent) <= 1


def loaded(table):
    return {*table.chip.interpreter.modules}


def test_the_scoreboard_lets_go_of_all_that_other_pages_imported():
    table = Table(SETI_2).score(WHITE, 5).leave_it(2).score(WHITE, 1)
    before = loaded(table)
    assert "scorelight.games.seti.gold" in loaded(table.press("9")) - before
    assert loaded(table.press("*").score(WHITE, 1)) == before


def test_going_back_lets_go_of_the_closed_pages_code_and_keeps_the_open_ones():
    table = Table(SETI_2).menu()
    before = loaded(table)
    assert loaded(table.choose("History")) > before
    assert loaded(table.press("*")) == before >= {"scorelight.screens.menu"}


def test_a_pressed_key_turns_dark_before_its_page_is_made():
    table, seen = Table(SETI_2).menu(), []
    before, navigator = table.picture(), table.running.navigator
    navigator.press = lambda key, now: seen.append(table.picture())
    table.press("2")
    x, y = next((x, y) for _, x, y, text in table.running.marks if "History" in str(text))
    assert ImageChops.difference(before, seen[0]).getbbox() == (x + 1, y + 1, x + 8, y + 8)
    table.press("8")  # which the page does not show
    assert ImageChops.difference(before, seen[1]).getbbox() == (0, 63, 128, 64)
