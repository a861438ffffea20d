"""The screen for a fault that repeats. It uses no game code, as that may be what fails."""

import time

from hardware import faults
from hardware.device import Device
from scorelight.journal import NO_GAME, Journal, JournalFull
from scorelight.text import wrap

_NAP_SECONDS = 0.02


def stop(cause: str) -> None:
    """Shows the cause, and returns when someone has chosen a way on."""
    device = Device()
    print("Stopped:", cause)
    rows = (wrap("Stopped! " + cause) + ["", ""])[:3]
    while True:
        key = _ask(device, rows + ["1 Retry  2 Undo last", "3 Erase the game"], "123")
        erase = ["Erase the saved game", "for good?", "", "", "#:Erase  *:Back"]
        if key != "3" or _ask(device, erase, "#*") == "#":
            break
    if key != "1":
        journal = Journal(device.storage)
        if key == "3":
            journal.start(NO_GAME, 0)
        elif journal.length:
            try:
                journal.seek(journal.length - 1)
            except JournalFull:
                journal.length -= 1
                journal.rewrite()
    faults.forget()


def _ask(device: Device, lines: list[str], keys: str) -> str:
    device.display.show(lines)
    while True:
        key = device.keys.read()
        if key and key in keys:
            return key
        time.sleep(_NAP_SECONDS)
