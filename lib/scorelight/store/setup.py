"""What a game begins with, as the journal keeps it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# A game's place in the list of games. Add at the end.
SETI, MARINE, SHEET = range(3)
IDENTITY_SIZE = 6
_GAME, _COLOURS, _NAMES, _SHEET = range(4)


class Setup:
    def __init__(
        self,
        game: int,
        values: "Sequence[int]",
        colours: "Sequence[int]",
        names: "Sequence[str]" = (),
        sheet: bytes = b"",
    ) -> None:
        self.game = game
        self.values = list(values)  # for the game's rules, each from -1 to 254
        self.colours = list(colours)  # by seat, from the palette
        self.names = list(names) + [""] * (len(colours) - len(names))  # "" for none
        self.sheet = sheet  # the score sheet, in its compact form
        self.identity = bytes(IDENTITY_SIZE)  # random: tells this game from all others, anywhere

    def texts(self) -> dict[int, bytes]:
        return {
            _GAME: bytes([self.game] + [value + 1 for value in self.values]) + self.identity,
            _COLOURS: bytes(self.colours),
            _NAMES: "\t".join(self.names).rstrip("\t").encode(),
            _SHEET: self.sheet,
        }


def read_setup(texts: dict[int, bytes]) -> Setup | None:
    if _GAME not in texts or _COLOURS not in texts:
        return None
    game = texts[_GAME]
    values = [value - 1 for value in game[1:-IDENTITY_SIZE]]
    names = texts.get(_NAMES, b"").decode().split("\t")
    setup = Setup(game[0], values, texts[_COLOURS], names, texts.get(_SHEET, b""))
    setup.identity = game[-IDENTITY_SIZE:]
    return setup
