"""A page's headline, set by Adafruit's Display Text at twice its size, while no key waits."""

from scorelight.ui.canvas import WIDTH
from scorelight.ui.page import STAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from scorelight.ui.page import Go, Page

_SCALE = 2
_TOP = 1  # rows of the font that are left out above


def draw_headline(page: "Page") -> "Generator[None, None, Go]":
    try:
        page.art = yield from _bands(page.headline)
    except MemoryError:  # a small heap that is hours old: a plain title will do
        page.title, page.headline = page.headline, ""
    return STAY


def _bands(text: str) -> "Generator[None, None, list[bytes]]":
    import terminalio

    yield
    import adafruit_display_text  # noqa: F401  (a step of its own)

    yield
    from adafruit_display_text.label import Label

    yield
    label = Label(terminalio.FONT, text=text[: WIDTH // 12])
    width, height = terminalio.FONT.get_bounding_box()[:2]
    left = (WIDTH - _SCALE * label.width) // 2
    bands = [bytearray(WIDTH) for _ in range(3)]
    for letter in label[0]:
        yield
        bitmap, first = letter.bitmap, letter[0] * width
        for x in range(width):
            column = 0
            for y in range(_TOP, height):
                if bitmap[first + x, y]:
                    column |= 3 << _SCALE * (y - _TOP)
            for band in range(3):
                at = left + _SCALE * (letter.x + x)
                bands[band][at] = bands[band][at + 1] = column >> 8 * band & 0xFF
    return [bytes(band) for band in bands]
