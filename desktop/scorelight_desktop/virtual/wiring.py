"""How each board's parts are really wired. The firmware has to find them on these pins."""

from dataclasses import dataclass, replace

from scorelight_desktop.firmware import BoardName


@dataclass(frozen=True)
class Wiring:
    board_id: str
    pins: dict[str, int]  # `board`'s names for the GPIO numbers
    keys: tuple[tuple[int, ...], ...]  # for each key, its own pin or its row and column
    knob: tuple[int, int]  # in the order that counts up clockwise
    push: int
    speaker: int
    key_lights: int | None = None
    i2c: tuple[int, int] | None = None  # the display's SCL and SDA, unless it is built in
    drive_address: int = 0x10100000
    drive_size: int = 1024 * 1024
    has_alarm: bool = True


WIRINGS = {
    BoardName.MACROPAD: Wiring(
        "adafruit_macropad_rp2040",
        {f"KEY{number}": number for number in range(1, 13)}
        | {"BUTTON": 0, "LED": 13, "SPEAKER_ENABLE": 14, "SPEAKER": 16, "ROTA": 17, "ROTB": 18}
        | {"NEOPIXEL": 19, "SDA": 20, "SCL": 21},
        tuple((number,) for number in range(1, 13)),
        knob=(18, 17),
        push=0,
        speaker=16,
        key_lights=19,
        drive_size=7 * 1024 * 1024,
    ),
    BoardName.PICO: Wiring(
        "raspberry_pi_pico",
        {f"GP{number}": number for number in (*range(23), 26, 27, 28)},
        tuple((row, column) for row in (6, 7, 8, 9) for column in (10, 11, 12)),
        knob=(14, 15),
        push=13,
        speaker=17,
        i2c=(5, 4),
    ),
}
_PICO, _MB = WIRINGS[BoardName.PICO], 1024 * 1024
_AFTER_RADIO = 0x181000  # its driver makes CircuitPython larger, and the drive smaller
WIRINGS[BoardName.PICO_2] = replace(
    _PICO, board_id="raspberry_pi_pico2", drive_size=3 * _MB, has_alarm=False
)
WIRINGS[BoardName.PICO_W] = replace(
    _PICO,
    board_id="raspberry_pi_pico_w",
    drive_address=0x10000000 + _AFTER_RADIO,
    drive_size=2 * _MB - _AFTER_RADIO,
)
WIRINGS[BoardName.PICO_2_W] = replace(
    WIRINGS[BoardName.PICO_W],
    board_id="raspberry_pi_pico2_w",
    drive_size=4 * _MB - _AFTER_RADIO,
    has_alarm=False,
)
