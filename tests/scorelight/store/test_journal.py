"""The journal and its records, on a flash of their own."""

import random

import pytest

from rules_rig import refused
from scorelight.store import records
from scorelight.store.journal import BRIGHTNESS, GAME_SLOTS, SLOTS, SOUND, Journal, text_records
from scorelight.store.setup import Setup, read_setup

BLANK = b"\xff" * 4096


class Storage:
    """Its next writes land as `faults` says: each is a function of the bytes."""

    def __init__(self, image=BLANK):
        self.image = bytearray(image)
        self.faults = []
        self.erases = 0

    def read(self):
        return bytearray(self.image)

    def is_blank(self, start=0, size=4096):
        return self.image[start : start + size] == BLANK[:size]

    def program(self, start, data):
        assert self.is_blank(start, len(data)), "that would erase the sector"
        self.image[start : start + len(data)] = self.faults.pop(0)(data) if self.faults else data
        return self.image[start : start + len(data)] == data

    def blank(self):
        return BLANK

    def erase(self, start, warning, blank):
        assert (start, warning, bytes(blank)) == (4, bytes(4), BLANK)
        self.image[:], self.erases = BLANK, self.erases + 1
        return True


def whole(data):
    return data


def torn(data):
    return (
        (int.from_bytes(data, "little") | 1 << 31 | 1 << 27).to_bytes(4, "little")
        if data[3] & 0x88 != 0x88
        else b"\xff" + data[1:]
    )


def lost(data):
    return b"\xff" * len(data)


def started():
    journal = Journal(Storage())
    journal.set_texts({0: b"game"})
    return journal


def contents(journal):
    joined = {index for index in journal.joined if index < journal.top}
    return (
        [*journal.entries[: journal.top]],
        journal.length,
        joined,
        journal.numbers,
        journal.texts,
        journal.bookmark,
    )


def reloaded(journal):
    return Journal(Storage(journal.storage.image))


def test_the_bytes_of_format_2():
    journal = Journal(Storage())
    journal.set_texts({1: b"abcd"})
    journal.add((5, 6), 0)
    journal.seek(1)
    journal.set_number(SOUND, 1)
    journal.add((7,), 0)
    journal.mark(3)
    text, note = 1 << 25, 3 << 24
    values = [
        (text | 0x636261, 1), (text | 0x64, 1), (note | 49 << 18 | 4, 0),
        (5, 1), (6, 0), (note | 1, 0),
        (note | 8 << 18 | 1, 0), (note | 1 << 18, 1), (7, 0), (note | 3 << 18 | 3, 0),
    ]  # fmt: skip
    data = [value << 1 | more for value, more in values]
    body = b"".join((each | (27 - each.bit_count()) << 27).to_bytes(4, "little") for each in data)
    assert journal.storage.image == (b"SL\x02\xfd" + BLANK[:4] + body).ljust(4096, b"\xff")
    assert (journal.free(), journal.text_slots(), journal.waste()) == (SLOTS - 12, 3, 4)


def test_every_torn_record_is_caught():
    rng = random.Random(1)
    for data in [0, (1 << 27) - 1, *(rng.getrandbits(27) for _ in range(2000))]:
        word = int.from_bytes(records.encode(data), "little")
        assert records.decode(records.encode(data), 0) == data
        cut = word | rng.getrandbits(32) & rng.getrandbits(32)
        assert cut == word or records.decode(cut.to_bytes(4, "little"), 0) == records.TORN
    assert records.decode(BLANK, 0) == records.BLANK


@pytest.mark.parametrize("seed", range(30))
def test_random_steps_and_failed_writes_read_back_and_survive_a_tidy_up(seed):
    rng, journal = random.Random(seed), started()
    entries, length = [], 0
    for _ in range(120):
        journal.storage.faults = [
            rng.choice((whole, torn, lost)) for _ in range(3 * (rng.random() < 0.2))
        ]
        new, keep = (
            [rng.getrandbits(25) for _ in range(rng.randrange(4))],
            max(0, length - rng.choice((0, 0, 0, 2))),
        )
        wanted = rng.randint(0, len(entries))
        before, refused = contents(reloaded(journal)), None
        try:
            if rng.random() < 0.7:
                journal.add(new, keep)
                entries, length = entries[:keep] + new, keep + len(new)
            elif rng.random() < 0.5:
                journal.seek(wanted)
                length = wanted
            elif rng.random() < 0.5:
                journal.mark(wanted)
            else:
                journal.set_number(BRIGHTNESS, wanted)
        except Exception as refusal:
            refused = refusal.args
        if refused:
            assert (refused, contents(journal)) == (("not_saved",), before)
        journal = rng.choice((journal, reloaded(journal)))
        assert (journal.problem, contents(journal)[:2]) == ("", (entries, length))
    before = contents(journal)
    journal.storage.faults = []
    journal.replace(journal.device_records() + journal.game_records())
    assert (contents(reloaded(journal)), journal.storage.erases) == (before, 1)


def test_a_step_is_one_only_with_its_own_entries():
    journal = started()
    journal.add((1, 2, 3), 0)
    journal.add((4,), 1)
    journal.add((5,), 2)
    assert reloaded(journal).joined == set()


