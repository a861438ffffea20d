"""After a hard fault, goes back to the game instead of waiting for a person."""

import microcontroller
import supervisor

from hardware import faults

_GIVE_UP_AFTER = 6  # even the crash screen fails: CircuitPython's own message is the best left

_reason = str(supervisor.runtime.safe_mode_reason).split(".")[-1]
if _reason not in ("USER", "PROGRAMMATIC"):  # someone who asks for safe mode wants to stay there
    faults.record("Safe mode: " + _reason)
    if faults.count() < _GIVE_UP_AFTER:
        microcontroller.reset()
