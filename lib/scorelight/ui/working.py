"""A page that answers at once, and does something slow in short steps while keys are still read."""

from scorelight.ui.page import KEYS, STAY, Page, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from scorelight.ui.page import Step

    Work = Generator[None, None, Step]


class Working(Page):
    waits = True

    def __init__(self, title: str, work: "Work", text: str = "One moment") -> None:
        self.title = title
        self.text = (text,)
        self.work = work

    def worked(self, outcome: "Step") -> "Step":
        return Swap(outcome) if isinstance(outcome, Page) else outcome


class Saving(Working):
    """It cannot be left half-way."""

    hints = ()

    def __init__(self, work: "Work") -> None:
        super().__init__("Saving", work, "The device restarts in a moment.")

    def takes(self, key: str) -> bool:
        return key in KEYS

    def push(self, now: int) -> "Step":
        return STAY
