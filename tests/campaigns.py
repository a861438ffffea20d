"""Tries to lose a game: power cuts in mid-write, and keys at random.

uv run python tests/campaigns.py [--cuts N] [--events N] [--seed N]
"""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import typer
from scorelight.journal import NO_GAME, SLOTS

from rig import SETI_2, STORIES, Device, journal_on, recording, saved_game, snapshot
from scorelight_desktop.firmware import BoardName
from scorelight_desktop.virtual.board import KEYS, PUSH
from scorelight_desktop.virtual.flash import BLANK, Flash

RUN_EVENTS = 2000


def torn(before, after, rng):
    """A step that a cut stopped: any subset of the bits that should change have changed."""
    old, new = int.from_bytes(before), int.from_bytes(after)
    bits = len(before) * 8
    some, others = rng.getrandbits(bits), rng.getrandbits(bits)
    rare = some & others & rng.getrandbits(bits) & rng.getrandbits(bits)
    # Flash is written in order, so a cut may also fall cleanly between two bytes.
    first, last = bits - (old ^ new).bit_length(), bits - ((old ^ new) & -(old ^ new)).bit_length()
    start = -1 << (bits - rng.randint(first, last + 1))
    done = rng.choice([some, some, rare, ~rare, start, start | some, 0, -1])
    return (old ^ (old ^ new) & done).to_bytes(len(before))


def plays_on(device):
    """The next write, whatever the cut left, is saved and comes back."""
    table = device.app.table
    if table.game == NO_GAME:
        device.press("* * " + SETI_2 + " 1 5")
    elif table.journal.length:
        table.undo()
    else:
        device.press("1 5")
    assert saved_game(device.flash.image) == device.game


def cut_story(name, seed, share=1.0):
    """Cuts the power in each write of a story."""
    rng = random.Random(f"{name} {seed}")
    _, images = recording(name)
    counts = Counter()
    for before, after in zip(images, images[1:], strict=False):
        if rng.random() < share:
            image = torn(before, after, rng)
            device = Device(image=image, name=rng.choice(list(BoardName)))
            state = device.game
            expected = saved_game(after if image == after else before)
            assert state == expected, f"{name}, seed {seed}: another game came back"
            plays_on(device)
            counts["cuts in a write"] += 1
    return counts


def cut_erase(name, seed, cuts):
    """Cuts the power while a new game replaces a finished one."""
    rng = random.Random(f"{name} {seed}")
    old = recording(name)[1][-1]
    device = Device(image=old)
    steps = [old]
    device.flash.on_step = lambda image: steps.append(image) or image
    device.press("5 1 #" if name.startswith("seti") else "5 #")
    assert device.flash.erases == 1
    allowed = (saved_game(old), None, saved_game(steps[-1]))
    for _ in range(cuts):
        step = rng.choice([0, 1, 1, 1, 2, 3])  # zeroing, erasing, the body, the header
        device = Device(image=torn(steps[step], steps[step + 1], rng))
        assert device.game in allowed
        plays_on(device)
    return Counter({"cuts in a new game's erase": cuts})


