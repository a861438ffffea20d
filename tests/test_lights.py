"""The score track, the key lights, and the settings for them."""

import pytest

from rig import MARINE_2, SETI_2, SETI_3, SETI_4, Device, recording
from scorelight_desktop.firmware import BoardName

WHITE, ORANGE = "303030", "3f1200"  # at a quarter brightness


def over_time(device, look, ms=3000):
    return [device.wait(50) or look() for _ in range(ms // 50)]


def pixel(device, score):
    return lambda: device.lit_strip().get(str(score - 1))


@pytest.fixture
def with_settings(tmp_path):
    def device(contents, keys=SETI_2 + " wait:500", **more):
        path = tmp_path / "settings.toml"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return Device(keys, settings=path, **more)

    return device


def test_markers_and_milestones_have_a_pixel_a_point():
    lit = Device(SETI_2).press("1 9 wait:500").lit_strip()
    assert [int(index) + 1 for index in lit] == [2, 10, 20, 25, 30, 50, 70]
    assert (lit["9"], lit["1"]) == (WHITE, ORANGE)
    assert lit["19"] == lit["29"] != lit["24"] == lit["49"]


def test_the_marker_arrives_at_once_and_a_spark_follows():
    device = Device(SETI_4).press("4 # 1")
    device.hold("5", True)
    device.wait(0)
    assert pixel(device, 19)()
    assert any(over_time(device, lambda: any(pixel(device, at)() for at in range(5, 19)), 400))


def test_players_on_one_space_take_turns():
    device = Device(SETI_2).press("1 1")
    assert set(over_time(device, pixel(device, 2))) == {WHITE, ORANGE}


def test_a_marker_flips_at_101_not_100():
    device = Device(MARINE_2).press("1 # # 1 0 0 wait:500")
    assert set(device.lit_strip()) == {"0", "99"}  # the targets on 1, and the marker
    assert set(device.press("1 5 wait:500").lit_strip()) == {"0", "3", "4"}


def test_a_due_milestone_pulses_with_its_players_key_until_resolved():
    device = Device(SETI_4).press("2 # 3 0 wait:500")
    looks = (pixel(device, 25), lambda: device.key_lights()[1])
    assert all(len(set(over_time(device, look))) > 3 for look in looks)
    device.press("# 5 wait:500")
    assert all(len(set(over_time(device, look))) == 1 for look in looks)


def test_a_neutral_milestone_goes_dark_with_its_last_marker():
    assert not pixel(Device(SETI_3).press("1 # 2 0 # 5 wait:500"), 20)()


def test_only_keys_that_do_something_are_lit_and_players_in_their_colours():
    lights = Device(SETI_2).press("5").key_lights()
    assert [bytes(colour).hex() for colour in lights[:2]] == [WHITE, ORANGE]
    assert [index for index, colour in enumerate(lights) if any(colour)] == [0, 1, 9]


def test_the_winner_gets_a_flourish_that_ends():
    device = Device(image=recording("seti-base-two-players")[1][-1]).press("wait:200")
    assert list(device.lit_strip().values()).count("003f00") >= 9
    assert list(device.press("wait:5000").lit_strip().values()).count("003f00") == 1


def test_for_the_colour_blind_each_marker_winks_its_players_number():
    device = Device(SETI_4).press("0 4 3 3 cut wait:3000")
    for seat in range(4):
        seen = over_time(device, pixel(device, seat + 1))
        winks = sum(
            before is not None and now is None for before, now in zip(seen, seen[1:], strict=False)
        )
        assert winks == seat + 1


def test_brightness_is_set_on_the_device_and_remembered():
    assert pixel(Device(SETI_2).press("0 4 3 2 4 cut"), 1)() == "606060"


@pytest.mark.parametrize(("length", "budget"), [(100, 250), (144, 176), (30, 100)])
def test_no_frame_passes_the_current_budget(with_settings, length, budget):
    settings = f"STRIP_LENGTH={length}\nSTRIP_BRIGHTNESS=100\nSTRIP_MILLIAMPS={budget}"
    device = with_settings(settings, "", image=recording("seti-base-four-players")[1][-1])
    for pixels in over_time(device, lambda: device.strip() + device.key_lights()):
        assert len(pixels) == length + 12
        assert len(pixels) < len(pixels) + sum(map(sum, pixels)) * 20 / 255 <= budget


@pytest.mark.parametrize(
    "contents",
    [
        "STRIP_LENGTH = 50\nSTRIP_REVERSED = true\n",
        '\ufeffSTRIP_LENGTH = "50"\r\nSTRIP_REVERSED = "Yes"\r\n',
        "# mine\n  strip_length=50 # half\nOTHER = 1\nSTRIP_REVERSED = 'ON'",
        b'# gr\xfcn\nSTRIP_LENGTH\t=\t50\nSTRIP_REVERSED = 1\nSTRIP_PIN = "scl"',
    ],
)
def test_settings_as_people_save_them(with_settings, contents):
    device = with_settings(contents, SETI_2 + " 1 9 wait:500")
    assert device.serial.getvalue() == ""
    assert len(device.strip()) == 50
    assert device.lit_strip()["45"] == WHITE  # 10 points is the fifth pixel from the far end


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("STRIP_LENGTH = 500", "STRIP_LENGTH\nmust be 30 to 144"),
        ("STRIP_BRIGHTNESS = 0.3", "STRIP_BRIGHTNESS\nmust be 1 to 100"),
        ("STRIP_MILLIAMPS = 100", "STRIP_MILLIAMPS\nmust be 132 to 9999"),
        ("STRIP_REVERSED = maybe", "STRIP_REVERSED\nmust be yes or no"),
        ("STRIP_PIN = 'GP99'", "STRIP_PIN\nis not on this board"),
        ("STRIP_PIN = 'GP4'", "STRIP_PIN\nis already in use"),
        ("STRIP_LÄNGE = 60", "STRIP_L?NGE\nis not a setting"),
        ("STRIP_LENGTH = 60".encode("utf-16"), "not saved as UTF-8"),
    ],
)
def test_a_bad_setting_is_named_and_the_default_is_used(with_settings, line, named):
    device = with_settings(line, "", name=BoardName.PICO)
    assert named in device.text
    device.press(f"# {SETI_2} wait:500")
    assert (len(device.strip()), device.lit_strip()["0"]) == (100, WHITE)


def test_no_settings_file_is_ordinary(tmp_path):
    assert Device(settings=tmp_path / "none").lines[0] == "Scorelight"


def test_no_display_is_signalled_on_the_strip_and_the_console():
    device = Device(name=BoardName.PICO, has_display=False)
    assert set(over_time(device, pixel(device, 100))) == {None, "3f0000"}
    device.press(SETI_2 + " 1 5")
    assert "No display" in device.serial.getvalue()
    assert "White +5 = 6" in device.serial.getvalue()
