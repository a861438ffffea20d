"""The rules with no device round them. `game.gain(0, 3)` makes that entry."""

import json
from array import array

import pytest

from rules.entry import NOBODY, Refused
from rules.marine.game import Marine
from rules.seti.game import Seti
from rules.sheet.game import SheetGame
from rules.sheet.sheet import Sheet


class Rules:
    def __init__(self, new_state):
        self.entries = array("I")
        self.new_state = lambda: new_state(self.entries)
        self.state = self.new_state()

    def enter(self, name, *fields):
        entry = getattr(type(self.state), name)(*fields)
        self.entries[self.state.length :] = array("I", [entry])
        self.state.advance(len(self.entries))
        return self

    def __getattr__(self, name):
        return lambda *fields: self.enter(name, *fields)

    @property
    def asks(self):
        return self.state.asks()

    @property
    def topic(self):
        return self.asks and self.asks[0]

    @property
    def scores(self):
        return self.state.scores

    @property
    def last(self):
        """The index of the latest entry."""
        return self.state.length - 1


def seti(players=4, sides=(0, 0, 0, 0), rival=NOBODY, organizations=0, relay=NOBODY):
    return Rules(lambda entries: Seti([players, *sides, rival, organizations, relay], entries))


def marine(animals=(0, 1, 2, 3), partner=NOBODY):
    return Rules(lambda entries: Marine([partner, *animals], entries))


def sheet(name, players):
    """A built-in sheet by its file's name, or a compact one as it is."""
    from scorelight_desktop.sheets.library import compact, library

    data = json.loads(compact(library(None)[name])) if isinstance(name, str) else name
    return Rules(lambda entries: SheetGame(Sheet(data), players, entries))


def refused(reason):
    return pytest.raises(Refused, match=reason)


def snapshot(state):
    """All of a game's state, as plain values."""
    return {
        name: snapshot(value)
        if hasattr(value, "copy_from")
        else value.copy()
        if isinstance(value, list | dict)
        else value
        for name, value in vars(state).items()
        if name not in ("entries", "sheet")
    }
