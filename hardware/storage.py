"""The RP2040's and RP2350's one sector of non-volatile memory.

Assigning to bytes that are all 0xFF only programs them. Any other assignment erases and
rewrites the whole sector, and a power cut then loses all of it. Writes always claim success.
"""

import microcontroller

from micropython import const

SIZE = const(4096)
_CHUNK = const(256)  # a heap that is hours old may have no larger piece to spare

# The garbage collector would close a file too. They are here as this module is never let go of.
never_closed: list[object] = []


class Storage:
    def __init__(self) -> None:
        assert microcontroller.nvm is not None
        self._nvm = microcontroller.nvm

    def read(self) -> bytearray:
        return self._nvm[0:SIZE]

    def is_blank(self, start: int = 0, size: int = SIZE) -> bool:
        end = start + size
        for at in range(start, end, _CHUNK):
            chunk = self._nvm[at : min(at + _CHUNK, end)]
            if chunk != b"\xff" * len(chunk):
                return False
        return True

    def program(self, start: int, data: bytes) -> bool:
        """Writes to blank bytes, never erasing. True if they read back as written."""
        nvm, size = self._nvm, len(data)
        end = start + size
        if nvm[start:end] != b"\xff" * size:
            return False
        if size:
            nvm[start:end] = data
        return nvm[start:end] == data

    def blank(self) -> bytes:
        return b"\xff" * SIZE

    def erase(self, start: int, warning: bytes, blank: "bytes | memoryview") -> bool:
        """First programs `warning` at `start`, by which an erase that was cut can be known."""
        self.program(start, warning)
        self._nvm[0:SIZE] = blank
        return self.is_blank()
