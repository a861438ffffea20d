"""Putting the firmware on a drive."""

import errno
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from rig import Device, story

from scorelight_desktop import cli
from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import BoardName
from scorelight_desktop.install import copy
from scorelight_desktop.install.bundle import bundle
from scorelight_desktop.story.play import play

PICO = "raspberry_pi_pico"
FILES = bundle(PICO)
USERS = {
    "code.py": b"print('mine')",
    "lib/neopixel.mpy": b"old",
    "rules/game.py": b"# mine",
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


@pytest.mark.parametrize("name", ["seti-solo-glyphids", "marine-two-animals"])
def test_what_is_installed_plays_a_game(tmp_path, name):
    cli.install(make_drive(tmp_path, "9.2.9"))
    assert (
        play(Device(name=BoardName.PICO, drive=tmp_path), story(name)).outcome == story(name).result
    )


def test_it_has_the_licences_and_no_file_too_large_to_import():
    assert sum(b"MIT License" in data for name, data in FILES.items() if "licences" in name) == 2
    assert FILES["lib/neopixel.py"].startswith(b"# SPDX-FileCopyrightText")
    assert max(len(data) for name, data in FILES.items()) < 8192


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
    files = {
        name: FILES[name] for name in ("code.py", "boot.py", "rules/game.py", "lib/neopixel.py")
    }
    replace = Path.replace
    for stop in range(7):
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
        assert "code.py" not in written  # it is the seventh, and last
        copy.update(drive, files)
        assert files.items() <= contents(drive).items()
        assert backups(drive) == [b"# mine", b"old", b"print('mine')"]


@pytest.mark.parametrize(
    ("version", "board", "words"),
    [
        ("8.2.10", PICO, "CircuitPython 8.2.10 is not supported"),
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
    with pytest.raises(UserError, match="Cannot write to .*Read-only"):
        cli.install(make_drive(tmp_path))


def compiler(tmp_path, magic):
    path = tmp_path / "mpy-cross"
    path.write_text(f"#!/bin/sh\nprintf '{magic}\\006' > \"$4\"\n")
    path.chmod(0o755)
    return path


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in compiler is a shell script")
def test_compiled_files_replace_the_source_that_would_hide_them(tmp_path):
    drive = make_drive(tmp_path / "drive")
    cli.install(drive)
    with pytest.raises(UserError, match="not Adafruit's mpy-cross"):
        cli.install(drive, compiler(tmp_path, "M"))
    cli.install(drive, compiler(tmp_path, "C"))
    assert {name for name in contents(drive) if name.endswith(".py")} == {
        "boot.py",
        "code.py",
        "safemode.py",
    }
    assert "rules/game.mpy" in contents(drive)
    assert not (drive / copy.BACKUPS).exists()
