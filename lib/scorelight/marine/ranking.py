"""Scoring one tile, for Evolution and for final scoring.

1-4 the animals there, most species first    5 the next is level with the last    # done
"""

from rules.marine.printed import TERRAINS as PRIZES
from rules.marine.scoring import tile_payout
from scorelight.marine.words import TERRAINS, short_terrain
from scorelight.page import WIDTH, Page
from scorelight.screens.scores import compact_scores
from scorelight.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from scorelight.table import Table

TIE = "5"


def tile_page(table: "Table", terrain: int, aside: str, line: str, footer: str, keys: str) -> Page:
    prizes = "".join([" %d" % points for points in PRIZES[terrain][1]])
    fits = len(TERRAINS[terrain] + prizes + aside) < WIDTH
    title = spread((TERRAINS[terrain] if fits else short_terrain(terrain)) + prizes, aside)
    scores = compact_scores(table)
    page = Page([title] + scores + [""] * (2 - len(scores)) + [line], footer, keys)
    page.colours = table.key_colours
    return page


def rank_rest(
    table: "Table", terrain: int, aside: str, key: str
) -> "Generator[Page, str, list[int]]":
    """Each animal's rank, given the first key. What they would be paid is shown as it goes."""
    ranks = [0] * 4
    level = False
    while key != "#":
        if key != TIE:
            ranks[int(key) - 1] = max(ranks) + (not level)
        level = key == TIE
        line, before = "", 0
        for seat, points in tile_payout(terrain, ranks):
            joint = "=" if ranks[seat] == before else " " if before else ""
            line, before = "%s%s%s+%d" % (line, joint, table.names[seat][:2], points), ranks[seat]
        left = "".join([each for each in table.keys if not ranks[int(each) - 1]])
        if level:
            key = yield tile_page(table, terrain, aside, line + "=", "Level with whom?", left)
        elif left:
            key = yield tile_page(
                table, terrain, aside, line, "Next, 5:Tie or #:Pay", left + TIE + "#"
            )
        else:
            key = yield tile_page(table, terrain, aside, line, "#:Pay  *:Back", "#")
    return ranks
