"""Five rows of 21 characters. Drawing costs by area, so only changed cells are written."""

import displayio
import terminalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from busdisplay import BusDisplay

    Art = str | list[list[int]]  # a headline, or the lines of a chart

COLUMNS = 21
_ROW_TOPS = (0, 12, 24, 36, 52)  # each within two of the display's 8-pixel pages
_FIRST_GLYPH = 32
_SPACES = b" " * COLUMNS
_DIM = 0.05


class Display:
    def __init__(self, panel: "BusDisplay") -> None:
        panel.auto_refresh = False
        self._panel = panel
        self._palette = displayio.Palette(2)
        self._palette[1] = 0xFFFFFF
        self._group = displayio.Group()
        self._grids = [self._add_row(top) for top in _ROW_TOPS]
        self._lines = [""] * len(_ROW_TOPS)
        self._cells = [list(_SPACES) for _ in _ROW_TOPS]
        self._art: Art | None = None
        panel.root_group = self._group
        panel.brightness = 1

    def show(self, lines: "Sequence[str]", art: "Art | None" = None) -> None:
        for row, line in enumerate(lines):
            if line != self._lines[row]:
                self._write(row, line)
        if art != self._art:
            if self._art:
                self._group.pop()
            self._art = art
            if art:
                from hardware.art import draw

                self._group.append(draw(art, self._palette))
        self._panel.refresh()

    def dim(self, dimmed: bool) -> None:
        self._panel.brightness = _DIM if dimmed else 1

    def _write(self, row: int, line: str) -> None:
        grid, cells = self._grids[row], self._cells[row]
        self._lines[row] = line
        column = 0  # enumerate() would allocate for each cell
        for code in (line.encode() + _SPACES)[:COLUMNS]:
            if code != cells[column]:
                cells[column] = code
                grid[column] = code - _FIRST_GLYPH
            column += 1  # noqa: SIM113

    def _add_row(self, top: int) -> displayio.TileGrid:
        grid = displayio.TileGrid(
            terminalio.FONT.bitmap,
            pixel_shader=self._palette,
            width=COLUMNS,
            tile_width=6,
            tile_height=12,
            x=1,
            y=top,
        )
        self._group.append(grid)
        return grid


class Console:
    """Stands in for a missing display: the screens go to the serial console."""

    def show(self, lines: "Sequence[str]", art: "Art | None" = None) -> None:
        print("\n".join(lines) + "\n")

    def dim(self, dimmed: bool) -> None:
        """A console does not burn in."""
