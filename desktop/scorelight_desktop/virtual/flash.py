"""`microcontroller.nvm` as the RP2040 has it."""

from collections.abc import Callable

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