class Monkey:
    """Presses, turns, holds, chords, waits and cuts, checking the device after each."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        image = rng.choice(recording(rng.choice(STORIES))[1]) if rng.random() < 0.8 else BLANK
        if rng.random() < 0.15:
            image = nearly_full(image, rng.randrange(40))
        self.device = Device(image=image, name=rng.choice(list(BoardName)))
        self.counts = Counter()
        self.words = []
        self.image = self.saved = None

    def run(self, events):
        for event in range(events):
            self.act()
            self.check()
            if event % 200 == 199:
                self.find_way_out()
        self.undo_everything()
        return self.counts

    def tap(self, *keys, hold=15):
        self.words += keys
        for key in keys:
            self.device.hold(key, True)
        self.device.wait(hold)
        for key in keys:
            self.device.hold(key, False)
        self.device.wait(25)

    def act(self):
        rng, device = self.rng, self.device
        kinds = {
            "press": 860,
            "drum": 20,
            "turn": 50,
            "hold": 10,
            "chord": 30,
            "wait": 27,
            "cut": 3,
        }
        [kind] = rng.choices(list(kinds), list(kinds.values()))
        self.counts[kind] += 1
        if kind == "press":  # mostly keys that do something, so as to get deep into the screens
            active = device.app.navigator.live_keys()
            self.tap(rng.choice(active if rng.random() < 0.85 else [*KEYS, PUSH]))
        elif kind == "drum":  # one key again and again, which gets to the end of long walks
            key = rng.choice("##569")
            for _ in range(rng.randint(2, 14)):
                self.tap(key)
                self.check()
        elif kind == "hold":
            self.tap(rng.choice(KEYS), hold=rng.randint(200, 2000))
        elif kind == "chord":
            self.tap(*rng.sample(KEYS, rng.randint(2, 4)))
        elif kind == "turn":
            device.turn(rng.choice([-30, -3, -1, -1, 1, 1, 2, 12, 150]))
            device.wait(25)
            if rng.random() < 0.5:
                self.tap(PUSH)
        elif kind == "wait":
            device.wait(130_000 if rng.random() < 0.01 else rng.choice([300, 1100, 1100, 5200]))
        else:
            device.cut()

    def check(self):
        device = self.device
        device.check_console()
        app = device.app
        lines = app.navigator.page().lines()
        extras = [app.navigator.refusal, app.table.remark, app._knob.footer if app._knob else ""]
        assert len(app.navigator.page().rows) <= 4, lines
        for line in lines + extras:
            assert len(line) <= 21, lines + extras
            assert line.isascii(), line
        channels = sum(sum(pixel) for pixel in device.strip() + device.key_lights())
        assert len(device.strip() + device.key_lights()) + channels * 20 / 255 <= 250
        if device.flash.image != self.image:
            self.image, self.saved = device.flash.image, saved_game(device.flash.image)
        assert self.saved == device.game

    def find_way_out(self):
        """Enough presses of * lead from anywhere to where one can score, or to the title."""
        for _ in range(200):
            app = self.device.app
            if app.navigator.page().at_table or (
                app.table.game == NO_GAME and app.navigator.at_root()
            ):
                return
            self.tap("0" if app.navigator.page().footer.startswith("Undone") else "*")
            self.check()
            if "1 Redo" in self.device.text:
                return  # final scoring's * undoes; its way out is the menu
        raise AssertionError(f"no way out of {self.device.lines}")

    def undo_everything(self):
        table = self.device.app.table
        if table.game != NO_GAME:
            while table.journal.length:
                if table.journal.used > SLOTS - 3:
                    table.journal.rewrite()
                table.undo()
            assert snapshot(table.state) == snapshot(type(table.state)(table.state.setup))


def nearly_full(image, room):
    flash = Flash(image)
    journal = journal_on(flash)
    while journal.game != NO_GAME and journal.used < SLOTS - room:
        journal.seek(journal.length)
    return flash.image


def monkey(seed, events=RUN_EVENTS):
    player = Monkey(seed)
    try:
        return player.run(events)
    except Exception as failure:
        raise AssertionError(
            f"seed {seed}, after {' '.join(player.words[-20:])}: {failure}"
        ) from failure


def main(cuts: int = 12_000, events: int = 1_000_000, seed: int = 0):
    writes = sum(len(recording(name)[1]) - 1 for name in STORIES)
    rounds = -(-cuts * 5 // 6 // writes)
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(cut_story, name, seed + each) for name in STORIES for each in range(rounds)
        ]
        jobs += [pool.submit(cut_erase, name, seed, cuts // 6 // len(STORIES)) for name in STORIES]
        jobs += [pool.submit(monkey, seed * 10_000 + run) for run in range(events // RUN_EVENTS)]
        totals = sum((job.result() for job in jobs), Counter())
    for kind, count in totals.items():
        print(f"{count:10,} {kind}")
    print("Nothing lost.")


if __name__ == "__main__":
    typer.run(main)
