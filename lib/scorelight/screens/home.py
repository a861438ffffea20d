"""The scoreboard, or the prompt in its place, and the keys that work under both.

a player's key: their points    0 menu    * undo    action keys and #: the game's own
"""

from micropython import const
from rules.entry import Refused
from scorelight.ui.page import KEYS, PLAIN_KEY, STAY, Complaint, Go, cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.host import Host
    from scorelight.screens.points import Points
    from scorelight.ui.page import Page, Step

_STILL_MEANT_MS = const(10_000)  # after a number's last digit


class Home:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._prompted = False
        self._stage = ""  # of the pages that were last opened
        self._number: Points | None = None  # the latest, while more keys could belong to it
        # A digit that came soon after one had closed: (that number, it, changes so far, when).
        self._slow: tuple[Points, str, int, int] | None = None

    def page(self, waiting: "Page | None") -> "Page":
        """Questions about numbers come first, then an action that is `waiting`, then the rules'."""
        host = self._host
        if not host.game and host.journal.texts:  # it was put aside for a change that was given up
            host.open_game()
        game = host.game
        if not game:
            from scorelight.screens.new_game import title

            return title(host)
        question = game.session.question
        self._prompted = bool(question or waiting)
        if self._number and not self._number.paused:
            self._number = None
        stage = game.stage()
        if stage != self._stage:
            self._stage = stage
            host.make_room()
        if question and question[0] == "number":
            from scorelight.screens.doubt import ask

            page: Page = ask(game)
        elif waiting:
            page = waiting
        elif not question:
            from scorelight.screens.scoreboard import Scores

            return Scores(game, self._open_player)
        elif question[0] == "result":
            from scorelight.screens.result import winner

            return winner(host, game)
        else:
            page = game.prompt(question)
        if not (page.echo or page.hints):
            page.work = game.fetch_words(page, True)
        return page

    def keys(self) -> dict[str, int]:
        game = self._host.game
        if not game:
            return {}
        keys = {KEYS[seat]: game.colours[seat] for seat in game.seats()}
        keys["0"] = keys["*"] = PLAIN_KEY
        if not self._prompted:
            keys["#"] = PLAIN_KEY
            for key, _, _ in game.actions():
                keys[key] = PLAIN_KEY
        return keys

    def press(self, key: str, now: int) -> "Step":
        game = self._host.game
        if not game:
            raise Complaint("Pick a game first")
        seat = KEYS.index(key)
        if seat in game.seats():
            return self._open_player(seat, now)
        if key == "*":
            return self._undo()
        if key == "0":
            self._host.make_room()
            self._stage = "menu"
            from scorelight.screens.menu import menu

            return menu(self._host, game)
        if key < game.first_action() and key != "#":
            raise Complaint("There is no player " + key)
        if self._prompted:
            raise Complaint("Answer this first")
        if key == "#":
            return game.hash_key()
        for action, _, opens in game.actions():
            if action == key:
                return opens()
        raise Complaint("%s does nothing. %s is the menu" % (cap(key), cap("0")))

    def overhear(self, key: str, now: int) -> "Step":
        """Sees every key first, as a `#` or one more digit may belong to a closed number."""
        if self._slow:
            (slow, digit, changes, since), self._slow = self._slow, None
            answered_a_prompt = slow.game.session.changes != changes
            if key == "#" and not answered_a_prompt and now - since <= _STILL_MEANT_MS:
                slow.slow_digit(digit)
                return Go()
        number = self._number
        if not number or not number.paused:
            return STAY
        self._number = None
        if now - number.typed_at <= _STILL_MEANT_MS:
            if number.digits.size > 1:
                return number.end() if key == "#" else STAY
            if key not in "*#":
                self._slow = (number, key, number.game.session.changes, now)
        return STAY

    def forget(self) -> None:
        self._number = self._slow = None

    def reason(self, refusal: Refused) -> str:
        from scorelight.screens.refusals import reason

        return reason(refusal)

    def _open_player(self, seat: int, now: int) -> "Step":
        from scorelight.screens.points import Points

        assert self._host.game
        self._number = Points(self._host.game, seat, now, self._undo)
        return self._number

    def _undo(self) -> "Step":
        game = self._host.game
        assert game
        end = game.state.length
        self._number = None
        what = end and game.describe_step(end)
        game.session.undo()
        return Go("Undone: %s\n%s Redo" % (what, cap("01")))
