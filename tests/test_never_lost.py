"""Power cuts, limits, storage that is not ours, crashes and hangs."""

import random
import shutil

import pytest
from scorelight.journal import FINAL_LIMIT, PLAY_LIMIT

import campaigns
from conftest import ROOT
from rig import MARINE_4, SETI_2, SETI_4, STORIES, TESTS, Device, journal_on, recording, story
from rules.entry import pack
from rules.seti.game import Seti
from scorelight import records
from scorelight_desktop.virtual.chip import SafeMode
from scorelight_desktop.virtual.flash import BLANK, Flash


@pytest.mark.parametrize("name", STORIES)
def test_cuts_in_writes_and_erases(name):
    counts = campaigns.cut_story(name, seed=1, share=0.15) + campaigns.cut_erase(name, 1, 12)
    assert counts.total() > 15


@pytest.mark.parametrize("seed", range(12))
def test_any_keys_at_all(seed):
    assert campaigns.monkey(seed).total() == campaigns.RUN_EVENTS


def test_every_torn_record_is_caught():
    rng = random.Random(1)
    for _ in range(5000):
        data = rng.getrandbits(27)
        record = int.from_bytes(records.encode(data))
        assert records.decode(record.to_bytes(4), 0) == data
        torn = record | rng.getrandbits(32) & rng.getrandbits(32)
        assert torn == record or records.decode(torn.to_bytes(4), 0) < 0


def test_cut_after_cut_in_the_same_write():
    rng = random.Random(1)
    device = Device(SETI_2).press("1 5")
    for _ in range(30):
        steps = [device.flash.image]
        device.flash.on_step = lambda image, steps=steps: steps.append(image) or image
        device.press("2 1")
        step = rng.randrange(1, len(steps))
        image = campaigns.torn(steps[step - 1], steps[step], rng)
        expected = [6, device.scores[1] - (image != steps[-1])]
        device = Device(image=image)
        assert device.scores == expected


@pytest.mark.parametrize(
    "path", sorted((TESTS / "saves").glob("*.bin")), ids=lambda path: path.stem
)
def test_released_saves_open_whole(path):
    result = story(path.stem.partition("-")[2]).result
    device = Device(image=path.read_bytes())
    assert device.app.table.state.result().totals == list(result.totals.values())


def test_the_limit_is_twice_the_longest_story():
    assert 2 * max(len(recording(name)[1]) for name in STORIES) <= PLAY_LIMIT


def filled(set_up, entries):
    device = Device(set_up)
    for index in range(entries):
        device.app.table.enter("gain", index // 2 % 4, -1 if index % 2 else 1)
    return device.press("cut")


def test_a_game_at_the_limit_says_so_and_can_still_be_scored():
    device = filled(SETI_4, PLAY_LIMIT - 1).press("4 # 3 0 1 5")
    assert device.footer == "Full: end game, 0 4 1"
    device.press("* 0 4 1 5 # # 5 0 # 0 # 0 # 0 2 2 2")
    assert device.lines[2].split() == ["Purple", "won", str(4 + 30 + 2 * 11)]


def test_even_past_the_last_limit_undo_makes_room():
    device = filled(MARINE_4, PLAY_LIMIT).press("0 4 1 1 5 6")
    device.press("9 " * 8 + "5 1 1 5 " * (FINAL_LIMIT - PLAY_LIMIT - 11))
    assert device.press("#").footer == "Full: undo something"
    assert device.press("* # #").lines[2].split() == ["Reptiles", "won", "5"]


def test_undo_and_redo_do_not_use_the_room_up_for_good():
    device = Device(SETI_2).press("0 4 3 2 6 * * * 1 5 2 3")
    while "Journal full" not in device.text:
        device.press("0 1" if device.app.table.undid else "*")
    before = device.scores.copy()
    assert device.flash.erases == 0
    assert device.lines[0].startswith("1:White 6  2:Orange")
    assert device.press("#").scores != before  # the press that found it full now counts
    assert device.flash.erases == 1
    assert device.app.table.journal.used < 10
    assert "Brightness: 100%" in device.press("cut 0 4 3").text


def test_tidying_can_be_declined():
    device = Device(image=campaigns.nearly_full(Device(SETI_2).flash.image, 0)).press("1 5 * *")
    assert (device.scores, device.flash.erases) == ([1, 2], 0)


def changed(image, start, data):
    return image[:start] + data + image[start + len(data) :]


SAVED = Device(SETI_2).press("1 5 2 3 1 1").flash.image


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (random.Random(1).randbytes(4096), "no game that I can"),
        (bytes(4096), "no game that I can"),
        (changed(BLANK, 0, b'{"high_score": 12}'), "no game that I can"),
        (changed(SAVED, 2, b"\x02\xfd"), "newer Scorelight"),
        (changed(SAVED, 4, bytes(4)), "during an erase"),
        (changed(SAVED, 12, bytes(4)), "is damaged"),
        (changed(SAVED, 16, BLANK[:4]), "is damaged"),
    ],
)
def test_storage_that_is_not_ours_is_named_and_kept_until_a_game_starts(image, message):
    device = Device(image=image)
    assert message in " ".join(device.lines)
    device.press("# 0 1 1 * * cut # " + SETI_2.removesuffix("#"))
    assert "Erases what is stored" in device.text
    assert device.flash.image == image
    assert device.press("# 1 5 cut").scores == [6, 2]


