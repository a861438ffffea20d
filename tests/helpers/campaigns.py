"""Power cuts, random keys and slips, on the unmodified firmware. All are seeded.

python tests/campaign.py runs them at full size; pytest runs a share.
"""

import random
from collections import Counter, defaultdict
from functools import cache

from scorelight_desktop import firmware
from scorelight_desktop.archive import new_archive
from scorelight_desktop.firmware import BoardName
from scorelight_desktop.virtual.board import KEYS
from table import ANY_2, MARINE_2, NEW_GAME, SETI_2, STORIES, TESTS, Table, recording

SECTOR = 4096


@cache
def nearly_full_journal(free):
    """SETI on 6 and 2, with Orange's +7 undone."""
    table = Table(f"{SETI_2} 1 5 # 2 7 # *")
    while table.journal.free() > free:
        table.journal.seek(1)
    return table.flash.image


@cache
def full_archive():
    """240 games of six, with the longest names."""
    store, shelves = (
        firmware.module("scorelight.store.archive"),
        firmware.module("scorelight.store.shelf"),
    )
    data = bytearray(new_archive())

    class File:
        size = len(data)

        def read(self, offset, size):
            return bytes(data[offset : offset + size])

        def whole_sectors(self):
            return range(0, len(data), SECTOR)

        def write(self, offset, blocks):
            sector = b"".join(blocks)
            data[offset : offset + SECTOR] = sector

    for number in range(240):
        archive = store.Archive(File())
        list(archive.open())
        shelf = shelves.Shelf(archive)
        scores = [
            (f"Player {(number + seat) % 40:02}", 1, -100 - seat - number, seat + 1)
            for seat in range(6)
        ]
        shelf.keep(
            shelves.Play(
                f"{number:012}", f"A game with long name {number % 9}", 9999999, 0, scores
            ),
            [],
        )
        shelf.remember("A game", [name for name, *_ in scores])
        shelf.commit([])
    return bytes(data)


# Power cuts


def games_of(table):
    """Every game that the device can show, by identity: its entries, or a past one's result."""
    shelf, game = table.shelf, table.game
    running = game.setup.identity.hex() if game else ""
    found = {("past", play.identity): play.line()[:-3] for play in shelf.plays()}
    found |= {
        ("whole", identity): shelf.records(identity) for identity, _, _ in shelf.parked(running)
    }
    if shelf.latest():
        found.setdefault(("whole", shelf.latest()), shelf.records(shelf.latest()))
    if game and table.journal.top:
        found["whole", running] = table.journal.game_records()
    return found


def _scenarios():
    """(name, a table, the keys whose writes are cut)"""
    busy = f"{SETI_2} 1 5 # {NEW_GAME} {ANY_2} 1 9 # 0 4 1 9 # 2 4 #"
    busy += f" {NEW_GAME} {MARINE_2} 1 3 # 2 2 # *"
    for board in (BoardName.MACROPAD, BoardName.PICO, BoardName.PICO_2_W):
        yield "parking", Table(f"{busy} {NEW_GAME} 3 2", name=board), "#"
    yield "taking up", Table(f"{busy} {NEW_GAME} 6 2"), "7"
    yield "archiving", Table(f"{busy} {NEW_GAME} {ANY_2} 1 1 # 0 4 1 cut 2 5 # 9"), "#"
    yield "archiving at power-on", Table(f"{ANY_2} 1 9 # 0 4 1 9 # 2 4 # 0 4 1"), "cut"
    yield "deleting", Table(f"{busy} {NEW_GAME} 5 1 1 # 9"), "7"
    yield (
        "tidying",
        Table(nvm=nearly_full_journal(150), archive=Table(busy).drive.archive()),
        "wait:61000",
    )
    for name in ("1-seti-centaurians", "1-random-01-seti", "1-marine-no-bookkeeping"):
        table = Table()
        table.flash.image = (TESTS / "saves" / f"{name}.bin").read_bytes()
        yield "migrating", table, "cut"


