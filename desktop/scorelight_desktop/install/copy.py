"""Brings a drive up to date, so that stopping at any moment costs the user no file.

A manifest on the drive lists the hash of all that an install wrote, or was about to.
Whatever else stands in the way is the user's, and is moved to a backup folder.
"""

import hashlib
import json
import os
import shutil
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter, ValidationError

from scorelight_desktop import archive
from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import ROOT

MANIFEST = ".scorelight"
BACKUPS = "scorelight-backup"
_PARTIAL = MANIFEST + "-partial"
_SETTINGS = "settings.toml"
_STACK = b"CIRCUITPY_PYSTACK_SIZE"
_CLUSTER = 1024  # files take up whole clusters of the drive

_COMPANION = "._"  # macOS may put a 4 KB file of this prefix beside each that is written

Manifest = dict[str, list[str]]


@dataclass
class Report:
    written: int = 0
    removed: int = 0
    saved: list[Path] = field(default_factory=list)


def update(drive: Path, files: dict[str, bytes]) -> Report:
    settings = drive / _SETTINGS
    needs_settings = not settings.exists() or not settings.read_bytes().strip()
    before = _read_manifest(drive)
    now = {name: [_hash(data)] for name, data in files.items()}
    during = {name: sorted({*before.get(name, []), *now.get(name, [])}) for name in before | now}
    stale = [name for name, data in files.items() if not _holds(drive / name, data)]
    obsolete = sorted(name for name in before if name not in files and (drive / name).is_file())
    in_the_way = _in_the_way(drive, [*files, archive.PATH])
    extras = {} if (drive / archive.PATH).is_file() else {archive.PATH: archive.new_archive()}
    _check_room(drive, {name: files[name] for name in stale} | extras, during, obsolete)

    report = Report(written=len(stale))
    backups = next(
        path for number in count(1) if not (path := drive / BACKUPS / str(number)).exists()
    )

    def save_if_users(name: str) -> None:
        path = drive / name
        if path.exists() and (
            path.is_dir() or _hash(path.read_bytes()) not in during.get(name, [])
        ):
            (backups / name).parent.mkdir(parents=True, exist_ok=True)
            report.saved.append(path.rename(backups / name))
            _sync(path.parent, report.saved[-1].parent)

    def put(name: str) -> None:
        if name in stale:
            save_if_users(name)
            _write(drive, name, files[name])

    _write(drive, MANIFEST, json.dumps(during).encode())
    for name in obsolete + in_the_way:
        if (drive / name).exists():
            save_if_users(name)
            (drive / name).unlink(missing_ok=True)
            _remove_companion(drive / name)
            _remove_empty_folders(drive, name)
            report.removed += 1
    for name, data in extras.items():  # an archive that is there is never touched
        save_if_users(name)
        _write(drive, name, data)
    # Files of two builds must never meet: the same short name may mean another thing in each.
    for name in stale:
        if name.endswith(".mpy"):
            save_if_users(name)
            (drive / name).unlink(missing_ok=True)
    for name in files:
        if name != "code.py":
            put(name)
    if needs_settings:
        _write(drive, _SETTINGS, (ROOT / _SETTINGS).read_bytes())
    _write(drive, MANIFEST, json.dumps(now | {"code.py": during["code.py"]}).encode())
    save_if_users("code.py")
    _write(drive, "code.py", files["code.py"])  # last: it starts all the rest
    return report


def enlarge_stack(drive: Path) -> bool:
    """Adds the shipped setting for it to the owner's own settings.toml. False if it is there."""
    settings = (drive / _SETTINGS).read_bytes()
    if _STACK in settings:
        return False
    lines = (ROOT / _SETTINGS).read_bytes().split(b"\n\n")
    _write(drive, _SETTINGS, settings + b"\n" + next(each for each in lines if _STACK in each))
    return True


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _read_manifest(drive: Path) -> Manifest:
    try:
        manifest = TypeAdapter(Manifest).validate_json((drive / MANIFEST).read_bytes())
    except FileNotFoundError, ValidationError:
        return {}  # then all that differs counts as the user's, and is saved
    inside = drive.resolve()
    return {
        name: hashes
        for name, hashes in manifest.items()
        if (inside / name).resolve().is_relative_to(inside)
    }


def _in_the_way(drive: Path, names: list[str]) -> list[str]:
    """All that stands where a folder must go, or that the board would import in place of a file."""
    paths = [PurePosixPath(name) for name in names]
    folders = {folder for path in paths for folder in path.parents[:-1]}
    modules = {path.with_suffix("") for path in paths if path.suffix == ".mpy"}
    packages = {folder for module in modules for folder in module.parents[:-1]} - {
        PurePosixPath("lib")
    }
    importable = modules | packages | {package / "__init__" for package in packages}
    # The drive's top is searched before lib.
    importable |= {PurePosixPath(path.name) for path in importable if str(path.parent) == "lib"}
    rivals = {f"{path}{suffix}" for path in importable for suffix in ("", ".py", ".mpy")}
    rivals = (rivals | {"code.txt", "boot.txt"}) - {*names} - {*map(str, folders)}
    found = [name for name in rivals if (drive / name).exists()]
    return sorted(found + [str(folder) for folder in folders if (drive / folder).is_file()])


def _check_room(
    drive: Path, changed: dict[str, bytes], manifest: Manifest, obsolete: list[str]
) -> None:
    def stored(size: int) -> int:
        return -(-size // _CLUSTER) * _CLUSTER

    def replaced(name: str) -> int:
        path = drive / name
        ours = path.is_file() and _hash(path.read_bytes()) in manifest.get(name, [])
        return stored(path.stat().st_size) if ours else 0

    spare = (
        48 * _CLUSTER
    )  # for folders, the manifest, and the file being written with its companion
    spare -= sum(map(replaced, obsolete))
    needed = spare + sum(stored(len(data)) - replaced(name) for name, data in changed.items())
    free = shutil.disk_usage(drive).free
    if needed > free:
        raise UserError(
            f"No room on {drive}: it needs {needed // 1024} KB, and has {free // 1024} KB free."
        )


def _write(drive: Path, name: str, data: bytes) -> None:
    """The file appears whole or not at all."""
    (drive / name).parent.mkdir(parents=True, exist_ok=True)
    with (drive / _PARTIAL).open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    (drive / _PARTIAL).replace(drive / name)
    for path in (_PARTIAL, name, *map(str, PurePosixPath(name).parents[:-1])):
        _remove_companion(drive / path)
    _sync(drive, (drive / name).parent)


def _remove_companion(path: Path) -> None:
    """Together they would take more room than a Pico W's whole drive has."""
    path.with_name(_COMPANION + path.name).unlink(missing_ok=True)


def _sync(*folders: Path) -> None:
    """A rename is not on the drive until its folders are. Windows writes them through by itself."""
    for folder in {*folders} if os.name == "posix" else ():
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _remove_empty_folders(drive: Path, name: str) -> None:
    """An empty folder would hide a module of the same name."""
    for folder in PurePosixPath(name).parents[:-1]:
        if any((drive / folder).iterdir()):
            return
        (drive / folder).rmdir()
