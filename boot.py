"""Prints nothing and never raises: changed output would rewrite boot_out.txt as power returns."""

import board
import usb_hid
import usb_midi

if hasattr(board, "DISPLAY"):  # its console is slow
    board.DISPLAY.auto_refresh = False
usb_hid.disable()
usb_midi.disable()
try:
    from hardware.boot import claim_drive

    claim_drive()
except Exception:  # a half-finished install: leave the drive to the computer, which can mend it
    pass
