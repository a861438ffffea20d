"""What people choose on the device. The journal keeps each choice under its key."""

from rules.entry import pack_fields, unpack_fields
from scorelight import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Package
    from scorelight.journal import Journal

SOUND, BRIGHTNESS, COLOUR_BLIND, _FIRST_GAME = range(4)  # each game has a key for its colours

PALETTE = (  # saves hold a colour's place in this list
    ("White", 0xC0C0C0),
    ("Orange", 0xFF4800),
    ("Green", 0x00FF00),
    ("Purple", 0x9000FF),
    ("Cyan", 0x00D0D0),
    ("Brown", 0x602808),
    ("Red", 0xFF0000),
    ("Blue", 0x0020FF),
    ("Yellow", 0xFFD000),
)
WHITE, ORANGE, GREEN, PURPLE, CYAN, BROWN = range(6)  # those of the games' own pieces
_FOUR_COLOURS = (range(len(PALETTE)),) * 4


def piece_colours(journal: "Journal", game: int) -> list[int]:
    """By piece, not by seat."""
    saved = journal.preferences.get(_FIRST_GAME + game)
    if saved is None or saved >= len(PALETTE) ** 4:
        package: Package = games.load(game)
        return list(package.COLOURS)
    return unpack_fields(_FOUR_COLOURS, saved)


def recolour(journal: "Journal", piece: int, colour: int) -> None:
    """If another piece has that colour, the two swap."""
    colours = piece_colours(journal, journal.game)
    if colour in colours:
        colours[colours.index(colour)] = colours[piece]
    colours[piece] = colour
    journal.prefer(_FIRST_GAME + journal.game, pack_fields(_FOUR_COLOURS, colours))
