"""How the tally asks for each count, what people miscount, and the arithmetic of the answers."""

from rules.seti import printed, tally
from rules.seti.gold import TILES as ALL_TILES
from rules.seti.state import ORGANIZATIONS
from scorelight.games.seti.names import TILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.seti.state import SetiState

_TUCKED = "Tucked cards only, not the printed income."
_TRACES = "Overflow traces count too."
_WORDS = {  # the label, and what to count
    "card_points": ("Card points", "Sum your end-of-game cards, all but Solvay Conference."),
    "probe": ("Probe techs", ""),
    "telescope": ("Telescope techs", ""),
    "computer": ("Computer techs", ""),
    "techs": ("Techs", "Of all three types."),
    "missions": ("Missions", "Completed ones: none of their circles is open."),
    "end_cards": ("End cards", "How many end-of-game cards, even those worth 0."),
    "credit": ("Credit income", _TUCKED),
    "energy": ("Energy income", _TUCKED),
    "card": ("Card income", _TUCKED),
    "purple": ("Purple traces", _TRACES),
    "yellow": ("Yellow traces", _TRACES),
    "blue": ("Blue traces", _TRACES),
    "wins": ("Sector wins", ""),
    "figures": ("Orbiters, landers", "Landers on moons count too."),
    "objectives": ("Objectives", "Left unfinished, those still stacked too."),
    "exertian_points": ("Exertian points", "From the Exertian cards that were played."),
    "glyphs": ("Glyph tokens", "Of all kinds."),
    "danger": ("Danger", "Exertian cards, and 1, 2 or 3 a marker on their board."),
}
_SOURCES = {
    "track": "Track",
    "cards": "End-of-game cards",
    "solvay": "Solvay",
    "objectives": "Objectives",
    "exertians": "Exertian cards",
    "glyphs": "Glyphs",
}


def label(what: int) -> str:
    name = tally.COUNTS[what]
    return _WORDS[name][0] if name in _WORDS else "Glyph kind " + name[-1]


def hint(state: "SetiState", what: int) -> str:
    from rules.seti.aliens import CENTAURIANS, EXERTIANS

    name = tally.COUNTS[what]
    if name not in _WORDS:
        return "Tokens of one of the 7 kinds, in any order."
    if name in tally.COUNTS[1:5] and state.expansion == ORGANIZATIONS:
        return "Helion's switched-off techs count too."
    aliens = [
        word
        for species, word in ((EXERTIANS, "Exertian"), (CENTAURIANS, "Centaurian"))
        if species in state.aliens.species
    ]
    if aliens and name in ("missions", "end_cards"):
        start = "Completed." if name == "missions" else "Even worth 0."
        return "%s Not %s cards." % (start, " or ".join(aliens))
    return _WORDS[name][1]


def product(times: int, value: int) -> str:
    return "%d x %d = %d" % (times, value, times * value)


def worth(state: "SetiState", seat: int, what: int) -> str:
    """What the tile or the step that uses this count scores, as the counts stand."""
    name = tally.COUNTS[what]
    for tile in ALL_TILES:
        names = tally.SIDES[tile][state.gold.sides[tile]][1]
        if name in names:
            if name != names[-1] and state.counted(seat, tally.COUNTS.index(names[-1])) is None:
                return "For " + TILES[tile][state.gold.sides[tile]]
            marked = state.gold.places[tile][seat]
            start = TILES[tile][state.gold.sides[tile]] if marked else "Solvay could:"
            return start + " " + product(*tally.tile_score(state, seat, tile))
    source = "glyphs" if name.startswith("glyph") else name
    for each, points in tally.sources(state, seat):
        if each == source:
            return "%s %s" % (_SOURCES[each], _arithmetic(state, seat, each, points))
    return "The most loses a tenth" if name == "danger" else ""


def working(state: "SetiState", sources: list[tuple[str, int]], seat: int) -> list[tuple[str, str]]:
    rows = []
    total = 0
    for source, points in sources:
        if source in tally.TILE_NAMES:
            tile = tally.TILE_NAMES.index(source)
            rows.append(
                (TILES[tile][state.gold.sides[tile]], product(*tally.tile_score(state, seat, tile)))
            )
        elif source == "danger":
            rows.append(("Danger", "-%d / %d = %d" % (total, printed.DANGER_DIVISOR, points)))
        else:
            rows.append((_SOURCES[source], _arithmetic(state, seat, source, points)))
        total += points
    return rows


def _arithmetic(state: "SetiState", seat: int, source: str, points: int) -> str:
    if source == "solvay":
        return product(*tally.solvay_score(state, seat))
    if source == "objectives":
        return product(tally.count(state, seat, source), printed.RIVAL_OBJECTIVE)
    if source == "glyphs" and seat == state.rival:
        return product(tally.count(state, seat, source), printed.RIVAL_GLYPH)
    return str(points)
