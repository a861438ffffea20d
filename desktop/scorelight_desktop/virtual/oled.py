"""A 128x64 OLED on an I2C bus. Both boards' displays are simulated by this one."""

from typing import Any

from PIL import Image

from scorelight_desktop.virtual.blinka import busdisplay, displayio, i2cdisplaybus, read_text

WIDTH, HEIGHT = 128, 64
_DATA = 0x40
_SET_COLUMNS, _SET_PAGES = 0x21, 0x22


class OledBus:
    """`busio.I2C` with an SSD1306 at the other end."""

    def __init__(self) -> None:
        self.pages = bytearray(WIDTH * HEIGHT // 8)
        self._columns = range(WIDTH)
        self._first_page = 0
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def deinit(self) -> None:
        self.unlock()

    def writeto(self, address: int, buffer: bytes) -> None:
        if buffer[0] == _DATA:
            for index, byte in enumerate(buffer[1:]):
                page, column = divmod(index, len(self._columns))
                self.pages[(self._first_page + page) * WIDTH + self._columns[column]] = byte
        elif buffer[1] == _SET_COLUMNS:
            self._columns = range(buffer[3], buffer[5] + 1)
        elif buffer[1] == _SET_PAGES:
            self._first_page = buffer[3]


class Screen:
    """What a person sees on the display."""

    def __init__(self) -> None:
        self.bus = OledBus()
        self.lines = [""] * 5
        self.display: Any = None
        self._picture: Image.Image | None = None

    @property
    def brightness(self) -> float:
        return float(self.display.brightness) if self.display else 0

    def picture(self) -> Image.Image:
        """Blinka draws slowly, so it draws only when someone looks."""
        if self._picture is None:
            if self.display:
                busdisplay.BusDisplay.refresh(self.display)
            pages = self.bus.pages
            pixels = bytes(
                255 * (pages[y // 8 * WIDTH + x] >> y % 8 & 1)
                for y in range(HEIGHT)
                for x in range(WIDTH)
            )
            self._picture = Image.frombytes("L", (WIDTH, HEIGHT), pixels)
        return self._picture

    def built_in_display(self) -> Any:
        """`board.DISPLAY`, which CircuitPython sets up before any program runs."""
        return self.display_class()(
            i2cdisplaybus.I2CDisplayBus(self.bus, device_address=0x3C),
            b"",
            width=WIDTH,
            height=HEIGHT,
            color_depth=1,
            grayscale=True,
            pixels_in_byte_share_row=False,
            set_column_command=_SET_COLUMNS,
            set_row_command=_SET_PAGES,
            data_as_commands=True,
            single_byte_bounds=True,
        )

    def display_class(self) -> type:
        """`busdisplay.BusDisplay`, for a display that shows here."""
        screen = self
        displayio.displays.clear()  # Blinka allows one display in a process; here it is one a board
        displayio.display_buses.clear()

        class BusDisplay(busdisplay.BusDisplay):  # type: ignore[misc]
            def refresh(self) -> None:
                screen.display = self
                screen.lines = read_text(self.root_group)
                screen._picture = None

        return BusDisplay
