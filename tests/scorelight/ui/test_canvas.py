"""The canvas, against drawing one pixel at a time."""

import random

import pytest

from scorelight.ui.canvas import PICTURE, Canvas


class Glass:
    def __init__(self, is_slow):
        self.is_slow = is_slow
        self.bands = [bytearray(b"\xa5" * 128) for _ in range(8)]  # noise, as at power-on

    def write(self, band, x, data):
        self.bands[band][x : x + len(data)] = data

    def switch_on(self):
        pass


def lit(x, y, bands):
    return {
        (x + column, y + 8 * band + bit)
        for band, row in enumerate(bands)
        for column, byte in enumerate(row)
        for bit in range(8)
        if byte >> bit & 1 and x + column < 128 and y + 8 * band + bit < 64
    }


@pytest.mark.parametrize("is_slow", [False, True])
def test_pictures_of_any_width_land_on_their_pixels_however_many_change(is_slow):
    rng = random.Random(1)

    def picture():
        width = rng.randint(1, 128)
        bands = [rng.randbytes(width) for _ in range(rng.randint(1, 2))]
        return (PICTURE, rng.randrange(128), rng.randrange(56), bands)

    glass = Glass(is_slow)
    canvas, marks = Canvas(glass), [picture() for _ in range(4)]
    for _ in range(150):
        marks = [picture() if rng.random() < 0.4 else mark for mark in marks]
        canvas.show(marks)
        expected = set()
        for _, x, y, bands in marks:
            expected ^= lit(x, y, bands)
        assert lit(0, 0, glass.bands) == expected