def _torn(before, after, rng):
    """Any subset of the bits that were changing has changed."""
    changing = int.from_bytes(before) ^ int.from_bytes(after)
    bits = 8 * len(before)
    some = [rng.getrandbits(bits) for _ in range(5)]
    mask = rng.choice(
        (
            some[0],
            some[0] & some[1] & some[2] & some[3] & some[4],
            some[0] | some[1] | some[2] | some[3] | some[4],
            -1 << rng.randrange(bits),
            0,
        )
    )
    return (int.from_bytes(before) ^ changing & mask).to_bytes(len(before))


def cuts(rounds):
    """Cuts every erase and write of every change. No game is lost or changed, nor any file."""
    rng, counts = random.Random(1), Counter()
    for name, table, keys in _scenarios():
        board = next(each for each in BoardName if Table(name=each).wiring == table.wiring)
        before = games_of(table)
        states = [(table.flash.image, bytes(table.drive.image))]
        table.flash.on_step = lambda nvm, table=table, states=states: (
            states.append((nvm, bytes(table.drive.image))) or nvm
        )
        table.drive.on_step = lambda table=table, states=states: states.append(
            (table.flash.image, bytes(table.drive.image))
        )
        after = games_of(table.press(keys))
        steps = list(zip(states, states[1:], strict=False))
        assert len(steps) > 8, name
        own = {table.drive.address(at) for at in range(0, table.drive.archive_size, 512)}
        others = [at for at in range(0, len(states[0][1]), 512) if at not in own]
        for (nvm, drive), (next_nvm, next_drive) in steps * rounds:
            sector = next(
                (
                    at
                    for at in range(0, len(drive), SECTOR)
                    if drive[at : at + SECTOR] != next_drive[at : at + SECTOR]
                ),
                0,
            )
            torn = _torn(drive[sector : sector + SECTOR], next_drive[sector : sector + SECTOR], rng)
            table.drive.image[:] = drive[:sector] + torn + drive[sector + SECTOR :]
            assert all(
                table.drive.image[at : at + 512] == states[0][1][at : at + 512] for at in others
            )
            restarted = Table(
                nvm=_torn(nvm, next_nvm, rng), archive=table.drive.archive(), name=board
            )
            assert not restarted.journal.problem, (name, restarted.screen.lines)
            found = games_of(restarted)
            for game in {*before, *after}:
                allowed = [before.get(game), after.get(game)]
                if (
                    game[0] == "whole"
                    and None in allowed
                    and name in ("migrating", "parking", "taking up")
                ):
                    allowed = [each for each in allowed if each]
                assert found.get(game) in allowed, (name, game)
            counts[name] += 1
    return counts


def cuts_in_play(names):
    """Cuts every write of those stories. The game just before or after comes back, and plays on."""
    rng, count = random.Random(2), 0
    for name in names:
        images = recording(name)[1]
        for before, after in zip(images, images[1:], strict=False):
            table = Table(nvm=_torn(before, after, rng))
            allowed = [Table(nvm=image).screen.scores for image in (before, after)]
            assert (table.screen.scores in allowed, table.journal.problem) == (True, ""), name
            table.journal.set_number(9, 77)
            assert table.copy().journal.numbers[9] == 77
            count += 1
    return count


# Random keys


def random_keys(seed, presses):
    """No exception, the saved game is the shown one, and every page has a way out."""
    rng = random.Random(seed)
    words = recording(rng.choice(STORIES))[0].words
    table = Table(" ".join(words[: rng.randrange(len(words) + 1)]), name=rng.choice([*BoardName]))
    pool = [*KEYS, *KEYS, "#", "#", "*", "1", "2", "<", ">", "push", "wait:2100"]
    for number in range(presses):
        rare = rng.random() < 0.01
        table.press(rng.choice(("cut", "wait:21000", "wait:121000")) if rare else rng.choice(pool))
        if number % 50 == 0 and table.game:
            saved = table.copy().game.state
            assert (saved.scores, saved.asks()) == (
                table.game.state.scores,
                table.game.state.asks(),
            )
        if table.running.navigator.stack:
            assert "*" in table.running.navigator.live_keys()


