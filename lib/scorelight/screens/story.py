"""The game's story: who led when, as a bar for each player, and the turning points in words."""

from scorelight.ui.choice import Choice
from scorelight.ui.page import Swap
from scorelight.ui.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.game import Game
    from scorelight.screens.host import Host
    from scorelight.ui.working import Work

_COLUMNS = 64
_STRIDE = 8  # entries in one step


def story(host: "Host", game: "Game") -> Working:
    return Working("Story of the game", _work(host, game))


def _work(host: "Host", game: "Game") -> "Work":
    host.make_room()
    state = game.at_the_start()
    seats, sign = list(game.seats()), -1 if game.lowest_wins else 1
    leaders = bytearray()  # after each entry that scored, a bit for each player in the lead
    best = (0, 0)  # (points, seat) of the largest single gain
    while state.length < game.state.length and not state.over:
        before = state.scores.copy()
        state.advance(state.length + 1)
        if state.scores != before and len(state.scores) == len(before):
            here = [seat for seat in seats if seat < state.players]
            top = max([sign * state.scores[seat] for seat in here] or [0])
            leaders.append(sum([1 << seat for seat in here if sign * state.scores[seat] == top]))
            if state.length - 1 not in game.state.struck:
                best = max([best] + [(state.scores[seat] - before[seat], seat) for seat in here])
        if state.length % _STRIDE == 0:
            yield
    host.make_room()
    outcome = game.state.result()
    words = Choice("Story of the game")
    words.text = _in_words(game, leaders, best, outcome.winners(), outcome.totals)
    words.waits = True
    if not leaders:
        return words
    page = Choice("Who led" if len(seats) < 5 else "")
    page.aside = "start to end"
    page.waits = True
    for seat in seats:
        samples = [leaders[x * len(leaders) // _COLUMNS] >> seat & 1 for x in range(_COLUMNS)]
        page.rows.append(("", game.names[seat], ""))
        page.bars = page.bars + (bytes(samples),)
    if len(seats) < 6:
        return page.hint("#", "In words", lambda: Swap(words))
    return page.accept("#", lambda: Swap(words))


def _in_words(
    game: "Game", leaders: bytearray, best: tuple[int, int], winners: list[int], totals: list[int]
) -> list[str]:
    changes, alone = -1, 0
    for bits in leaders:
        if bits != alone and not bits & bits - 1:
            changes, alone = changes + 1, bits
    lines = ["Changes of lead: %d" % max(changes, 0)] if leaders else []
    if best[0]:
        lines.append("Most at once: %s %+d" % (game.names[best[1]], best[0]))
    if leaders and not leaders[-1] >> winners[0] & 1:
        lines.append(game.names[winners[0]] + " came from behind")
    others = [totals[seat] for seat in game.seats() if seat not in winners]
    if others:
        lines.append("Won by %d" % min([abs(totals[winners[0]] - total) for total in others]))
    return lines
