"""The parts that the device needs before all else: display, keys and storage."""

from hardware.boards import wiring
from hardware.display import Console, Display
from hardware.keys import Keys
from hardware.storage import Storage


class Device:
    def __init__(self) -> None:
        self.wiring = wiring()
        panel = self.wiring.open_display()
        self.has_display = panel is not None
        self.display = Display(panel) if panel else Console()
        self.keys = Keys(self.wiring)
        self.storage = Storage()
