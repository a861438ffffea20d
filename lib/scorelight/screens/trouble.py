"""What the device says of bad settings, of storage that it cannot use, and of a full journal."""

from scorelight.journal import NO_GAME
from scorelight.page import AGAIN, WIDTH, Page
from scorelight.screens.scores import compact_scores
from scorelight.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table

_STORAGE = {
    "foreign": "Storage holds no game that I can read.",
    "newer": "This game is from a newer Scorelight.",
    "erased": "The power failed during an erase.",
    "damaged": "The saved game is damaged.",
}


def warnings(table: "Table", settings: list[tuple[str, str]]) -> list[list[str]]:
    """Screens to show once, at start-up."""
    pages = []
    if table.problem == "refused":
        entry = table.journal.length + 1
        pages.append(
            wrap("Saved entry %d breaks the rules. The game goes on from just before it." % entry)
        )
    elif table.problem:
        pages.append(wrap(_STORAGE[table.problem]) + ["Nothing is erased", "until a game starts."])
    for name, problem in settings:
        printable = "".join([letter if " " <= letter <= "~" else "?" for letter in name[:WIDTH]])
        pages.append(["In settings.toml,", printable, problem, "Using the default."])
    for rows in pages:
        print(" ".join(rows))
    return [Page(rows, "#:OK").lines() for rows in pages]


def tidy(table: "Table") -> "Flow":
    """The one erase in mid-game. The scores are shown in case the power fails just then."""
    scores = compact_scores(table) if table.game != NO_GAME else []
    yield Page(
        scores + ["Journal full. Tidy it", "with the power steady"], "#:Tidy  *:Not now", "#"
    )
    table.modules.release()  # rewriting takes two large pieces of the heap
    table.journal.rewrite()
    return AGAIN
