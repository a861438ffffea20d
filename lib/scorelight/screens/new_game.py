"""The title, the choice of game, and what every game's set-up shares."""

from rules.entry import NOBODY, Refused
from scorelight import games
from scorelight.journal import NO_GAME
from scorelight.page import Go, Page
from scorelight.preferences import PALETTE
from scorelight.screens.ask import choose, list_page
from scorelight.text import hinted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from scorelight.contract import Flow, Setup
    from scorelight.table import Table

_TITLES = [title for title, _ in games.GAMES]


def title(table: "Table") -> "Flow":
    page = list_page(("", ""), dict(zip("123456789", _TITLES)), "Pick a game  0:Device")
    page.keys += "0"
    page.art = "Scorelight"
    key = yield page
    if key == "0":
        return Go(_device)
    game = int(key) - 1
    table.modules.expect(*games.for_playing(game))
    return Go(_setup(game).new_table, game)


def new_game(table: "Table") -> "Flow":
    game = yield from choose(("New game",), _TITLES + ["Same table again"])
    return rematch(table) if game == len(_TITLES) else Go(_setup(game).new_table, game)


def rematch(table: "Table") -> Go:
    return Go(_setup(table.game).same_table)


def pick_pieces(
    question: str,
    names: "Sequence[str]",
    colours: "Sequence[int]",
    least: int,
    arrange: "Callable[[list[int]], list[int]]",
) -> "Generator[Page, str, list[int]]":
    """The pieces in play, in key order. They are picked on 5-8, as 1-4 are not yet theirs."""
    picked: list[int] = []
    while True:
        left = {str(5 + piece): names[piece] for piece in range(4) if piece not in picked}
        seated = " ".join(
            ["%d:%s" % (seat + 1, names[piece][:2]) for seat, piece in enumerate(picked)]
        )
        page = list_page(
            (hinted(seated, "Next?") if picked else question,),
            left,
            "#:Done  *:Back" if picked else "",
        )
        page.keys += "#"
        page.colours = {key: PALETTE[colours[int(key) - 5]][1] for key in left}
        key = yield page
        if key != "#":
            picked = arrange(picked + [int(key) - 5])
        elif len(picked) >= least:
            return picked
        else:
            raise Refused("two_players" if picked else "no_players")


def seats(pieces: "Sequence[int]") -> list[int]:
    return list(pieces) + [NOBODY] * (4 - len(pieces))


def start_page(table: "Table", rows: list[str], keys: str = "") -> Page:
    """The last page of a set-up: its `#` is the one press that erases."""
    warning = "Erases the saved game" if table.journal.game != NO_GAME else "Erases what is stored"
    erases = table.journal.game != NO_GAME or table.problem
    return Page(
        rows + [""] * (3 - len(rows)) + [warning if erases else ""], "#:Start  *:Back", keys + "#"
    )


def _setup(game: int) -> "Setup":
    module: Setup = games.load(game, ".setup")
    return module


def _device(table: "Table") -> "Flow":
    from scorelight.screens.about import about
    from scorelight.screens.options import options

    return Go((options, about)[(yield from choose((), ("Sound and lights", "About, self-test")))])
