"""Parked games, past games, names, tidying, and an archive that cannot be used."""

import pytest

from campaigns import cuts, full_archive, nearly_full_journal
from scorelight_desktop.archive import new_archive
from scorelight_desktop.firmware import BoardName
from scorelight_desktop.virtual.drive import ArchiveFile
from scorelight_desktop.virtual.pins import Scanner
from table import ANY_2, MARINE_2, NEW_GAME, ORANGE, SETI_2, WHITE, Table


def new_game(table, keys=ANY_2):
    return table.press(f"{NEW_GAME} {keys}")


def play_any(table, *scores):
    for player, score in zip("12", scores, strict=True):
        table.score(player, score)
    return table.end_play()


def parked(table):
    return [players for _, _, players in table.shelf.parked(table.game.setup.identity.hex())]


@pytest.mark.parametrize("board", BoardName)
def test_a_parked_game_is_taken_up_with_its_undo_and_redo(board):
    table = Table(SETI_2, name=board).score(WHITE, 5).score(ORANGE, 7).undo()
    assert table.drive.erases == []
    new_game(table, MARINE_2).score(WHITE, 3).menu("More", "New", "Parked", "SETI", "Take it up")
    assert (table.scores, parked(table)) == ([6, 2], ["Reptiles 3, Fishes 0"])
    assert table.redo().scores == [6, 9]
    assert table.undo().undo().scores == [1, 2]


def test_only_the_archives_own_whole_sectors_are_ever_erased():
    table = Table(ANY_2)
    before = bytes(table.drive.image)
    for number in range(12):
        new_game(play_any(table, number + 1, 2))
    own = {table.drive.address(offset) for offset in range(0, table.drive.archive_size, 512)}
    assert len({*table.drive.erases}) > 20
    assert all({*range(sector, sector + 4096, 512)} <= own for sector in table.drive.erases)
    assert all(
        table.drive.image[at : at + 512] == before[at : at + 512]
        for at in range(0, len(before), 512)
        if at not in own
    )


def test_a_fourth_parked_game_asks_which_to_drop_and_going_back_loses_nothing():
    table = Table(ANY_2)
    for score in (1, 2, 3):
        new_game(table.score(WHITE, score))
    assert new_game(table.score(WHITE, 4)).title == "3 are parked. Drop one?"
    assert (table.press("* wait:1000").scores, len(parked(table))) == ([4, 0], 3)
    new_game(table).press("2").choose("Yes")
    assert [players[:7] for players in parked(table)] == ["White 4", "White 3", "White 1"]


def test_a_finished_game_is_archived_at_power_on_once_and_corrected_there_too():
    table = play_any(Table(ANY_2), 5, 3)
    assert table.past() == []
    assert table.press("cut").past() == [("Any game", [5, 3])]
    erases = len(table.drive.erases)
    assert len(table.press("cut").drive.erases) == erases
    assert table.score(ORANGE, 4).press("cut").past() == [("Any game", [5, 7])]


def test_the_latest_is_reopened_whole_after_a_stray_rematch():
    table = play_any(Table(ANY_2), 5, 3).choose("Rematch", "Start")
    table.menu("More", "New", "Past games", "The games", "Any game", "More", "Reopen")
    assert table.undo().undo().scores == [5, 0]


def test_each_persons_record_and_deleting_a_game():
    table = Table(ANY_2)
    for scores in ((5, 3), (1, 9)):
        play_any(table, *scores).choose("Rematch", "Start")
    play_any(table, 9, 2).menu("More", "New", "Past games", "The people", "White")
    assert table.screen.lines[2:4] == ["Plays 3  Wins 2", "Best 9  Average 5.0"]
    table.press("* *").choose("The games").press("2").choose("More", "Delete", "Yes")
    assert table.press("cut").past() == [("Any game", [5, 3]), ("Any game", [9, 2])]
    table.menu("More", "New", "Past games", "The games").press("1").choose("More", "Delete", "Yes")
    assert (table.press("cut").past(), table.game) == ([("Any game", [5, 3])], None)


def test_a_name_is_typed_once_and_then_picked_and_a_rematch_keeps_it():
    table = Table("3 2").choose("Names", "White").press("2 3 2 wait:1100 2 * #").choose("Start")
    assert "Ada won" in play_any(table, 5, 3).text
    assert table.choose("Rematch", "Start").game.names == ["Ada", "Orange"]
    new_game(table, "1 5 6 # 1 1 1 1 1").choose("Names", "Orange", "Ada", "Start")
    assert table.score(ORANGE, 23).end_turn().title == "Ada: gold tile for 25"


