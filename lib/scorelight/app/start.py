"""Runs the device, and restarts it into the same game whatever goes wrong."""

import time

import storage

from hardware import faults
from micropython import const
from scorelight.app.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.app.crash import CrashScreen
    from scorelight.app.main import App

_REPEATS = const(3)  # faults in a row after which restarting is no use

running: "App | CrashScreen | None" = None  # the simulator reads the page from here


def run() -> None:
    global running
    cause = faults.take_cause()
    try:
        _loop(cause)
    except Exception as error:  # Ctrl-C is not one, and reaches the REPL
        running = None  # there may be no memory left to note the fault with
        import traceback

        traceback.print_exception(error)
        if faults.count() > _REPEATS:  # the crash screen itself fails
            raise
        faults.record("%s: %s" % (type(error).__name__, error))
    finally:
        faults.watch(False)
    import microcontroller

    microcontroller.reset()  # a reload would close the archive, which rewrites a directory


def _loop(cause: str) -> None:
    global running
    memory = Memory()
    drive_is_lent = storage.getmount("/").readonly
    # Nothing feeds the watchdog while a computer writes, so it runs only while none can.
    faults.watch(not drive_is_lent)
    from hardware.boards import wiring

    board = wiring()  # early, as its import collects garbage, and there is little yet
    from hardware.device import Device
    from scorelight.app.main import App

    memory.keep()
    device = Device(board)
    faults.feed()
    if faults.count() >= _REPEATS:
        from scorelight.app.crash import CrashScreen

        running = CrashScreen(device, cause)
    else:
        running = App(device, memory, drive_is_lent, cause)
    while True:
        faults.feed()
        if not running.step():
            time.sleep(0)  # a millisecond would be spent awake too, and delay a key
