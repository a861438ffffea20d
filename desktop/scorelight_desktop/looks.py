"""How the lights look on a monitor, and which computer keys work the device."""

from scorelight_desktop.virtual.board import KEYS, PUSH, Colour

# What is typed, and the key word that it stands for.
TYPED = {key: key for key in KEYS} | {"\r": "#", "\n": "#", "\b": "*", "\x7f": "*", " ": PUSH}
HELP = "0-9   Backspace *   Enter #   arrows, Space: knob   P: plug   Q: quit"


def glare(colour: Colour) -> Colour:
    """An LED at a few percent already looks bright, which a monitor's pixel does not."""
    top = max(colour)
    gain = min(255, 255 * (top / 64) ** 0.6) / top if top else 0
    red, green, blue = (round(channel * gain) for channel in colour)
    return red, green, blue
