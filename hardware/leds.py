"""The score track and the lights under the keys, as the settings have them."""

from hardware.keys import NAMES
from hardware.pixels import Pixels
from hardware.settings import KEY_LIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards import Wiring
    from hardware.settings import Settings


class Leds:
    def __init__(self, wiring: "Wiring", settings: "Settings") -> None:
        # Each chain has its own share of the budget, so that neither waits for the other's frame.
        keys_ma = settings.spare_ma // 3 if wiring.KEY_LIGHTS else 0
        strip_ma = settings.spare_ma - keys_ma
        self.keys = Pixels(wiring.KEY_LIGHTS, KEY_LIGHTS, keys_ma) if wiring.KEY_LIGHTS else None
        try:
            self.strip = Pixels(settings.pin, settings.length, strip_ma, settings.reverse)
        except ValueError:
            settings.problems.append(("STRIP_PIN", "is already in use"))
            self.strip = Pixels(wiring.STRIP, settings.length, strip_ma, settings.reverse)

    def show_keys(self, colours: dict[str, int]) -> None:
        if self.keys:
            self.keys.show({NAMES.index(key): colours[key] for key in colours})

    def set_brightness(self, percent: int) -> None:
        self.strip.percent = percent
        if self.keys:
            self.keys.percent = percent
