"""The list of games. Only the one on the table is ever imported."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Playing, SettingUp

# (title, folder). Saves hold a game's place in this list: add at the end.
GAMES = (
    ("SETI", "seti"),
    ("Marine", "marine"),
)


def playing(game: int) -> "Playing":
    screens: Playing = __import__("scorelight.%s.play" % GAMES[game][1], None, None, ("RULES",))
    return screens


def setting_up(game: int) -> "SettingUp":
    screens: SettingUp = __import__("scorelight.%s.setup" % GAMES[game][1], None, None, ("RULES",))
    return screens
