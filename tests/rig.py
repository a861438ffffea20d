"""What the tests share: a device to press and read, and the rules with no device round them."""

from functools import cache
from pathlib import Path

from scorelight.journal import NO_GAME, Journal

import conftest  # noqa: F401  (for the scripts in this folder)
from rules.entry import NOBODY, pack, unpack_fields
from rules.marine.game import Marine
from rules.replay import Replay
from rules.seti.game import Seti
from scorelight_desktop import script
from scorelight_desktop.firmware import BoardName
from scorelight_desktop.story.format import load
from scorelight_desktop.story.play import play
from scorelight_desktop.virtual.board import Board
from scorelight_desktop.virtual.flash import BLANK, Flash

TESTS = Path(__file__).parent
STORIES = sorted(path.stem for path in (TESTS / "stories").glob("*.json"))
RULES = (Seti, Marine)

# Set-ups from a blank device. SETI's are white, orange, green, purple, on each tile's first side.
SETI_2 = "1 5 6 # 1 1 1 1 1 #"
SETI_3 = "1 5 6 7 # 1 1 1 1 1 #"
SETI_4 = "1 5 6 7 8 # 1 1 1 1 1 #"
MARINE_2 = "2 5 7 # #"
MARINE_4 = "2 5 6 7 8 # 1 #"


class Device(Board):
    def __init__(self, keys="", image=BLANK, name=BoardName.MACROPAD, **parts):
        super().__init__(name, Flash(image), **parts)
        script.run(self, keys)

    def press(self, keys):
        script.run(self, keys)
        self.check_console()
        return self

    @property
    def lines(self):
        return self.screen.lines

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def footer(self):
        return self.lines[-1]

    @property
    def app(self):
        """The running firmware's App, for checks that the screen cannot give."""
        frame = self.chip.program.gr_frame
        while "app" not in frame.f_locals:
            frame = frame.f_back
        return frame.f_locals["app"]

    @property
    def scores(self):
        return self.app.table.state.scores

    @property
    def game(self):
        """The state in play, as plain values; None for no game."""
        table = self.app.table
        return None if table.game == NO_GAME else snapshot(table.state)

    @property
    def modules(self):
        return set(self.chip.interpreter.modules)


@cache
def _storage_class():
    return Device().chip.interpreter.load("hardware.storage").Storage


def journal_on(flash):
    """The firmware's journal and storage driver, on a flash of their own."""
    storage = _storage_class()()
    storage._nvm = flash
    return Journal(storage)


def story(name):
    return load(TESTS / "stories" / f"{name}.json")


@cache
def recording(name):
    """A story as played: its key words, and the flash after each of its writes."""
    device = Device()
    images = [BLANK]
    device.flash.on_step = lambda image: images.append(image) or image
    return play(device, story(name)), images


def snapshot(state):
    """All of a game's state, as plain values."""
    values = vars(state).items()
    plain = {
        name: value.copy() if isinstance(value, list | dict) else value for name, value in values
    }
    return plain | {name: snapshot(value) for name, value in values if hasattr(value, "copy_from")}


def saved_game(image):
    """The state that a flash holds, by a plain replay of every entry; None for no game."""
    journal = journal_on(Flash(image))
    if journal.game == NO_GAME:
        return None
    rules = RULES[journal.game]
    state = rules(unpack_fields(rules.SETUP, journal.setup))
    for index in range(journal.length):
        state.apply(journal.entries[index], journal.entries)
    return snapshot(state)


class Rules:
    """A game's rules alone. `rules.gain(0, 3)` makes that entry."""

    def __init__(self, rules, setup):
        self.entries = []
        self.replay = Replay(rules, setup, self.entries)
        self.state = self.replay.state

    def enter(self, name, *fields):
        entry = pack(self.state.ENTRIES, name, fields)
        self.state.apply(entry, self.entries)
        self.entries[self.state.length - 1 :] = [entry]
        return self

    def __getattr__(self, name):
        return lambda *fields: self.enter(name, *fields)

    @property
    def asks(self):
        return self.state.question()


def seti(players=4, sides=(0, 0, 0, 0), rival=NOBODY, organizations=0, relay=NOBODY):
    seats = [seat if seat < players else NOBODY for seat in range(4)]
    return Rules(Seti, [*seats, *sides, rival, organizations, relay])


def marine(animals=(0, 1, 2, 3), partner=NOBODY):
    return Rules(Marine, [*animals, *[NOBODY] * (4 - len(animals)), partner])
