"""All the parts of the board that this firmware finds itself on."""

from hardware.boards import wiring
from hardware.display import Console, Display
from hardware.keys import Keys
from hardware.pixels import Pixels
from hardware.settings import KEY_LIGHTS, Settings
from hardware.sound import Speaker
from hardware.storage import Storage


class Device:
    def __init__(self) -> None:
        wired = wiring()
        self.name = wired.NAME
        panel = wired.open_display()
        self.has_display = panel is not None
        self.display = Display(panel) if panel else Console()
        self.keys = Keys(wired)
        self.speaker = Speaker(wired)
        self.storage = Storage()
        self.settings = settings = Settings(wired.STRIP)
        # Each chain has its own share of the budget, so that neither waits for the other's frame.
        keys_ma = settings.spare_ma // 3 if wired.KEY_LIGHTS else 0
        strip_ma = settings.spare_ma - keys_ma
        self.key_lights = (
            Pixels(wired.KEY_LIGHTS, KEY_LIGHTS, keys_ma) if wired.KEY_LIGHTS else None
        )
        try:
            self.strip = Pixels(settings.pin, settings.length, strip_ma, settings.reverse)
        except ValueError:
            settings.complain("PIN", "is already in use")
            self.strip = Pixels(wired.STRIP, settings.length, strip_ma, settings.reverse)
