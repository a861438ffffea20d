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

from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import ROOT

MANIFEST = ".scorelight"
BACKUPS = "scorelight-backup"
_PARTIAL = MANIFEST + "-partial"
_SETTINGS = "settings.toml"
_CLUSTER = 1024  # files take up whole clusters of the drive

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
    in_the_way = {*before, *(other for name in files for other in _rivals(name))} - {*files}
    leftovers = sorted(name for name in in_the_way if (drive / name).is_file())
    _check_room(drive, {name: files[name] for name in stale}, during)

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

    def put(name: str) -> None:
        if name in stale:
            save_if_users(name)
            _write(drive, name, files[name])

    _write(drive, MANIFEST, json.dumps(during).encode())
    for name in leftovers:
        save_if_users(name)
        (drive / name).unlink(missing_ok=True)
        _remove_empty_folders(drive, name)
        report.removed += 1
    for name in files:
        if name != "code.py":
            put(name)
    if needs_settings:
        _write(drive, _SETTINGS, (ROOT / _SETTINGS).read_bytes())
    _write(drive, MANIFEST, json.dumps(now | {"code.py": during["code.py"]}).encode())
    save_if_users("code.py")
    _write(drive, "code.py", files["code.py"])  # last: it starts all the rest
    return report


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _read_manifest(drive: Path) -> Manifest:
    try:
        manifest = TypeAdapter(Manifest).validate_json((drive / MANIFEST).read_bytes())
    except (FileNotFoundError, ValidationError):
        return {}  # then all that differs counts as the user's, and is saved
    inside = drive.resolve()
    return {
        name: hashes
        for name, hashes in manifest.items()
        if (inside / name).resolve().is_relative_to(inside)
    }


def _rivals(name: str) -> list[str]:
    """The files that the board could run in place of this one."""
    path = PurePosixPath(name)
    if name == "code.py":
        return ["code.txt"]
    if path.suffix not in (".py", ".mpy"):
        return []
    places = [path, PurePosixPath(path.name)] if path.parent.name == "lib" else [path]
    return [str(place.with_suffix(suffix)) for place in places for suffix in (".py", ".mpy")]


def _check_room(drive: Path, changed: dict[str, bytes], manifest: Manifest) -> None:
    def stored(size: int) -> int:
        return -(-size // _CLUSTER) * _CLUSTER

    def replaced(name: str) -> int:
        path = drive / name
        ours = path.is_file() and _hash(path.read_bytes()) in manifest[name]
        return stored(path.stat().st_size) if ours else 0

    spare = 32 * _CLUSTER  # for folders, the manifest and the file being written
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


def _remove_empty_folders(drive: Path, name: str) -> None:
    """An empty folder would hide a module of the same name."""
    for folder in PurePosixPath(name).parents[:-1]:
        if any((drive / folder).iterdir()):
            return
        (drive / folder).rmdir()
