"""Under MicroPython: stands in for a Pico, and runs the installed boot.py and code.py on it.

Arguments: the drive's folder, which has `flash.img` (the drive as it lies in flash) and `keys.txt`.
Prints the display's pixels and the nvm when the keys run out.
"""

import builtins
import json
import os
import sys

DRIVE = sys.argv[1]
_open = builtins.open
words = _open(DRIVE + "/keys.txt")
flash = _open(DRIVE + "/flash.img", "rb")
pixels = bytearray(1024)
nvm = bytearray(b"\xff" * 4096)
now = 0
presses = []


class Module:
    def __init__(self, **values):
        for name, value in values.items():
            setattr(self, name, value)


def nothing(*arguments, **named):
    pass


class Events:
    def __init__(self, queue):
        self.events, self.queue = self, queue

    def __bool__(self):
        return True  # so it is never cleared

    def get_into(self, event):
        if not self.queue:
            return False
        event.key_number, event.timestamp, event.pressed = self.queue.pop(0), now, True
        return True


class I2C:
    try_lock = nothing

    def __init__(self, *pins, frequency):
        self.at = 0

    def readfrom_into(self, address, status):
        status[0] = 3

    def writeto(self, address, data):
        if data[:2] == b"\0\x21":
            self.at = data[5] * 128 + data[2]
        elif data[0] == 0x40:
            pixels[self.at : self.at + len(data) - 1] = data[1:]


class Strip(dict):
    show = nothing

    def __init__(self, pin, length, auto_write):
        super().__init__()


def load_json(stream):
    """CircuitPython's takes any object with `readinto`, 64 bytes at a time."""
    text, buffer = b"", bytearray(64)
    while size := stream.readinto(buffer):
        text += buffer[:size]
    return json.loads(text)


class Label(list):
    width = 0

    def __init__(self, font, text):
        super().__init__([()])


def address_range(start, length):
    flash.seek(start - 0x10100000)
    return flash.read(length)


def sleep(seconds):
    """The firmware is idle, so the next key is pressed."""
    global now
    word = words.readline().strip()
    if not word:
        for data in (pixels, nvm):  # in pieces, as the heap is tight
            for at in range(0, len(data), 32):
                print(data[at : at + 32].hex(), end="")
            print()
        sys.exit()
    now += int(word[5:]) if word.startswith("wait") else 150
    if len(word) == 1:
        presses.append("123456789*0#".index(word))


def fail(error):
    sys.print_exception(error)
    sys.exit(1)


class Pin:
    pass


line = Module(switch_to_output=nothing, switch_to_input=nothing, value=True)
for name, module in {
    "adafruit_display_text": Module(),
    "adafruit_display_text.label": Module(Label=Label),
    "alarm": Module(sleep_memory=bytearray(256)),
    "board": Module(board_id="raspberry_pi_pico", **{f"GP{n}": Pin() for n in range(18)}),
    "busio": Module(I2C=I2C),
    "digitalio": Module(DigitalInOut=lambda pin: line, Pull=Module(UP=1)),
    "displayio": Module(release_displays=nothing),
    "keypad": Module(
        Event=Module, KeyMatrix=lambda *a, **k: Events(presses), Keys=lambda *a, **k: Events([])
    ),
    "json": Module(loads=json.loads, dumps=json.dumps, load=load_json),
    "memorymap": Module(AddressRange=address_range),
    "microcontroller": Module(
        Pin=Pin,
        ResetReason=Module(WATCHDOG=1, SOFTWARE=2),
        cpu=Module(reset_reason=0),
        nvm=nvm,
        reset=lambda: fail(MemoryError("in a first game, only this brings a restart")),
        watchdog=Module(feed=nothing),
    ),
    "neopixel": Module(NeoPixel=Strip),
    "os": Module(
        chdir=lambda path: os.chdir(DRIVE + path),
        stat=lambda path: (0,) * 6 + (_open(DRIVE + path, "rb").seek(0, 2),),
        urandom=bytes,
    ),
    "rotaryio": Module(IncrementalEncoder=lambda *a, **k: Module(position=0)),
    "storage": Module(remount=nothing, getmount=lambda path: Module(readonly=False)),
    "supervisor": Module(runtime=Module(), status_bar=Module(), ticks_ms=lambda: now),
    "terminalio": Module(FONT=Module(get_bounding_box=lambda: (6, 12))),
    "time": Module(sleep=sleep),
    "traceback": Module(print_exception=fail),
    "usb_hid": Module(disable=nothing),
    "usb_midi": Module(disable=nothing),
    "watchdog": Module(WatchDogMode=Module(RESET=1)),
}.items():
    sys.modules[name] = module


class Path(list):
    """The firmware names the drive's own root."""

    def __setitem__(self, where, folders):
        sys.path[where] = [folder and DRIVE + folder for folder in folders]


builtins.open = lambda path, mode: _open(DRIVE + path, mode)
sys.path[:] = [DRIVE, DRIVE + "/lib"]
sys.modules["sys"] = Module(modules=sys.modules, path=Path())
for script in ("/boot.py", "/code.py"):
    exec(_open(DRIVE + script).read(), {"__name__": "__main__"})
