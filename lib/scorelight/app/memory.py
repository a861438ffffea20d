"""Pages are imported as they open, and let go of when they are done with.

What goes does not depend on how much is free, so every board holds the same modules.
"""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.ui.page import Page

_MOST_ROOM = const(144 * 1024)
# What is left outside is added only when a piece cannot be found, and given back when it is empty.
# So it is mostly whole for the few large pieces. On a Pico W, SETI's largest pages break it up.
_OUTSIDE_ROOM = const(14 * 1024)


class Memory:
    def __init__(self) -> None:
        # CircuitPython's heap starts small, and grows only when a collection has failed, so it is
        # always nearly full. This grows it at once, and what is left of the list keeps it so.
        size = min(gc.mem_free() - _OUTSIDE_ROOM, _MOST_ROOM)  # type: ignore[attr-defined]
        try:
            self._room = [None] * 256 * (size // 1024)  # in two steps, which is far quicker
            self._room.clear()
        except MemoryError:  # it is not in one piece, and will grow in several
            pass
        gc.enable()
        self._needed: list[str] = []
        self._lists = ""  # their module, which all pages but the scoreboard hold
        self._page = 0  # the id of the one that was up at the last collection

    def loaded(self) -> list[str]:
        return list(sys.modules)

    def keep(self, but: "Sequence[str]" = ()) -> list[str]:
        """The modules that are loaded, but for those, are needed for play. Gives the new ones."""
        new = [name for name in sys.modules if name not in self._needed and name not in but]
        self._needed += new
        return new

    def release(self, names: "Sequence[str]") -> None:
        """They are no longer needed."""
        self._needed = [name for name in self._needed if name not in names]

    def collect(self, page: "Page") -> None:
        """A module that an open page holds must stay, or it would be imported a second time."""
        if page.cells:
            self._lists = ""
            self.let_go((page.__module__,))
        else:
            from scorelight.ui.choice import Choice

            self._lists = Choice.__module__
            if page.modules and id(page) != self._page:  # it has been come back to
                self.let_go(page.modules)
            page.modules = self.loaded()
        self._page = id(page)
        gc.collect()

    def work_is_done(self) -> None:
        """What it imported can go, as when a page is come back to."""
        self._page = 0

    def let_go(self, but: "Sequence[str]" = ()) -> None:
        for name in self.loaded():
            if name not in self._needed and name not in but and name != self._lists:
                del sys.modules[name]
                package, _, child = name.rpartition(".")
                if package in sys.modules and hasattr(sys.modules[package], child):
                    delattr(sys.modules[package], child)
