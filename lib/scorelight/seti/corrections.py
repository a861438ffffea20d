"""Putting right by hand all that the device tracks in SETI."""

from rules.entry import Refused
from rules.seti import printed
from rules.seti.gold import TILES
from rules.seti.milestones import FIRST_EXERTIAN, MESSAGE, REWARD
from scorelight.page import Go
from scorelight.screens.ask import ask_number, branch, choose, choose_player
from scorelight.seti.turns import choose_space
from scorelight.seti.words import SIDES, SPECIES, tile_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.table import Table


def corrections(table: "Table") -> "Flow":
    choices = {
        "1": ("Round", Go(_round)),
        "2": ("Spaces", Go(_space)),
        "3": ("Gold", Go(gold_mark)),
        "4": ("Neutral", Go(_neutral)),
        "5": ("Species", Go(species)),
        "6": ("Milestone", Go(_milestone)),
    }
    if table.state.counts:
        choices["7"] = ("Tally", Go(table.play.amend))
    return branch(("Correct what?",) if len(choices) < 7 else (), choices)


def gold_mark(table: "Table") -> "Flow":
    gold = table.state.gold
    seat = yield from choose_player(table, ("Whose gold marker?",))
    tile = yield from choose(("On which tile?",), [tile_name(gold.sides, tile) for tile in TILES])
    values = [
        "%s, %d" % (name, gold.value(tile, place + 1))
        for place, name in enumerate(("1st", "2nd", "Later"))
    ]
    title = "%s on %s:" % (table.names[seat], tile_name(gold.sides, tile))
    table.enter(
        "set_gold", seat, tile, ((yield from choose((title,), values + ["Not on"])) + 1) % 4
    )
    return None


def species(table: "Table") -> "Flow":
    known = table.state.aliens.species
    side = yield from choose(
        ("Which species?",), ["%s: %s" % (SIDES[side], SPECIES[known[side]]) for side in (0, 1)]
    )
    choice = yield from choose((), SPECIES[1:] + ("Not discovered",))
    table.enter("name_species", side, (choice + 1) % len(SPECIES))
    return None


def _round(table: "Table") -> "Flow":
    first = printed.FIRST_ROUND[table.state.organizations]
    rows = ("Which round is it?", "Nobody has passed in", "it yet.")
    table.enter("set_round", (yield from ask_number(rows, printed.LAST_ROUND, first)))
    return None


def _space(table: "Table") -> "Flow":
    space = yield from choose_space(table, "Fill or empty which?")
    table.enter("set_space", space, int(not table.state.aliens.spaces[space]))
    return None


def _neutral(table: "Table") -> "Flow":
    markers = zip(printed.NEUTRAL_MILESTONES, table.state.aliens.markers)
    which = yield from choose(("Neutral markers",), ["On %d: %d" % each for each in markers])
    table.enter("set_markers", which, (yield from ask_number(("How many are there?",), 2)))
    return None


def _milestone(table: "Table") -> "Flow":
    labels = (
        "Exertians' first",
        "Exertians' second",
        "Centaurian reward",
        "Add a message",
        "Remove a message",
    )
    kind = FIRST_EXERTIAN + (yield from choose((), labels))
    seat = (yield from choose_player(table, ("Whose?",))) if kind >= REWARD else 0
    if kind > MESSAGE:
        values = [value for value, _, _ in table.state.track.held(MESSAGE, seat)][:6]
        if not values:
            raise Refused("no_message")
        chosen = yield from choose(("Remove which?",), ["At %d" % value for value in values])
        table.enter("drop_message", seat, values[chosen])
        return None
    rows = (
        labels[kind - FIRST_EXERTIAN],
        "at which score?",
        "" if kind == MESSAGE else "0 removes it.",
    )
    table.enter(
        "set_milestone", seat, kind, (yield from ask_number(rows, 999, int(kind == MESSAGE)))
    )
    return None
