"""Sound, brightness and colours. Each choice is remembered."""

from scorelight.journal import NO_GAME
from scorelight.page import BACK, Go, Swap
from scorelight.preferences import BRIGHTNESS, COLOUR_BLIND, PALETTE, SOUND, recolour
from scorelight.screens.ask import DIGITS, choose, choose_player, list_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table

_PERCENTS = (5, 10, 25, 50, 75, 100)


def options(table: "Table") -> "Flow":
    chosen = table.journal.preferences
    labels = [
        "Sound: " + ("on" if chosen.get(SOUND) else "off"),
        "Brightness: %d%%" % chosen.get(BRIGHTNESS, table.default_percent),
        "Colour-blind: " + ("on" if chosen.get(COLOUR_BLIND) else "off"),
    ]
    choice = yield from choose((), labels + (["Players' colours"] if table.game != NO_GAME else []))
    if choice == 1:
        return Go(_brightness)
    if choice == 3:
        return Go(_colours)
    key = SOUND if choice == 0 else COLOUR_BLIND
    table.journal.prefer(key, int(not chosen.get(key)))
    if key == COLOUR_BLIND and chosen[key]:
        table.remark = "Markers wink 1 to 4"
    return Swap(options)


def _brightness(table: "Table") -> "Flow":
    choice = yield from choose(("Brightness",), ["%d%%" % percent for percent in _PERCENTS])
    table.journal.prefer(BRIGHTNESS, _PERCENTS[choice])
    return BACK


def _colours(table: "Table") -> "Flow":
    seat = yield from choose_player(table, ("Whose colour?",))
    page = list_page((), dict(zip(DIGITS[1:], [name for name, _ in PALETTE])))
    page.colours = dict(zip(DIGITS[1:], [colour for _, colour in PALETTE]))
    colour = int((yield page)) - 1
    recolour(table.journal, table.state.pieces[seat], colour)
    table.dress()
    table.remark = "Player %d is %s" % (seat + 1, PALETTE[colour][0])
    return BACK
