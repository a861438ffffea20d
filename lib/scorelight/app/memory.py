"""Pages that are seldom used are imported as they open, and let go of when the heap is short."""

import gc
import sys

from micropython import const

# Free bytes.
_PLENTY = const(26 * 1024)  # enough for what any one press imports
_SOME = const(18 * 1024)  # enough for work that can wait
_SCARCE = const(8 * 1024)
# Starting up and replaying a game may have brought these in.
_NOT_FOR_SCORING = (
    "settings_file",
    "upkeep",
    "working",
    "words",
    "turn_end",
    "corrections",
    "result",
)
# CircuitPython keeps every name that it has met in tables that double. The one that it adds at
# this count needs 8 KB in one piece, which a heap that has been played on may not have.
_NAMES_BEFORE_TABLE = const(1270)
_ROOM_FOR_TABLE = const(14 * 1024)


def _is_for_scoring(name: str) -> bool:
    return name.split(".")[-1] not in _NOT_FOR_SCORING and name != "rules.seti.tally"


class Memory:
    def __init__(self) -> None:
        # A one-letter string is a name, and the ids of names go up in even steps.
        first = self._first_name = id(chr(0x100))
        self._name_in_table = first + (id(chr(0x101)) - first) * _NAMES_BEFORE_TABLE
        self._room: bytearray | None = bytearray(_ROOM_FOR_TABLE)
        self._free = _PLENTY
        self.keep_all()

    def add_table_of_names(self) -> None:
        """Has it added now, in the room that was kept for it, by making up names."""
        if self._room:
            self._room = None
            gc.collect()
            for code in range(0x102, 0x102 + _NAMES_BEFORE_TABLE):
                if not self._first_name < id(chr(code)) < self._name_in_table:
                    break

    def keep_all(self) -> None:
        """All that has been imported so far is needed for play."""
        self._needed = [name for name in sys.modules if _is_for_scoring(name)]

    def collect(self, is_asking: bool, pages_are_open: bool) -> None:
        """A page holds on to its modules, which would then be imported a second time."""
        self._measure()
        if self._free < (_SCARCE if is_asking else _SOME if pages_are_open else _PLENTY):
            self.make_room()

    def make_room(self) -> None:
        if self._free < _PLENTY and len(sys.modules) > len(self._needed):
            self.let_go()

    def has_some(self) -> bool:
        return self._free >= _SOME

    def has_plenty(self) -> bool:
        return self._free >= _PLENTY + _SCARCE

    def _measure(self) -> None:
        gc.collect()
        # The simulator's heap has no size, and it says 0.
        self._free = gc.mem_free() or _SOME  # type: ignore[attr-defined]

    def let_go(self, also: str = "") -> None:
        """With `also`, the modules that have it in their names are no longer needed either."""
        if also:
            self._needed = [name for name in self._needed if also not in name]
        for name in [name for name in sys.modules if name not in self._needed]:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in self._needed and hasattr(sys.modules[package], child):
                delattr(sys.modules[package], child)
        self._measure()
