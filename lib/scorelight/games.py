"""The list of games. Only the one on the table is ever imported."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# (title, folder). Saves hold a game's place in this list: add at the end.
GAMES = (
    ("SETI", "seti"),
    ("Marine", "marine"),
)


def load(game: int, module: str) -> "Any":
    """A game's `scores`, `play` or `setup`, as `contract` describes them."""
    return __import__("scorelight.%s.%s" % (GAMES[game][1], module), None, None, ("__name__",))