@pytest.mark.parametrize("page", ["Past games", "Parked", "More games", "Marine"])
def test_a_game_that_is_put_aside_for_a_page_keeps_its_scores_and_comes_back(page):
    table = Table(SETI_2).score(WHITE, 5).menu("More", "New", page)
    assert (table.game, table.scores) == (None, [6, 2])
    while table.running.navigator.stack:
        table.press("*")
    assert table.leave_it(1).score(ORANGE, 3).undo().undo().scores == [1, 2]


def test_a_rematch_can_be_picked_after_backing_out_of_another_set_up():
    table = Table(SETI_2).score(WHITE, 5).menu("More", "New", "Marine").press("*")
    assert table.choose("Rematch", "Orange", "Start").game.names == ["Orange", "White"]
    assert parked(table) == ["White 6, Orange 2"]


def test_with_no_memory_to_bring_a_game_back_it_restarts_into_it_quietly():
    def no_room(before):
        raise MemoryError

    table = Table(SETI_2).score(WHITE, 5).menu("More", "New", "Past games")
    starts = table.chip.starts
    table.running.host.memory.keep = no_room
    table.press("*")
    assert (table.scores, table.screen.notice, table.chip.starts) == ([6, 2], "", starts + 1)


def test_a_full_archive_says_so_and_drops_nothing_unasked():
    table = play_any(Table(ANY_2, archive=full_archive()), 5, 3)
    before = table.past()
    assert table.press("cut").title == "The archive is full"
    assert table.choose("OK", "Rematch", "Start").title == "The archive is full"
    assert (len(before), table.past()) == (240, before)
    assert table.choose("Drop the oldest").past() == [*before[1:], ("Any game", [5, 3])]


def test_the_journal_is_tidied_when_the_table_is_idle_and_undone_entries_stay_undone():
    table = Table(nvm=nearly_full_journal(150)).leave_it(50)
    assert table.flash.erases == 0
    assert (table.leave_it(11).flash.erases, table.scores) == (1, [6, 2])
    assert table.journal.free() > 1000
    assert table.redo().scores == [6, 9]


def test_a_table_that_is_never_idle_is_tidied_between_numbers():
    table = Table(nvm=nearly_full_journal(30))
    for _ in range(20):
        table.score(WHITE, 12).score(WHITE, -12)
    assert (table.scores, table.flash.erases) == ([6, 2], 1)


def spoilt(start, end):
    archive = bytearray(new_archive())
    archive[start:end] = bytes(end - start)
    return bytes(archive)


@pytest.mark.parametrize(
    ("archive", "words"),
    [(None, "missing"), (spoilt(0, 8192), "damaged"), (new_archive()[:9000], "damaged")],
    ids=["none", "no root", "short"],
)
def test_without_its_archive_it_says_so_writes_nothing_and_asks_before_replacing_a_game(
    archive, words
):
    table = Table(archive=archive)
    assert words in table.screen.text
    table.choose("OK").press(ANY_2).score(WHITE, 5)
    assert new_game(table).title == "The archive is off"
    assert table.press("* wait:1000").scores == [5, 0]
    assert new_game(table).choose("Erase this game").scores == [0, 0]
    assert table.drive.erases == []


@pytest.mark.parametrize("spoil", ["tables", "address"])
def test_an_archive_whose_place_cannot_be_proved_is_not_written(spoil):
    table = Table(ANY_2).score(WHITE, 5)
    if spoil == "tables":
        table.drive.image[512:1024] = bytes(512)
    else:  # the tables say that it is where its neighbour is
        table.drive._chain = [cluster + 4 for cluster in table.drive._chain]
        for offset in range(0, table.drive.archive_size, 1024):
            table.drive.image[table.drive.address(offset) : table.drive.address(offset) + 1024] = (
                new_archive()[offset : offset + 1024]
            )
    assert new_game(table).title in ("The archive is off", "Not saved")
    assert (table.drive.erases, table.copy().scores) == ([], [5, 0])


def test_one_bad_root_is_harmless_but_a_bad_page_is_damage():
    table = new_game(Table(ANY_2).score(WHITE, 5))
    archive = table.drive.archive()
    root = archive.rindex(b'"parked"')
    assert parked(
        Table(nvm=table.flash.image, archive=archive[:root] + b"X" + archive[root + 1 :])
    ) == ["White 5, Orange 0"]
    page = archive.index(b"SLP2") + 20
    assert "damaged" in Table(archive=archive[:page] + b"XX" + archive[page + 2 :]).screen.text


