"""SETI's final scoring: which counts matter to each player, and what they are worth."""

from rules.result import Result
from rules.seti import printed
from rules.seti.aliens import EXERTIANS, GLYPHIDS
from rules.seti.gold import LATER, TILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.seti.state import SetiState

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


def limits(what: int) -> tuple[int, int]:
    """The most that a count can be, and the most that is likely."""
    name = COUNTS[what]
    if name in ("probe", "telescope", "computer", "techs"):
        most = printed.TECHS_OF_A_TYPE * (3 if name == "techs" else 1)
        return most, most
    if name.endswith("points"):
        return 999, 60
    return 99, 30 if name in ("danger", "glyphs") else 15


def needed(game: "SetiState", seat: int) -> list[int]:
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


def glyph_points(tokens: list[int]) -> int:
    """Each set takes one token of every kind that is left."""
    sizes = [len([held for held in tokens if held > taken]) for taken in range(max(tokens))]
    return sum([printed.GLYPH_SETS[size - 1] for size in sizes])


def result(game: "SetiState") -> Result:
    seats = range(game.players)
    all_sources = [sources(game, seat) for seat in seats]
    if EXERTIANS in game.aliens.species and game.over:
        dangers = [count(game, seat, "danger") for seat in seats]
        for seat in seats:
            if 0 < dangers[seat] == max(dangers):
                total = sum([points for _, points in all_sources[seat]])
                all_sources[seat].append(("danger", -(total // printed.DANGER_DIVISOR)))
    outcome = Result(all_sources)
    outcome.rank([(outcome.totals[seat], int(seat == game.rival)) for seat in seats])
    return outcome


def count(game: "SetiState", seat: int, name: str) -> int:
    """0 until it has been given."""
    return game.counted(seat, COUNTS.index(name)) or 0


def tile_score(game: "SetiState", seat: int, tile: int) -> tuple[int, int]:
    """(times scored, value). An unmarked tile has its lowest value, for Solvay Conference."""
    times_scored, names = SIDES[tile][game.gold.sides[tile]]
    value = game.gold.value(tile, game.gold.places[tile][seat] or LATER)
    return times_scored([count(game, seat, name) for name in names]), value


def solvay_score(game: "SetiState", seat: int) -> tuple[int, int]:
    """That of the best tile which the seat has not marked."""
    scores = [tile_score(game, seat, tile) for tile in game.gold.open_to(seat)]
    return max(scores + [(0, 0)], key=lambda each: each[0] * each[1])


def sources(game: "SetiState", seat: int) -> list[tuple[str, int]]:
    """All of a seat's points before danger."""
    found = [("track", game.scores[seat])]
    if not game.over:
        return found
    if seat == game.rival:
        found.append(("objectives", printed.RIVAL_OBJECTIVE * count(game, seat, "objectives")))
    else:
        found.append(("cards", count(game, seat, "card_points")))
        for tile in TILES:
            if game.gold.places[tile][seat]:
                times, value = tile_score(game, seat, tile)
                found.append((TILE_NAMES[tile], times * value))
        if seat == game.solvay:
            times, value = solvay_score(game, seat)
            found.append(("solvay", times * value))
    if EXERTIANS in game.aliens.species:
        found.append(("exertians", count(game, seat, "exertian_points")))
    if GLYPHIDS in game.aliens.species:
        if seat == game.rival:
            points = printed.RIVAL_GLYPH * count(game, seat, "glyphs")
        else:
            points = glyph_points([count(game, seat, name) for name in GLYPH_KINDS])
        found.append(("glyphs", points))
    return found
