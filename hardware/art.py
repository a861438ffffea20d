"""What the display shows besides rows of text: a large headline, or a line chart."""

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.display import Art

_CHART_HEIGHT = 48
_SAMPLE = range(5, 16)  # pixels to the right of the chart
_DASHES = ((1,), (1, 1, 1, 1, 0, 0), (1, 0), (1, 1, 0, 0, 0))  # as there is no colour


def draw(art: "Art", palette: displayio.Palette) -> "displayio.Group | displayio.TileGrid":
    return _headline(art) if isinstance(art, str) else _chart(art, palette)


def _headline(text: str) -> displayio.Group:
    import terminalio
    from adafruit_display_text.label import Label

    label: displayio.Group = Label(terminalio.FONT, text=text, scale=2, x=64 - 6 * len(text), y=10)
    return label


def _chart(lines: list[list[int]], palette: displayio.Palette) -> displayio.TileGrid:
    """A pixel column for each value, then a sample of each line beside its row of text."""
    width = len(lines[0])
    bottom = _CHART_HEIGHT - 1
    top = max([max(line) for line in lines]) or 1
    bitmap = displayio.Bitmap(width + _SAMPLE[-1] + 1, _CHART_HEIGHT, 2)
    for row, (line, dashes) in enumerate(zip(lines, _DASHES)):
        last = bottom - line[0] * bottom // top
        for x, value in enumerate(line):
            y = bottom - value * bottom // top
            for between in range(min(y, last), max(y, last) + 1):
                if dashes[(x + between - last) % len(dashes)]:
                    bitmap[x, between] = 1
            last = y
        for step, x in enumerate(_SAMPLE):
            bitmap[width + x, 12 * row + 6] = dashes[step % len(dashes)]
    return displayio.TileGrid(bitmap, pixel_shader=palette)
