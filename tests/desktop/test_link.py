"""The linked firmware is another text than the source, and must do just the same."""

import ast
import random
import re
import runpy

import pytest

from campaigns import full_archive
from scorelight_desktop.firmware import ROOT, BoardName
from scorelight_desktop.link.program import link
from scorelight_desktop.link.trace import translate
from scorelight_desktop.virtual import board, chip
from table import ANY_2, MARINE_4, NEW_GAME, SETI_4, STORIES, TESTS, Table, recording

FILES = link(ROOT)
PATHS = {file.name: [path for path, _ in file.parts] for file in FILES}
GALLERY = runpy.run_path(str(ROOT / "docs" / "gallery.py"))["PAGES"]
KEYS = [*"1234567890*#", *"123#*0", "<", ">", "push", "wait:2500", "wait:21000", "cut"]


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("linked")
    texts = {f"{file.path}.py": file.text for file in FILES}
    texts |= {name: (ROOT / name).read_text() for name in ("boot.py", "code.py", "settings.toml")}
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        for package in [*(folder / name).relative_to(folder).parents][:-1]:
            (folder / package / "__init__.py").touch()
    return folder


@pytest.fixture
def same_on_both(drive, monkeypatch):
    """Presses the keys on the source and on the linked firmware, and compares all that shows."""

    def outputs(firmware, words, **parts):
        monkeypatch.setattr(board, "ROOT", firmware)
        monkeypatch.setattr(chip.os, "urandom", random.Random(1).randbytes)
        random.seed(1)
        table = Table(**parts)
        shown = [
            (table.press(word).picture().tobytes(), table.strip(), table.key_lights(), table.tone())
            for word in words
        ]
        return shown, table.flash.image, table.drive.archive()

    def compare(words, **parts):
        parts.setdefault("archive", Table().drive.archive())
        assert outputs(drive, words, **parts) == outputs(ROOT, words, **parts)

    return compare


@pytest.mark.parametrize("name", STORIES)
def test_random_keys_from_the_middle_and_the_end_of_a_story(same_on_both, name):
    rng, images = random.Random(name), recording(name)[1]
    for nvm in (rng.choice(images), images[-1]):
        same_on_both(rng.choices(KEYS, k=80), nvm=nvm, name=rng.choice([*BoardName]))


@pytest.mark.parametrize("pages", GALLERY, ids=lambda pages: pages[0])
def test_every_page_of_the_gallery_and_some_keys_after_it(same_on_both, pages):
    for name, _, keys in pages[1]:
        same_on_both([keys, *random.Random(name).choices(KEYS[:12], k=6)])


@pytest.mark.parametrize(
    "keys",
    [
        "5 1 # 1 # 9 7 5 2 1 # * * * 6 * 4 # 2 2 7 1 1 2 3 # 8 #",
        "0 1 1 2 3 3 * 2 5 1 > * * 6 7 3 2 2 1 5 # 3 9 # 4 # 1 5 # 7 1 # 2 # 0 4 2 6 1 7",
        "2 5 6 7 8 # 2 # 9 1 # # # * 5 1 # 1 # # # # 1 2 # 5 2 # 0 3 4 1 2 8 # 0 4 1 4 6 # # 5",
    ],
)
def test_the_pages_that_random_keys_seldom_reach(same_on_both, keys):
    same_on_both(keys.split(), archive=full_archive())


@pytest.mark.parametrize("save", sorted((TESTS / "saves").glob("1-*.bin"))[::3], ids=str)
def test_an_old_save_is_migrated_alike(same_on_both, save):
    same_on_both(["wait:100", "*", "0", "2"], nvm=save.read_bytes())


def needs(file):
    """The linked files that are loaded with it."""
    return set(re.findall(r"load\('(\w+)'\)", "\n".join(file.opening)))


def test_no_file_needs_a_game_but_that_games_own():
    def games(name):
        return {found for path in PATHS[name] for found in re.findall("seti|marine|sheet", path)}

    for file in FILES:
        needed = {game for name in needs(file) for game in games(name)}
        assert len(games(file.name)) <= 1, PATHS[file.name]
        assert needed <= games(file.name) or "lib/scorelight/store/migrate.py" in PATHS[file.name]


def test_a_traceback_is_put_back_into_the_sources_words():
    path = "lib/scorelight/store/journal.py"
    source = (ROOT / path).read_text().splitlines()
    line = next(at for at, text in enumerate(source, 1) if '"journal_full"' in text)
    (file,) = [each for each in FILES if "'journal_full')" in each.text]
    function = next(
        node
        for node in ast.walk(ast.parse(file.text))
        if isinstance(node, ast.FunctionDef) and "journal_full" in ast.unparse(node)
    )
    linked = next(at for at, text in enumerate(file.text.split("\n"), 1) if "journal_full" in text)
    frame = f'  File "{file.name}", line %d, in {function.name}\nMemoryError\n'
    exact = f'  File "{path}", line {line}, in Journal._append\nMemoryError\n'
    assert translate(frame % linked, ROOT) == exact
    assert "in Journal._append" in translate(frame % 1, ROOT)
    assert translate('File "code.py", line 9, in <module>', ROOT).startswith('File "code.py"')


@pytest.mark.filterwarnings("error")
def test_no_constant_is_compared_by_identity():
    """Its value stands wherever it is used, so two uses need not be one object."""
    assert all(compile(file.text, file.name, "exec") for file in FILES)


def test_a_file_that_stays_needs_only_files_that_stay():
    """Or a page's code would be held in the heap all through a game."""
    staying = [file for file in FILES if file.stays]
    needed = set().union(*map(needs, staying))
    assert len(needed) > 1
    assert needed <= {file.name for file in staying}


def imports_of(table):
    """From now on."""
    names, interpreter = [], table.chip.interpreter
    execute = interpreter._execute
    interpreter._execute = lambda module, path: names.append(path.stem) or execute(module, path)
    return names


@pytest.mark.parametrize("set_up", [SETI_4, MARINE_4, ANY_2])
def test_points_import_nothing(drive, monkeypatch, set_up):
    monkeypatch.setattr(board, "ROOT", drive)
    table = Table(f"{set_up} 1 1 # cut wait:3000 1 1 #")
    loaded, before = imports_of(table), table.flash.image
    assert table.press("2 9 # 2 1 5 # 2 0 3 #").flash.image != before
    assert loaded == []


def test_lists_are_not_loaded_again_while_one_is_open(drive, monkeypatch):
    monkeypatch.setattr(board, "ROOT", drive)
    table = Table(f"{SETI_4} {NEW_GAME}")
    loaded = imports_of(table)
    table.press("2")
    (lists,) = [name for name, paths in PATHS.items() if "lib/scorelight/ui/choice.py" in paths]
    assert loaded
    assert lists not in loaded


def test_a_passing_file_gives_the_board_no_string_to_keep():
    """A short one becomes a name, unless it is in a constant tuple."""
    strings = [
        node.value
        for file in FILES
        if not file.stays
        for parent in ast.walk(ast.parse(file.text))
        if not isinstance(parent, ast.Tuple)
        for node in ast.iter_child_nodes(parent)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    assert {each for each in strings if 0 < len(each) <= 10} <= PATHS.keys()
    assert len(strings) > 500
