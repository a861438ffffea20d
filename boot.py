"""Prints nothing and never raises: changed output would rewrite boot_out.txt as power returns."""

import gc

import board
import supervisor
import usb_hid
import usb_midi

try:  # first: at any `if`, CircuitPython would spend 50 ms drawing its console
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except AttributeError:
    pass
gc.disable()  # this is too short to need it
supervisor.status_bar.console = False  # its first line to a terminal stops the board for 50 ms
usb_hid.disable()
usb_midi.disable()
try:
    from hardware.boot import claim_drive

    claim_drive()
except Exception:  # a half-finished install: leave the drive to the computer, which can mend it
    pass
