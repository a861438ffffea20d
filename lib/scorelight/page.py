"""What a screen hands back: a page to show, or where to go next.

A screen is a flow: a generator that yields a page and is sent the key that answers it.
Going back runs it again with one key fewer, so it may change things only as its last step.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from hardware.display import Art
    from scorelight.contract import Flow

WIDTH = 21
ROWS = 4  # and a footer
TIMEOUT = "t"  # sent as a key to a page that has a timeout


class Page:
    art: "Art | None" = None
    colours: dict[str, int] | None = None  # of the keys that stand for something
    labels: dict[str, str] | None = None  # of the keys, for the knob to name
    dial: range | None = None  # the numbers that the knob turns through
    scroll = ""  # the two keys that turning the knob presses
    timeout_ms = 0
    at_table = False  # 1-4 score, * undoes and 0 opens the menu, as on the score screen
    test_pixel = -1  # shown alone in place of the score track

    def __init__(self, rows: "Sequence[str]", footer: str = "*:Back", keys: str = "") -> None:
        self.rows = rows
        self.footer = footer
        self.keys = keys

    def lines(self, footer: str = "") -> list[str]:
        return list(self.rows[:ROWS]) + [""] * (ROWS - len(self.rows)) + [footer or self.footer]


class Go:
    """Opens a flow on top of this one. A flow that returns None goes to the score screen."""

    def __init__(self, flow: "Callable[..., Flow]", *args: object) -> None:
        self.flow = flow
        self.args = args


class Swap(Go):
    """Opens a flow in place of this one."""


def _nowhere() -> "Flow":
    raise NotImplementedError


BACK = Go(_nowhere)  # to the page that opened this flow
AGAIN = Go(_nowhere)  # back, and the key that was pressed there counts again
