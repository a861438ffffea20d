"""A 128x64 OLED's controller, as it is on the end of the wires."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image

WIDTH, HEIGHT = 128, 64
_DATA = 0x40
_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_ARGUMENTS = {  # the commands that take some; each chip reads the other's as plain commands
    "SSD1306": _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "SH1106": _SHARED_ARGUMENTS | {0xAD: 1},
}


@dataclass
class Oled:
    chip: str = "SSD1306"
    address: int = 0x3C
    is_on: bool = False
    _set: dict[int, list[int]] = field(default_factory=dict)  # each command's latest arguments
    _memory: bytearray = field(default_factory=lambda: bytearray(132 * 8))
    _waiting: list[int] = field(default_factory=list)
    _band: int = 0
    _column: int = 0
    _turned: bool = False

    # As `busio.I2C` and `fourwire.FourWire`

    def try_lock(self) -> bool:
        return True

    def writeto(self, address: int, buffer: bytes) -> None:
        if address != self.address:
            raise OSError(19, "No such device")
        if buffer[0] == _DATA:
            self._write(buffer[1:])
        else:
            for code in buffer[1:]:
                self._command(code)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[0] = (0x08 if self.chip == "SH1106" else 0x03) | 0x40 * (not self.is_on)

    def send(self, command: int, data: bytes) -> None:
        self._command(command)
        self._write(data)

    # As a person sees it

    @property
    def brightness(self) -> float:
        """The contrast hardly dims unless pre-charge and the deselect level are low too."""
        contrast = self._set.get(0x81, [255])[0] / 255
        is_driven_hard = self._set.get(0xD9) == [0xF1] or self._set.get(0xDB) == [0x40]
        return self.is_on * (max(contrast, 0.8) if is_driven_hard else contrast)

    def picture(self) -> Image.Image:
        from PIL import Image

        margin = 2 if self.chip == "SH1106" else 0
        columns = bytes(
            self._memory[band * 132 + margin + x] for x in range(WIDTH) for band in range(8)
        )
        lit = columns if self.is_on else bytes(len(columns))
        image = Image.frombytes("1", (HEIGHT, WIDTH), lit, "raw", "1;R")
        image = image.transpose(Image.Transpose.TRANSPOSE).convert("L")
        return image.rotate(180) if self._turned else image

    def _command(self, code: int) -> None:
        waiting = self._waiting
        if waiting or code in _ARGUMENTS[self.chip]:
            waiting.append(code)
            if len(waiting) > _ARGUMENTS[self.chip][waiting[0]]:
                self._set[waiting[0]] = waiting[1:]
                self._column = waiting[1] if waiting[0] == 0x21 else self._column
                self._band = waiting[1] if waiting[0] == 0x22 else self._band
                self._waiting = []
        elif code < 0x20:
            shift = 4 * (code >> 4)
            self._column = self._column & ~(15 << shift) | (code & 15) << shift
        elif 0xB0 <= code < 0xB8:
            self._band = code & 7
        elif code in (0xAE, 0xAF):
            self.is_on = code == 0xAF
        elif code in (0xC0, 0xC8):
            self._turned = code == 0xC0

    def _write(self, data: bytes) -> None:
        start = self._band * 132 + self._column
        if data and self._column + len(data) > (132 if self.chip == "SH1106" else WIDTH):
            raise ValueError("The pixels run off the edge of the display.")
        self._memory[start : start + len(data)] = data
        self._column += len(data)
