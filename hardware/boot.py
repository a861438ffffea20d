"""Decides who may write to the drive. Two writers would corrupt it."""

import digitalio
import storage

from hardware import faults
from hardware.boards import pin, wiring


def claim_drive() -> None:
    """The device takes it, unless `#` is held at power-on or the menu has lent it."""
    # After a restart `#` may still be down from starting a game.
    if not (faults.asked_to_lend() if faults.was_restarted() else _hash_is_held()):
        storage.remount("/", readonly=False)


def _hash_is_held() -> bool:
    sensed, grounded = wiring().HASH_KEY
    if grounded:
        digitalio.DigitalInOut(pin(grounded)).switch_to_output(False)
    key = digitalio.DigitalInOut(pin(sensed))
    key.switch_to_input(digitalio.Pull.UP)
    return not any([key.value for _ in range(20)])  # the pull-up takes a moment
