"""Prints nothing: changed output would rewrite boot_out.txt just as power returns."""

import usb_hid
import usb_midi

usb_hid.disable()
usb_midi.disable()
