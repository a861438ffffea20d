"""Opens the archive on the drive, or says why it cannot be used."""

from hardware.drive import SectorFile, Unproven
from scorelight.store.archive import PATH, Archive, Damaged
from scorelight.store.shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def open_shelf(drive_address: int, to_write: bool) -> "Generator[None, None, Shelf | str]":
    """In short steps."""
    yield
    try:
        file = SectorFile(PATH, drive_address)
        archive = Archive(file)
        yield from archive.open()
        yield from archive.verify()
        if to_write:
            yield
            file.whole_sectors()
    except OSError:
        return "missing"
    except Damaged:
        return "damaged"
    except Unproven:
        return "unproven"
    return Shelf(archive)
