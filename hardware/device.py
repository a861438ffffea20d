"""The parts that the device needs before all else: settings, display, keys and storage."""

from hardware.clock import Clock
from hardware.keys import Keys
from hardware.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards import Wiring


class Device:
    def __init__(self, wiring: "Wiring") -> None:
        from hardware.settings_file import read_settings

        self.wiring = wiring
        settings = self.settings = read_settings(self.wiring)
        self.clock = Clock()
        self.keys = Keys(self.wiring, self.clock, settings.half_steps)
        self.display = self.wiring.open_display(settings.chip, settings.upside_down)
        self.storage = Storage()
        if not self.display:
            print("No display answers at 0x3C or 0x3D: check SDA on GP4, SCL on GP5 and its power.")
