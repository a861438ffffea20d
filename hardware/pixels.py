"""A chain of NeoPixels, held under a current budget whatever it is asked to show."""

import neopixel

from hardware.boards import pin
from micropython import const

_CHANNEL_MA = const(20)  # at full brightness


class _Chain(neopixel.NeoPixel):  # type: ignore[misc]
    reach: int | None = None  # the pixels past this many are sent nothing, and stay as they are

    def _transmit(self, buffer: bytearray) -> None:
        super()._transmit(buffer if self.reach is None else buffer[: 3 * self.reach])


class Pixels:
    def __init__(self, pin_name: str, length: int, spare_ma: int, reverse: bool = False) -> None:
        """`spare_ma` is what the chain may draw beyond its dark current."""
        self.length = length
        self.percent = 100
        self._chain = _Chain(pin(pin_name), length, auto_write=False)
        self._last = length - 1 if reverse else 0
        self._most = spare_ma * 255 // _CHANNEL_MA  # in steps of one channel
        self._shown: dict[int, int] = {}
        self._held_to = 100
        self._asked = -1  # so that even a dark first frame is sent: pixels outlive a reset

    def show(self, frame: dict[int, int], hurry: bool = False) -> None:
        """Lights the frame's pixels, and only those. The frame must not be changed afterwards.

        In a `hurry` the data ends at the last pixel that changes, and the next call sends it all.
        """
        chain, shown, last = self._chain, self._shown, self._last
        if self._asked == self.percent and frame == shown:
            return
        changed = [0]
        for index in shown:
            if index not in frame:
                changed.append(abs(last - index))
                chain[changed[-1]] = 0
        load = 1
        for index in frame:
            colour = frame[index]
            load += (colour >> 16) + (colour >> 8 & 0xFF) + (colour & 0xFF)
            if colour != shown.get(index):
                changed.append(abs(last - index))
                chain[changed[-1]] = colour
        percent = min(self.percent, 100 * self._most // load)
        hurry = hurry and percent == self._held_to and self._asked >= 0
        if percent != self._held_to:
            self._held_to = percent
            chain.brightness = percent / 100
        chain.reach = max(changed) + 1 if hurry else None
        chain.show()
        self._shown = frame
        self._asked = -1 if hurry else self.percent