def test_a_record_that_the_rules_refuse_costs_only_what_follows_it():
    image = changed(SAVED, 16, records.encode(pack(Seti.ENTRIES, "mark_gold", (0, 0)) << 1))
    device = Device(image=image)
    assert "Saved entry 2 breaks" in device.text
    assert (device.press("#").scores, device.flash.image) == ([6, 2], image)
    assert device.press("2 9 cut").footer == "Orange +9 = 11"


@pytest.mark.parametrize(
    "lands", [lambda old, new: old, lambda old, new: changed(new, 24, b"\0\0")]
)
def test_a_write_that_does_not_read_back_scores_nothing_and_says_so(lands):
    device = Device(image=SAVED)
    device.flash.on_step = lambda image: lands(SAVED, image)
    assert (device.press("2 4").footer, device.scores) == ("NOT SAVED: try again", [7, 5])
    device.flash.on_step = lambda image: image
    assert device.press("4 cut").scores == [7, 9]


def test_the_journal_never_writes_to_a_used_slot():
    flash = Flash(SAVED)
    journal = journal_on(flash)
    for length in (2, 3, 0):
        journal.seek(length)
        journal.prefer(0, length)
    assert (flash.erases, flash.image[:24]) == (0, SAVED[:24])


def hang(device):
    app = device.app
    sleep = device.chip.interpreter.load("time").sleep
    app.step = lambda: [sleep(1) for _ in range(1000)]
    device.wait(9000)


FAULTS = {
    "MemoryError: no room": lambda device: device.chip.interrupt(MemoryError("no room")),
    "Safe mode: HARD_FAULT": lambda device: device.chip.interrupt(SafeMode("HARD_FAULT")),
    "It stopped answering": hang,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_restarts_into_the_same_game_and_says_so_once(cause):
    device = Device(image=SAVED)
    for _ in range(5):
        FAULTS[cause](device)
        assert (device.scores, device.footer) == ([7, 5], "Restarted after fault")
        device.wait(61_000)
    device.serial.truncate(0)
    assert device.press("0 *").footer == "White +1 = 7"


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_that_repeats_stops_with_its_cause_and_a_way_on(cause):
    device = Device(image=SAVED)
    for _ in range(3):
        FAULTS[cause](device)
    device.wait(60_000)
    assert " ".join(device.lines[:3]).strip() == "Stopped! " + cause
    device.serial.truncate(0)
    assert device.press("1").footer == "White +1 = 7"


@pytest.mark.parametrize(
    ("keys", "shown"), [("2", "Orange +3 = 5"), ("3 * 2", "Orange +3 = 5"), ("3 #", "Pick a game")]
)
def test_a_saved_entry_that_crashes_the_replay_makes_no_boot_loop(tmp_path, keys, shown):
    drive = shutil.copytree(
        ROOT, tmp_path / "drive", ignore=shutil.ignore_patterns(".*", "tests", "docs")
    )
    rules = drive / "rules" / "game.py"
    rules.write_text(rules.read_text().replace("if not points:", "if not 1 // (points - 1) + 5:"))
    device = Device(image=SAVED, drive=drive)
    assert "ZeroDivisionError" in device.text
    device.serial.truncate(0)
    assert shown in device.press(keys).footer


def test_ctrl_c_reaches_the_repl_with_the_watchdog_off():
    device = Device(image=SAVED)
    device.chip.interrupt(KeyboardInterrupt())
    assert device.serial.getvalue().endswith("KeyboardInterrupt\nCode done running.\n")
    assert device.chip.interpreter.load("microcontroller").watchdog.mode is None
