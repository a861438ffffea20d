"""`microcontroller.nvm` as the RP2040 has it."""

from collections.abc import Callable
from pathlib import Path

from scorelight_desktop.errors import UserError

SIZE = 4096
BLANK = b"\xff" * SIZE


class Flash:
    """Blank bytes are only programmed. Any other write erases the sector and rewrites it."""

    def __init__(self, image: bytes = BLANK) -> None:
        self.image = image
        self.erases = 0
        # Sees each step's outcome before it lands, and returns what really lands.
        self.on_step: Callable[[bytes], bytes] = lambda image: image

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, where: slice) -> bytearray:
        return bytearray(self.image[where])

    def __setitem__(self, where: slice, data: bytes) -> None:
        old = self.image[where]
        if len(old) != len(data):
            raise ValueError("Slice and value different lengths.")
        wanted = bytearray(self.image)
        wanted[where] = data
        if old != BLANK[where]:
            self.erases += 1
            self.image = self.on_step(BLANK)
        if wanted != self.image:
            self.image = self.on_step(bytes(wanted))


def kept_in(path: Path) -> Flash:
    """A flash whose every write is saved to `path`, which is made if it is missing."""

    def save(image: bytes) -> bytes:
        partial = path.with_name(path.name + ".partial")
        partial.write_bytes(image)
        partial.replace(path)
        return image

    path = path.resolve()
    if path.is_dir():
        raise UserError(f"{path} is a folder, not a store file.")
    size = path.stat().st_size if path.exists() else 0
    if size not in (0, SIZE):
        raise UserError(f"{path} is not a store file: it has {size} bytes, not {SIZE}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    flash = Flash(path.read_bytes() if size else save(BLANK))
    flash.on_step = save
    return flash
