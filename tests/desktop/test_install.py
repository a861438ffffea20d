"""Putting the firmware on a drive."""

import errno
import shutil
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from scorelight_desktop import archive, cli
from scorelight_desktop.errors import UserError
from scorelight_desktop.install import copy
from scorelight_desktop.install.bundle import bundle

PICO = "raspberry_pi_pico"
FILES = bundle()
USERS = {
    "code.py": b"print('mine')",
    "lib/neopixel.mpy": b"old",
    "hardware/faults.py": b"# mine",
    "notes.txt": b"hi",
}


def make_drive(path, version="10.2.1", board=PICO, files=()):
    boot_out = f"Adafruit CircuitPython {version} on 2026-05-01; Pico\r\nBoard ID:{board}\r\n"
    for name, data in ({"boot_out.txt": boot_out.encode()} | dict(files)).items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return path


def contents(drive):
    return {
        path.relative_to(drive).as_posix(): path.read_bytes()
        for path in drive.rglob("*")
        if path.is_file()
    }


def backups(drive):
    return sorted(contents(drive / copy.BACKUPS).values())


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setattr(cli, "_home", lambda: folder)
    return folder


def test_all_but_the_three_scripts_is_compiled_and_it_has_the_licences():
    assert sum(b"MIT License" in data for name, data in FILES.items() if "licences" in name) == 3
    assert {name for name in FILES if name.endswith(".py")} == {"boot.py", "code.py", "safemode.py"}
    assert {data[:2] for name, data in FILES.items() if name.endswith(".mpy")} == {b"C\x06"}
    assert sum(-(-len(data) // 1024) for data in FILES.values()) + archive.size() // 1024 < 440


def test_the_archive_is_made_once_and_then_only_copied(tmp_path, home, capsys):
    cli.install(make_drive(tmp_path))
    path = tmp_path / archive.PATH
    assert archive.read_shelf(path.read_bytes(), "").count() == 0
    path.write_bytes(b"damaged")
    cli.install(tmp_path)
    assert [path.read_bytes(), *contents(home).values()] == [b"damaged"] * 2
    assert "is damaged. It stays as it is" in capsys.readouterr().out


@pytest.mark.parametrize(
    "name",
    ["scorelight/notes.txt", "scorelight.py", "hardware", "lib", "saved", "neopixel.py",
     "lib/neopixel/x.py", "hardware/__init__.py", "lib/scorelight/app.py",
     "lib/scorelight/app/start/x.py", "sheets.dat/x", "code.txt"],
)  # fmt: skip
def test_whatever_is_in_the_way_goes_to_the_backup(tmp_path, name):
    cli.install(make_drive(tmp_path, files={name: b"mine"}))
    assert contents(tmp_path / copy.BACKUPS) == {f"1/{name}": b"mine"}
    assert FILES.items() <= contents(tmp_path).items()


def test_what_macos_leaves_is_no_obstacle_and_takes_no_room(tmp_path):
    for name in (".DS_Store", "._code.py"):
        (tmp_path / name).write_bytes(bytes(4096))
    cli.install(tmp_path)
    assert [name for name in contents(tmp_path) if "._" in name] == []


def test_a_bootloader_drive_gets_a_hint(tmp_path):
    (tmp_path / "INFO_UF2.TXT").write_text("UF2 Bootloader")
    with pytest.raises(UserError, match="bootloader. Copy CircuitPython"):
        cli.install(tmp_path)


def test_a_wrong_sheet_is_refused_before_anything_is_written(tmp_path):
    (tmp_path / "a.toml").write_text("nmae = 'A'")
    with pytest.raises(UserError, match="write name"):
        cli.install(make_drive(tmp_path / "drive"), sheets=tmp_path)
    assert list(contents(tmp_path / "drive")) == ["boot_out.txt"]


def test_users_files_are_saved_and_their_settings_kept(tmp_path):
    cli.install(make_drive(tmp_path, files=USERS | {"settings.toml": b"STRIP_LENGTH=60"}))
    assert backups(tmp_path) == [b"# mine", b"old", b"print('mine')"]
    assert (contents(tmp_path)["settings.toml"], contents(tmp_path)["notes.txt"]) == (
        b"STRIP_LENGTH=60",
        b"hi",
    )
    installed = contents(tmp_path)
    cli.install(tmp_path)
    assert contents(tmp_path) == installed


def test_an_earlier_installs_files_go_unless_they_were_edited(tmp_path):
    old = {"lib/gone/a.py": b"a", "lib/edited.py": b"b", "rules/game.py": b"c", "boot.py": b"d"}
    copy.update(tmp_path, FILES | old)
    for name in ("lib/edited.py", "boot.py"):
        (tmp_path / name).write_text("edited " + name)
    copy.update(tmp_path, FILES)
    assert backups(tmp_path) == [b"edited boot.py", b"edited lib/edited.py"]
    assert not (tmp_path / "lib" / "gone").exists()
    assert FILES.items() <= contents(tmp_path).items()


def test_an_install_stopped_anywhere_is_put_right_and_costs_no_file(tmp_path, monkeypatch):
    names = ("code.py", "boot.py", "hardware/faults.mpy", "lib/neopixel.mpy")
    files = {name: FILES[name] for name in names}
    replace = Path.replace
    for stop in range(8):
        drive = make_drive(tmp_path / str(stop), files=USERS)
        written = []

        def stopping(self, target, written=written, stop=stop):
            if len(written) == stop:
                raise KeyboardInterrupt
            written.append(target.name)
            return replace(self, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", stopping)
            with pytest.raises(KeyboardInterrupt):
                copy.update(drive, files)
        assert "code.py" not in written  # it is the eighth, and last
        copy.update(drive, files)
        assert files.items() <= contents(drive).items()
        assert backups(drive) == [b"# mine", b"old", b"print('mine')"]


@pytest.mark.parametrize(
    ("version", "board", "words"),
    [
        ("9.1.4", PICO, "CircuitPython 9.1.4 is not supported"),
        ("10.2.1", "qtpy_m0", "qtpy_m0 is not supported"),
    ],
)
def test_an_unsupported_board_or_version_is_refused(tmp_path, version, board, words):
    with pytest.raises(UserError, match=words):
        cli.install(make_drive(tmp_path, version, board))
    assert list(contents(tmp_path)) == ["boot_out.txt"]


def test_the_drive_is_found_if_there_is_just_one(tmp_path, monkeypatch):
    mounts = [SimpleNamespace(mountpoint=str(tmp_path / name)) for name in "ab"]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    with pytest.raises(UserError, match="No CIRCUITPY drive"):
        cli.install()
    make_drive(tmp_path / "a")
    cli.install()
    assert (tmp_path / "a" / "code.py").exists()
    make_drive(tmp_path / "b")
    with pytest.raises(UserError, match="More than one"):
        cli.install()


def test_a_full_drive_is_left_as_it_is(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100_000))
    before = contents(make_drive(tmp_path, files=USERS))
    with pytest.raises(UserError, match="No room"):
        cli.install(tmp_path)
    assert contents(tmp_path) == before


def test_a_read_only_drive_is_named(tmp_path, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(copy, "_write", refuse)
    with pytest.raises(UserError, match="Cannot write .*Read-only.*hold its # key"):
        cli.install(make_drive(tmp_path))


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in compiler is a shell script")
def test_another_compiler_is_found_on_the_path_and_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="no compiler"):
        bundle(Path("my-cross"))
    path = tmp_path / "my-cross"
    path.write_text("#!/bin/sh\nprintf 'C\\006mine' > \"$5\"\n")
    path.chmod(0o755)
    assert bundle(Path("my-cross"))["hardware/faults.mpy"] == b"C\x06mine"
    path.write_text(path.read_text().replace("006", "005"))
    with pytest.raises(UserError, match="version 6"):
        bundle(path)


def test_line_numbers_are_kept_on_request():
    name = "lib/scorelight/app/start.mpy"
    assert len(FILES[name]) < len(bundle(line_numbers=True)[name])


def test_a_stopped_install_never_leaves_files_of_two_builds(tmp_path, monkeypatch):
    names = ("hardware/faults.mpy", "lib/neopixel.mpy", "code.py")
    copy.update(tmp_path, dict.fromkeys(names, b"old"))
    write = copy._write

    def stopping(drive, name, data):
        if name == names[1]:
            raise KeyboardInterrupt
        write(drive, name, data)

    monkeypatch.setattr(copy, "_write", stopping)
    with pytest.raises(KeyboardInterrupt):
        copy.update(tmp_path, dict.fromkeys(names, b"new"))
    assert [data for name, data in contents(tmp_path).items() if ".mpy" in name] == [b"new"]


def test_circuitpython_9_is_given_a_larger_stack_once(tmp_path):
    make_drive(tmp_path, "9.2.9", files={"settings.toml": b"STRIP_LENGTH=60"})
    for _ in range(2):
        cli.install(tmp_path)
    assert tomllib.loads((tmp_path / "settings.toml").read_text()) == {
        "STRIP_LENGTH": 60,
        "CIRCUITPY_PYSTACK_SIZE": 2560,
    }
