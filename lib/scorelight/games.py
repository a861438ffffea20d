"""The list of games. Only the one on the table is ever imported."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# (title, folder). Saves hold a game's place in this list: add at the end.
GAMES = (
    ("SETI", "seti"),
    ("Marine", "marine"),
)


def load(game: int, module: str = "") -> "Any":
    """A game's package, or a module such as `.play`, as `contract` describes them."""
    return __import__("scorelight." + GAMES[game][1] + module, None, None, ("__name__",))


def for_playing(game: int) -> list[str]:
    """The modules that bring in all that play takes, in small steps."""
    names = ("rules.%s.game", "scorelight.%s.scores", "scorelight.%s.play")
    return [name % GAMES[game][1] for name in names]


def is_for_playing(game: int, module: str) -> bool:
    parts = module.split(".")
    return GAMES[game][1] in parts[1:2] and parts[-1] != "setup"