def test_a_cut_step_counts_for_nothing():
    journal = started()
    journal.storage.faults = [whole, lost]
    with refused("not_saved"):
        journal.add((1, 2), 0)
    journal = reloaded(journal)
    journal.add((3,), 0)
    assert contents(reloaded(journal))[:3] == ([3], 1, set())


@pytest.mark.parametrize("spoil", [torn, lost])
def test_damage_in_the_middle_keeps_what_came_before_and_writes_nothing(spoil):
    journal = started()
    for entry in range(5):
        journal.add((entry,), entry)
    start = 4 * (journal.used - 2)
    journal.storage.image[start : start + 4] = spoil(journal.storage.image[start : start + 4])
    journal = reloaded(journal)
    assert (journal.problem, contents(journal)[:2]) == ("damaged", ([0, 1, 2], 3))
    with refused("read_only"):
        journal.seek(0)


@pytest.mark.parametrize(
    ("image", "problem"),
    [
        (b"", ""), (b"SL\x02\xfd", ""), (b"hello", "foreign"),
        (b"SL\x02\xff", "foreign"), (b"SL\x03\xfc", "newer"),
        (b"SL\x01\xfe", "older"), (b"SL\x02\xfd\0\0\0\0", "erased"),
        (b"SL\x01\xfe\0\0\0\0", "erased"),
        (b"SL\x02\xfd" + BLANK[:4] + records.encode(10), "damaged"),  # an entry with no game
        (b"SL\x02\xfd" + BLANK[:4] + records.encode((3 << 24 | 1) << 1), "damaged"),  # far seek
        (b"SL\x02\xfd" + BLANK[:4] + records.encode((3 << 24 | 2 << 18) << 1), "damaged"),  # skip
    ],
)  # fmt: skip
def test_what_is_wrong_is_named_and_a_setting_writes_nothing_then(image, problem):
    journal = Journal(Storage(image.ljust(4096, b"\xff")))
    before = journal.storage.read()
    journal.set_number(SOUND, 1)
    assert (journal.problem, journal.numbers) == (problem, {SOUND: 1})
    assert (journal.storage.image == before) == bool(problem)


def test_a_full_journal_refuses_a_whole_step():
    journal = started()
    while journal.free() > 1:
        journal.seek(0)
    with refused("journal_full"):
        journal.add((1, 2), 0)
    journal.add((1,), 0)
    assert (reloaded(journal).length, reloaded(journal).free()) == (1, 0)


def test_more_entries_than_a_game_can_have_are_damage():
    body = b"".join(text_records({0: b"g"})) + records.encode(2) * (GAME_SLOTS + 1)
    journal = Journal(Storage((b"SL\x02\xfd" + BLANK[:4] + body).ljust(4096, b"\xff")))
    assert (journal.problem, journal.length) == ("damaged", GAME_SLOTS)


@pytest.mark.parametrize("faults", [[lost], [whole, lost]])
def test_a_rewrite_that_does_not_read_back_is_refused(faults):
    journal = started()
    journal.storage.faults = faults
    with refused("not_saved"):
        journal.replace(journal.game_records())
    assert journal.storage.image[:4] == BLANK[:4]


def test_a_set_up_reads_back_and_only_what_changed_is_written_again():
    journal, setup = Journal(Storage()), Setup(2, [6, -1], [8, 0, 3], ["", "Ada"], b"{}")
    setup.identity = b"abcdef"
    journal.set_texts(setup.texts())
    assert vars(read_setup(reloaded(journal).texts)) == vars(setup)
    used, setup.names = journal.used, ["", "", ""]
    journal.set_texts(setup.texts())
    assert (read_setup(reloaded(journal).texts).names, journal.used) == (["", "", ""], used + 1)


def test_only_the_entries_of_one_step_are_joined():
    journal = started()
    journal.add([1, 2, 3], 0)
    journal.add([4, 5], 3)
    assert journal.joined == reloaded(journal).joined == {0, 1, 3}
    journal.add([6], 1)
    assert reloaded(journal).joined & {0, 1} == journal.joined & {0, 1} == set()


def test_a_written_slot_far_past_the_end_is_damage():
    journal = started()
    journal.storage.image[-4:] = records.encode(2)
    assert reloaded(journal).problem == "damaged"


def test_a_skip_of_the_wrong_length_is_damage():
    journal = started()
    journal.add([1, 2, 3], 0)
    end = journal.used * records.SIZE
    journal.storage.image[end : end + 4] = records.encode((3 << 24 | 2 << 18 | 1) << 1)
    assert reloaded(journal).problem == "damaged"


@pytest.mark.parametrize(("size", "slots"), [(1, 2), (3, 2), (4, 3)])
def test_a_text_takes_a_slot_for_three_bytes_and_one_more(size, slots):
    journal = Journal(Storage())
    journal.set_texts({0: b"x" * size})
    assert journal.text_slots() == journal.used - 2 == slots


def test_an_erase_with_no_memory_to_spare_takes_that_of_the_entries():
    journal = started()
    journal.add([7], 0)
    body = journal.game_records()

    def no_room():
        raise MemoryError

    journal.storage.blank = no_room
    journal.replace(body)
    assert (journal.storage.erases, contents(reloaded(journal))[0]) == (1, [7])
