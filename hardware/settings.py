"""The owner's settings, as they are when settings.toml does not change them."""

from micropython import const

KEY_LIGHTS = const(12)


class Settings:
    length = 100
    percent = 25
    spare_ma = 0  # of the current budget, beyond what the pixels draw when dark
    reverse = upside_down = half_steps = False
    chip = ""
    pin = ""

    def __init__(self) -> None:
        self.problems: list[tuple[str, str]] = []  # (name, what is wrong)
