"""What the device asks when a turn is over. Answers are on 5-9, or in a list that those open."""

from rules.entry import NOBODY
from rules.seti import printed, turn_end
from rules.seti.aliens import AMOEBA, ANOMALIES, CENTAURIANS, EXERTIANS, GLYPHIDS, MASCAMITES
from rules.seti.game import Seti
from rules.seti.milestones import MESSAGE, SECOND_EXERTIAN, TOPICS
from rules.seti.state import BASE_GAME, NOW
from scorelight.games.seti.names import SIDES, SPACES, SPECIES
from scorelight.ui.choice import Choice
from scorelight.ui.choice import prompt as new_prompt
from scorelight.ui.page import given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.page import Step


def prompt(game: "SetiBoard", topic: str, seat: int, value: int) -> Choice:
    if topic == "whose":
        return _whose(game)
    if topic in ("when", "split"):
        return _when(game, topic)
    if topic == "species":
        return _species(game, value)
    if topic == "neutral":
        return _neutral(game, seat, value)
    if topic == "gold":
        page = _gold(game, seat, value)
    elif topic == "reward":
        page = _reward(game, seat)
    else:
        page = _card(game, seat, TOPICS.index(topic))
    if game.state.marks_confirmed:  # only points from play reach a milestone
        page.hint("9", "No: end-of-game points", lambda: game.enter(Seti.skip_milestone()))
    return page


def _whose(game: "SetiBoard") -> Choice:
    def then(seat: int) -> "Step":
        return game.enter(Seti.turn_of(seat))

    seats = sorted({milestone[2] for _, milestone in game.state.pending()})
    who = " and ".join([game.names[seat] for seat in seats]) if len(seats) == 2 else "Players"
    page = new_prompt("Whose turn was it?", who + " reached milestones.")
    page.opens = lambda: game.ask_player("Reached in whose turn?", then, "Different turns")
    return page.add("5", "Different turns", given(then, NOBODY)).add(
        "6", "One turn: say whose", page.opens
    )


def _when(game: "SetiBoard", topic: str) -> Choice:
    from scorelight.ui.paged import paged

    def after(index: int) -> "Step":
        return game.enter(Seti.turn_ended_after(index))

    if topic == "when":
        times = turn_end.endings(game.state)[:-1]
        page = new_prompt(
            "When did that turn end?", "The milestones go by the scores at that time."
        )
        page.add("5", "Just now", given(after, NOW))
        title = "The turn ended after"
    else:
        times = turn_end.splits(game.state)
        page = new_prompt("Several turns have ended", "What did the first one reach?")
        title = "The first turn ended after"

    def row(place: int) -> "Sequence[str]":
        return game.describe(times[place]), ""

    def earlier() -> "Step":
        return paged(title, len(times), row, lambda place: after(times[place]))

    if topic == "split":
        page.opens = earlier
    return page.add("6", "Earlier: say when" if topic == "when" else "Say which", earlier)


def _gold(game: "SetiBoard", seat: int, value: int) -> Choice:
    gold = game.state.gold
    page = new_prompt("%s: gold tile for %d" % (game.names[seat], value))
    for tile in gold.open_to(seat):
        worth = "" if seat == gold.rival else "%d each" % gold.value(tile, gold.best_free(tile))
        mark = given(lambda tile: game.enter(Seti.mark_gold(seat, tile)), tile)
        page.add(str(5 + tile), game.tile_name(tile), mark, worth)
    return page


def _neutral(game: "SetiBoard", seat: int, value: int) -> Choice:
    space = game.state.aliens.next_empty()
    text = "Move one from %d to the %s space." % (value, SPACES[space])
    page = new_prompt(game.names[seat] + ": neutral marker", text)
    page.add("5", "Done", lambda: game.enter(Seti.move_neutral(space)))
    return page.add("6", "That space is full", lambda: game.enter(Seti.set_space(space, 1)))


def _species(game: "SetiBoard", side: int) -> Choice:
    known = game.state.aliens.species

    def name(species: int) -> "Step":
        return game.enter(Seti.name_species(side, species))

    def others() -> "Step":
        rest = ["" if each in known else SPECIES[each] for each in range(ANOMALIES, AMOEBA + 1)]
        return Choice(page.title).each(rest, lambda place: name(ANOMALIES + place))

    page = new_prompt(SIDES[side] + " species: which is it?")
    in_base = game.state.expansion == BASE_GAME
    rest = range(ANOMALIES, MASCAMITES + 1) if in_base else range(GLYPHIDS, GLYPHIDS + 1)
    for key, species in zip("56789", [EXERTIANS, CENTAURIANS] + list(rest)):
        if species not in known:
            page.add(key, SPECIES[species], given(name, species))
    return page if in_base else page.add("8", "One of the other five", others)


def _reward(game: "SetiBoard", seat: int) -> Choice:
    page = new_prompt(game.names[seat] + ": Centaurian reward")
    labels = ("The %d points" % printed.CENTAURIAN_POINTS, "Another reward")
    left = [labels[place] * game.state.aliens.reward_is_left(1 - place) for place in (0, 1)]
    return page.each(left, lambda place: game.enter(Seti.take_reward(seat, 1 - place)), 5)


def _card(game: "SetiBoard", seat: int, kind: int) -> Choice:
    if kind == MESSAGE:
        page = new_prompt(game.names[seat] + ": message", "A Centaurian message has arrived.")
    else:
        cost = " for 1 credit." if kind == SECOND_EXERTIAN else "."
        page = new_prompt(game.names[seat] + ": Exertians", "You may play an Exertian card" + cost)
    return page.add("5", "Done", lambda: game.enter(Seti.acknowledge(seat, kind)))
