"""Pages that are seldom used are imported as they open, and let go of once they are closed.

The heap of a Pico W cannot hold them all at once.
"""

import sys


class Memory:
    def __init__(self) -> None:
        self.keep_all()

    def keep_all(self) -> None:
        """All that has been imported so far is needed for play."""
        self._needed = set(sys.modules)

    def let_go(self) -> None:
        if len(sys.modules) == len(self._needed):
            return
        for name in list(sys.modules):
            if name not in self._needed:
                del sys.modules[name]
                package, _, child = name.rpartition(".")
                if package in self._needed and hasattr(sys.modules[package], child):
                    delattr(sys.modules[package], child)
