"""Pages that are seldom used are imported when they are needed, and dropped afterwards."""

import sys

_DROPPABLE = ("scorelight", "rules", "hardware", "adafruit_display_text")


class Modules:
    def __init__(self) -> None:
        self.keep()

    def keep(self) -> None:
        """All that is imported by now stays."""
        self._kept = tuple(sys.modules)

    def release(self, spare: str = "-") -> None:
        """Drops what has been imported since, but for the package `spare`."""
        if len(sys.modules) == len(self._kept):
            return
        # Children first, while their packages can still be found.
        for name in sorted(sys.modules, reverse=True):
            kept = name in self._kept or name.startswith(spare)
            if not kept and name.split(".")[0] in _DROPPABLE:
                package, _, child = name.rpartition(".")
                if package:
                    delattr(sys.modules[package], child)
                del sys.modules[name]
        self.keep()
