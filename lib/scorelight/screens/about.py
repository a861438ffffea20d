"""The version and the state of the device, the builder's self-test, and lending the drive."""

import gc

from scorelight import __version__
from scorelight.store.journal import SLOTS
from scorelight.ui.choice import Choice
from scorelight.ui.page import BACK, KEYS, PLAIN_KEY, STAR, STAY, Page, Swap, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.host import Host
    from scorelight.ui.page import Step

_PIXEL_MS = 400
_ECHO_COLOUR = 0x00FF00
_TEST_COLOUR = 0xFFFFFF


def about(host: "Host") -> Choice:
    gc.collect()
    journal = host.journal
    free = gc.mem_free() // 1024  # type: ignore[attr-defined]
    lines = [host.board_name + (", %d KB free" % free if free else "")]
    lines.append("Journal %d%% full" % (100 * journal.used // SLOTS))
    if host.game:
        lines.append("Entries: %d of %d" % (journal.length, host.game.session.play_limit))
    page = Choice("Scorelight " + __version__, *lines)
    page.add("5", "Self-test", lambda: _SelfTest(host.strip_length))
    return page.add(
        "6", "Take the drive back" if host.drive_is_lent else "Lend the drive", lambda: _lend(host)
    )


def _lend(host: "Host") -> "Step":
    def restart() -> "Step":
        host.restart(not host.drive_is_lent)
        return STAY

    if host.drive_is_lent:
        page = Choice("Take the drive back?", "Eject it on the computer first.")
    else:
        page = Choice("Lend the drive?", "A computer can then write to it, and the archive is off.")
    return page.add("7", "Yes, restart", restart)


class _SelfTest(Page):
    """Lights each pixel in turn, and echoes each key."""

    title = "Self-test"
    hints = (STAR + STAR + " Leave",)
    waits = True

    def __init__(self, length: int) -> None:
        self._length = length
        self._pixel = 0
        self._next = 0
        self._last = ""
        self._clicks = 0

    def update(self) -> None:
        self.text = (
            "Pixel %d of %d" % (self._pixel + 1, self._length),
            "Key " + cap(self._last) if self._last else "Press each key",
            "Knob %+d" % self._clicks,
        )

    def keys(self) -> dict[str, int]:
        return {key: _ECHO_COLOUR if key == self._last else PLAIN_KEY for key in KEYS}

    def press(self, key: str, now: int) -> "Step":
        before, self._last = self._last, key
        return BACK if key == before == "*" else STAY

    def turn(self, clicks: int) -> None:
        self._clicks += clicks

    def push(self, now: int) -> "Step":
        self._clicks = 0
        return STAY

    def tick(self, now: int) -> "Step":
        if now < self._next:
            return STAY
        self._pixel = (self._pixel + bool(self._next)) % self._length
        self._next = now + _PIXEL_MS
        return Swap(self)

    def track(self, ms: int) -> dict[int, int]:
        return {self._pixel: _TEST_COLOUR}
