"""The displays that people buy, and settings.toml as they save it."""

import pytest

from scorelight_desktop.firmware import BoardName
from scorelight_desktop.virtual.oled import Oled
from table import SETI_2, TESTS, Table

KEYS = f"{SETI_2} 1 5 #"


@pytest.fixture
def with_settings(tmp_path):
    def table(text, keys="", **parts):
        (tmp_path / "settings.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return Table(keys, settings=tmp_path / "settings.toml", **parts)

    return table


@pytest.mark.parametrize("chip", ["SSD1306", "SH1106"])
@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_each_display_shows_the_same_picture_and_dims(chip, address):
    table = Table(KEYS, name=BoardName.PICO, display=lambda: Oled(chip, address))
    assert (table.picture(), table.brightness) == (Table(KEYS).picture(), 1)
    assert 0 < table.leave_it(61).brightness < 0.1


@pytest.mark.parametrize("display", [lambda: None, lambda: Oled(address=0x50)])
def test_with_no_display_the_strip_and_the_console_say_so(display):
    table = Table(KEYS, name=BoardName.PICO, display=display)
    assert "No display answers" in table.serial.getvalue()
    assert "White +5 = 6" in table.serial.getvalue()
    assert {table.leave_it(0.25).lit_strip().get("99") for _ in range(4)} == {None, "3f0000"}


@pytest.mark.parametrize("board", [BoardName.MACROPAD, BoardName.PICO])
def test_an_upside_down_display(with_settings, board):
    assert with_settings('DISPLAY_UPSIDE_DOWN = "yes"', KEYS, name=board).picture() == Table(
        KEYS
    ).picture().rotate(180)


def test_a_knob_that_clicks_every_half_cycle_counts_twice_as_often(with_settings):
    assert with_settings("KNOB_HALF_STEPS = true", f"{SETI_2} >").screen.marked.key == "2"


def test_a_short_reversed_strip(with_settings):
    table = with_settings("STRIP_LENGTH = 50\nSTRIP_REVERSED = yes", "3 1 # 1 1 1 # wait:500")
    assert (len(table.strip()), [*table.lit_strip()]) == (50, ["44"])


@pytest.mark.parametrize(
    "text",
    [
        "STRIP_LENGTH=60", "STRIP_LENGTH\xa0=\xa060", "\ufeffSTRIP_LENGTH = 60\r\n",
        "# caf\xe9\rSTRIP_LENGTH = 60\rSTRIP_BRIGHTNESS = 50%\r",
        " strip_length\t= '60'  # mine", 'CIRCUITPY_WIFI_SSID = "caf\xe9"\nSTRIP_LENGTH = "60"',
        b"# caf\xe9\nSTRIP_LENGTH = 60",
    ],
)  # fmt: skip
def test_a_setting_takes_effect_however_it_is_saved(with_settings, text):
    table = with_settings(text)
    assert (len(table.strip()), table.title) == (60, "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("STIRP_LENGTH = 60", "STIRP_LENGTH is not a setting"),
        ("STRIP LENGTH = 60", "STRIP LENGTH is not a setting"),
        ("STRIP_LENGTH 60", "needs NAME = value"),
        ("STRIP_LENGTH = 600", "from 30 to 144"),
        ("STRIP_LENGTH = 100\nSTRIP_LENGTH = 60", "twice"),
        ("STRIP_REVERSED = maybe", "yes or no"),
        ("STRIP_LENGTH = \u201c60\u201d", "not plain text"),
        ("STRIP_LENGTH = 60".encode("utf-16"), "save as UTF-8"),
        ("STRIP_PIN = GP99", "not on this board"),
        ("STRIP_PIN = KEY1", "already in use"),
        ("DISPLAY_CHIP = OLED", "SSD1306 or SH1106"),
        ("#" * 5000, "over 4096 bytes"),
    ],
)
def test_any_other_line_is_named_on_the_screen(with_settings, text, words):
    table = with_settings(text)
    assert (words in table.text, len(table.strip())) == (True, 100)
    assert table.press(KEYS).scores == [6, 2]


def test_the_shipped_settings_are_the_defaults(with_settings):
    shipped = with_settings((TESTS.parent / "settings.toml").read_text(), KEYS)
    assert shipped.lit_strip() == with_settings("", KEYS).lit_strip()


def test_a_key_queue_that_has_fallen_behind_is_mended_in_the_next_pause():
    table = Table(SETI_2)
    table.chip.pins.scanners[0].hidden = 1
    table.press("1 5 #").leave_it(2)
    table.hold("2", True)
    assert (table.leave_it(0.05).screen.marked.key, table.scores) == ("2", [6, 2])
