"""Pages that are seldom used are imported when they are needed, and dropped afterwards."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DROPPABLE = ("scorelight", "rules", "hardware", "adafruit_display_text")


class Modules:
    def __init__(self) -> None:
        self._expected: list[str] = []
        self.keep()

    def keep(self) -> None:
        """All that is imported by now stays."""
        self._kept = tuple(sys.modules)

    def expect(self, *names: str) -> None:
        """These will be wanted soon, so idle moments go to importing them."""
        self._expected = [name for name in names if name not in sys.modules]

    def import_next(self) -> bool:
        if not self._expected:
            return False
        __import__(self._expected.pop(0))
        return True

    def release(self, spare: "Callable[[str], bool] | None" = None) -> None:
        """Drops what has been imported since `keep`."""
        self._expected.clear()
        if len(sys.modules) == len(self._kept):
            return
        # Children first, while their packages can still be found.
        for name in sorted(sys.modules, reverse=True):
            if (
                name in self._kept
                or name.split(".")[0] not in _DROPPABLE
                or (spare and spare(name))
            ):
                continue
            package, _, child = name.rpartition(".")
            if package:
                delattr(sys.modules[package], child)
            del sys.modules[name]