# Slips

SLIPS = ("doubled", "left out", "stray", "long pause", "walk away")


def _slip(kind, words, at, rng):
    extra = {
        "doubled": words[at],
        "stray": rng.choice(KEYS),
        "long pause": "wait:6000",
        "walk away": "wait:300000",
    }
    return (
        words[:at] + words[at + 1 :]
        if kind == "left out"
        else [*words[:at], extra[kind], *words[at:]]
    )


def _is_flag(screen):
    """The device refuses, says that something was not entered, or asks what was meant."""
    said = screen.refused or screen.notice.endswith(("scored nothing", "not entered"))
    return (
        said or screen.title.endswith("how many?") or screen.text.endswith(("a lot.", "half-way."))
    )


def _page_of(screen):
    if screen.cells:
        return "open player" if screen.marked else "scoreboard"
    if screen.is_form:
        return "form"
    if screen.aside.startswith("tile") or screen.hints[:1] in (
        ["Most species first"],
        ["# Pay"],
        ["Level with whom?"],
    ):
        return "tile"
    return "list" if "* Back" in screen.hints else "prompt"


def _entries(table):
    state = table.game.state
    return [state.read(index) for index in range(state.length)]


@cache
def _clean(name):
    """For each word: its step's first and last word, the page before it, and the flags after it."""
    played, table, marks, start = recording(name)[0], Table(), [], 0
    for words in played.words_by_step:
        for word in words:
            page = _page_of(table.screen)
            marks.append((start, start + len(words), page, _is_flag(table.press(word).screen)))
        start += len(words)
    return (
        played.words[:start],
        marks,
        (table.scores, table.game.state.result().places),
        _entries(table),
    )


def slips(count, seed=3):
    """One slip in a story's keys, and a table that goes on pressing them blindly."""
    rng, outcomes, silent = random.Random(seed), defaultdict(Counter), []
    while sum(sum(each.values()) for each in outcomes.values()) < count:
        name, kind = rng.choice(STORIES), rng.choice(SLIPS)
        words, marks, result, entries = _clean(name)
        at = rng.randrange(marks[0][1], len(words))
        if words[at] not in KEYS:
            continue
        slipped = _slip(kind, words, at, rng)
        shift = len(slipped) - len(words)
        table, flagged, echoed = Table(" ".join(words[:at])), False, False
        for place in range(at, len(slipped)):
            expected = place - shift >= 0 and marks[place - shift][3]
            flagged = _is_flag(table.press(slipped[place]).screen) and not expected
            echoed |= (
                table.screen.notice.startswith("Undone")
                and slipped[place] == "*"
                and place <= at + 1
            )
            if flagged or not table.game:
                break
        is_over = (
            table.game
            and table.game.session.finished()
            and table.leave_it(3).game.session.finished()
        )
        if flagged or not is_over:  # or the device is still asking for something
            outcome = "flagged"
        elif (table.scores, table.game.state.result().places) == result:
            outcome = "right"
        else:
            made = _entries(table)
            differing = Counter(map(str, made)) - Counter(map(str, entries))
            missing = Counter(map(str, entries)) - Counter(map(str, made))
            is_valid = sum(differing.values()) <= 1 + echoed and sum(missing.values()) <= 1
            outcome = "another entry" if is_valid else "silently wrong"
            if not is_valid:
                silent.append(
                    (
                        name,
                        kind,
                        " ".join(words[at - 4 : at]),
                        " ".join(slipped[at : at + 7]),
                        marks[at][2],
                        [*missing][:3],
                        [*differing][:3],
                    )
                )
        outcomes[marks[at][2]][outcome] += 1
    return outcomes, silent
