"""The version and the state of the device, and the builder's self-test."""

import gc

from scorelight import __version__
from scorelight.journal import PLAY_LIMIT, SLOTS
from scorelight.page import BACK, TIMEOUT, Go, Page, Swap
from scorelight.screens.ask import DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table

_PIXEL_MS = 400
_ECHO_COLOUR = 0x00FF00


def about(table: "Table") -> "Flow":
    gc.collect()
    journal = table.journal
    rows = [
        "Scorelight " + __version__,
        "%s %sB free" % (table.board, gc.mem_free() or "?"),  # type: ignore[attr-defined]
        "Entries %d of %d" % (journal.length, PLAY_LIMIT),
        "Journal %d%% full" % (100 * journal.used // SLOTS),
    ]
    yield Page(rows, "5:Self-test  *:Back", "5")
    return Go(_self_test, 0, "")


def _self_test(table: "Table", pixel: int, last: str) -> "Flow":
    length = table.strip_length
    rows = [
        "Self-test",
        "Pixel %d of %d" % (pixel + 1, length),
        "Key " + last if last else "Press each key",
    ]
    page = Page(rows, "* twice: leave", DIGITS + "*#")
    page.test_pixel = pixel
    page.timeout_ms = _PIXEL_MS
    page.colours = {last: _ECHO_COLOUR}
    key = yield page
    if key == TIMEOUT:
        return Swap(_self_test, (pixel + 1) % length, last)
    return BACK if key == last == "*" else Swap(_self_test, pixel, key)
