"""The RP2040's one sector of non-volatile memory.

Assigning to bytes that are all 0xFF only programs them. Any other assignment erases and
rewrites the whole sector, and a power cut then loses all of it. Writes always claim success.
"""

import microcontroller

SIZE = 4096


class Storage:
    def __init__(self) -> None:
        assert microcontroller.nvm is not None
        self._nvm = microcontroller.nvm

    def read(self, start: int = 0, size: int = SIZE) -> bytearray:
        return self._nvm[start : start + size]

    def is_blank(self, start: int = 0, size: int = SIZE) -> bool:
        return self.read(start, size) == b"\xff" * size

    def program(self, start: int, data: "bytes | bytearray") -> bool:
        """Writes to blank bytes, never erasing. True if they read back as written."""
        if not self.is_blank(start, len(data)):
            return False
        self._nvm[start : start + len(data)] = data
        return self.read(start, len(data)) == data

    def erase(self) -> bool:
        self._nvm[0:SIZE] = b"\xff" * SIZE
        return self.is_blank()
