"""Copies a drive's archive to the computer, before an install writes anything."""

import hashlib
from pathlib import Path

from scorelight_desktop import archive
from scorelight_desktop.errors import UserError


def back_up(drive: Path, folder: Path) -> list[str]:
    """What to tell the owner. Each different archive has a copy of its own."""
    path = drive / archive.PATH
    if not path.is_file():
        return []
    data = path.read_bytes()
    copy = folder / f"archive-{hashlib.sha256(data).hexdigest()[:12]}.bin"
    folder.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(data)
    said = [f"Copied the archive to {copy}"]
    try:
        archive.read_shelf(data, str(drive))
    except UserError as error:
        said.append(
            f"{error} It stays as it is. Put an earlier copy from {folder} in the place of {path}, "
            "or delete it and install again to begin an empty one."
        )
    return said
