"""After a hard fault or a brownout, goes back to the game instead of waiting for a person."""

import microcontroller
import supervisor

from hardware import faults

_GIVE_UP_AFTER = 6  # even the crash screen fails: CircuitPython's own message is the best left

faults.record("Safe mode: " + str(supervisor.runtime.safe_mode_reason).split(".")[-1])
if faults.count() < _GIVE_UP_AFTER:
    microcontroller.reset()
