"""SETI's final scoring: which counts matter to each player, and what they are worth."""

from rules.entry import NOBODY, Refused
from rules.result import Result
from rules.seti import printed
from rules.seti.aliens import EXERTIANS, GLYPHIDS
from rules.seti.gold import LATER, TILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.game import Question
    from rules.seti.game import Seti

# Saved entries hold a count's place in this list, which is also the order of asking.
COUNTS = (
    "card_points",
    "probe", "telescope", "computer", "techs",
    "missions", "end_cards",
    "credit", "energy", "card",
    "purple", "yellow", "blue", "wins", "figures",
    "objectives", "exertian_points",
    "glyph1", "glyph2", "glyph3", "glyph4", "glyph5", "glyph6", "glyph7", "glyphs",
    "danger",
)  # fmt: skip
GLYPH_KINDS = tuple([name for name in COUNTS if name[-1].isdigit()])


def pairs(counts: list[int]) -> int:
    return sum(counts) // 2


SIDES = (  # for each tile and side: how often it scores, from which counts
    ((min, ("probe", "telescope", "computer")), (pairs, ("techs",))),
    ((sum, ("missions",)), (pairs, ("missions", "end_cards"))),
    ((min, ("credit", "energy", "card")), (max, ("credit", "energy"))),
    ((min, ("purple", "yellow", "blue")), (min, ("wins", "figures"))),
)
TILE_NAMES = ("tech", "mission", "income", "other")


def most(what: int) -> int:
    name = COUNTS[what]
    if name in ("probe", "telescope", "computer", "techs"):
        return printed.TECHS_OF_A_TYPE * (3 if name == "techs" else 1)
    return 999 if name.endswith("points") else 99


def check(what: int, number: int) -> None:
    if what >= len(COUNTS) or number > most(what):
        raise Refused("out_of_range")


def needed(game: "Seti", seat: int) -> list[int]:
    """The counts that can change this seat's total."""
    is_rival = seat == game.rival
    names = ["objectives" if is_rival else "card_points"]
    for tile in TILES:
        if not is_rival and (game.gold.places[tile][seat] or seat == game.solvay):
            names += SIDES[tile][game.gold.sides[tile]][1]
    if EXERTIANS in game.aliens.species:
        names += ("exertian_points", "danger")
    if GLYPHIDS in game.aliens.species:
        names += ("glyphs",) if is_rival else GLYPH_KINDS
    return sorted([COUNTS.index(name) for name in names])


def next_question(game: "Seti") -> "Question":
    if not game.marks_confirmed:
        return ("marks", NOBODY, 0)
    if game.solvay is None:
        return ("solvay", NOBODY, 0)
    for seat in range(game.players):
        for what in needed(game, seat):
            if (seat, what) not in game.counts:
                return ("count", seat, what)
    return ("result", NOBODY, 0)


def glyph_points(tokens: list[int]) -> int:
    """Each set takes one token of every kind that is left."""
    sizes = [len([held for held in tokens if held > taken]) for taken in range(max(tokens))]
    return sum([printed.GLYPH_SETS[size - 1] for size in sizes])


def result(game: "Seti") -> Result:
    seats = range(game.players)
    sources = [_sources(game, seat) for seat in seats]
    if EXERTIANS in game.aliens.species:
        dangers = [_count(game, seat, "danger") for seat in seats]
        for seat in seats:
            if 0 < dangers[seat] == max(dangers):
                total = sum([points for _, points in sources[seat]])
                sources[seat].append(("danger", -(total // printed.DANGER_DIVISOR)))
    outcome = Result(sources)
    outcome.rank([(outcome.totals[seat], int(seat == game.rival)) for seat in seats])
    return outcome


def _count(game: "Seti", seat: int, name: str) -> int:
    return game.counts[seat, COUNTS.index(name)]


def _tile_points(game: "Seti", seat: int, tile: int, place: int) -> int:
    times_scored, names = SIDES[tile][game.gold.sides[tile]]
    return game.gold.value(tile, place) * times_scored([_count(game, seat, name) for name in names])


def _sources(game: "Seti", seat: int) -> list[tuple[str, int]]:
    """All of a seat's points before danger."""
    sources = [("track", game.scores[seat])]
    if seat == game.rival:
        sources.append(("objectives", printed.RIVAL_OBJECTIVE * _count(game, seat, "objectives")))
    else:
        sources.append(("cards", _count(game, seat, "card_points")))
        if seat == game.solvay:
            unmarked = [_tile_points(game, seat, tile, LATER) for tile in game.gold.open_to(seat)]
            sources.append(("solvay", max(unmarked + [0])))
        for tile in TILES:
            place = game.gold.places[tile][seat]
            if place:
                sources.append((TILE_NAMES[tile], _tile_points(game, seat, tile, place)))
    if EXERTIANS in game.aliens.species:
        sources.append(("exertians", _count(game, seat, "exertian_points")))
    if GLYPHIDS in game.aliens.species:
        if seat == game.rival:
            points = printed.RIVAL_GLYPH * _count(game, seat, "glyphs")
        else:
            points = glyph_points([_count(game, seat, name) for name in GLYPH_KINDS])
        sources.append(("glyphs", points))
    return sources
