"""The screen for a fault that repeats. It uses no game code, as that may be what fails."""

from hardware import faults
from scorelight.ui.canvas import Canvas
from scorelight.ui.choice import Choice, prompt
from scorelight.ui.layout import lay_out
from scorelight.ui.page import BACK, STAY, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from scorelight.ui.canvas import Mark
    from scorelight.ui.page import Step


class CrashScreen:
    notice = ""

    def __init__(self, device: "Device", cause: str) -> None:
        self._device = device
        self._canvas = device.display and Canvas(device.display)
        self._first = prompt("Stopped", cause[:44]).add("1", "Try again", self._restart)
        self._first.add("2", "Undo the last entry", lambda: self._go_back(1))
        self._first.add("3", "Undo all entries", self._confirm)
        self.marks: list[Mark] = []
        print("Stopped:", cause)
        self._show(self._first)

    def step(self) -> bool:
        key = self._device.keys.pad.read()
        if key:
            step = self.page.press(key, 0) if self.page.takes(key) else BACK if key == "*" else STAY
            self._show(
                step if isinstance(step, Page) else self._first if step is BACK else self.page
            )
        return bool(key)

    def _show(self, page: Page) -> None:
        self.page = page
        self.marks = lay_out(page, "", 0)
        if self._canvas:
            self._canvas.show(self.marks)

    def _confirm(self) -> "Step":
        page = Choice("Undo all entries?", "Redo brings them back.")
        return page.add("#", "Yes", lambda: self._go_back(9999))

    def _go_back(self, entries: int) -> "Step":
        from rules.entry import Refused
        from scorelight.store.journal import Journal

        journal = Journal(self._device.storage)
        length = max(journal.length - entries, 0)
        while length - 1 in journal.joined:
            length -= 1
        try:
            journal.seek(length)
        except Refused:
            return Choice("It cannot be saved", "The journal is full, or not in use.")
        return self._restart()

    def _restart(self) -> "Step":
        faults.forget()
        faults.restart()
        return STAY