def test_without_its_archive_it_keeps_room_to_finish():
    table = Table(nvm=nearly_full_journal(100), archive=None).choose("OK")
    for _ in range(20):
        table.score(WHITE, 1)
    assert "Full: end the game" in table.screen.notice
    table.end_play().choose("Yes", "Nobody").type(9).choose("That is right").type(4).choose(
        "That is right"
    )
    assert ("White won" in table.text, table.flash.erases) == (True, 0)


def test_at_the_limit_of_900_entries_the_game_can_still_be_ended():
    table = Table(SETI_2)
    session, gain = table.game.session, type(table.game.state).gain
    for number in range(900):
        session.enter(gain(0, 1 - 2 * (number % 2)))
    assert "Full: end the game" in table.score(WHITE, 1).screen.notice
    assert table.end_play().choose("Yes", "Nobody").type(9).screen.aside == "10 points"


def test_a_damaged_journal_offers_what_came_before_the_damage():
    table = Table(ANY_2).score(WHITE, 5).score(ORANGE, 3).score(WHITE, 1)
    image = bytearray(table.flash.image)
    image[4 * (table.journal.used - 2)] ^= 0x10
    table = Table(nvm=bytes(image))
    assert (table.title, table.flash.image) == ("The save is damaged", image)
    assert table.choose("Go on").score(ORANGE, 2).copy().scores == [5, 2]


@pytest.mark.parametrize("start", [b"SL\x03\xfc", b"another program"])
def test_what_it_cannot_read_stays_until_someone_agrees_to_erase_it(start):
    image = start.ljust(4096, b"\xff")
    table = (
        Table(nvm=image).choose("OK", "Device", "Sound and lights", "Sound").press(f"* * {ANY_2}")
    )
    assert (table.title, table.flash.image) == ("Erase what is stored?", image)
    assert table.choose("Yes").scores == [0, 0]


def test_a_share_of_the_power_cut_campaign():
    counts = cuts(rounds=2)
    assert sum(counts.values()) > 200


def test_a_result_that_comes_after_power_on_brings_no_restart():
    table = Table("4 # # 1 1 #").press("cut")
    starts = table.chip.starts
    table.press("# # # # # # 7").leave_it(5)
    assert (table.game.session.finished(), table.chip.starts) == (True, starts)


def test_a_key_pressed_during_start_up_cannot_begin_a_game_over_the_archives_only_copy(monkeypatch):
    archive = Table(nvm=nearly_full_journal(150)).leave_it(61).drive.archive()
    open_scanner = Scanner.__init__

    def with_a_key_waiting(scanner, contacts, max_events):
        open_scanner(scanner, contacts, max_events)
        if len(contacts) == 12 and not pressed:
            pressed.append(scanner.notice(contacts[2], True, -65_000 % 2**29))

    pressed = []
    monkeypatch.setattr(Scanner, "__init__", with_a_key_waiting)
    assert Table(archive=archive).leave_it(1).scores == [6, 2]  # nvm is blank, as after an erase


def test_changing_games_with_a_full_archive_handles_no_large_piece(monkeypatch):
    """A small heap that is hours old has none to spare."""
    read, sizes = ArchiveFile.read, []
    monkeypatch.setattr(ArchiveFile, "read", lambda file, n: sizes.append(n) or read(file, n))
    table = Table(ANY_2, archive=full_archive())
    for number in range(600):
        table.game.session.enter(type(table.game.state).gain(number % 2, 1))
    sizes += map(len, table.journal.game_records())
    new_game(table).menu("More", "New", "Parked", "Any game", "Take it up")
    assert (table.scores, max(sizes)) == ([300, 300], 512)


def test_the_archives_file_is_never_left_to_be_closed_after_a_save_that_failed(monkeypatch):
    """The board closes a file that nothing holds, and that rewrites the drive's tables."""
    files = []
    monkeypatch.setattr(ArchiveFile, "write", lambda file, data: files.append(file))
    table = new_game(Table(ANY_2).score(WHITE, 5))
    assert table.title == "Not saved"
    assert table.press("* wait:1000").scores == [5, 0]
    assert table.chip.interpreter.modules["hardware.storage"].never_closed == files[:1]
