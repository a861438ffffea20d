"""What the archive's pages need to know of the game on the table, so that it can be put aside."""

from scorelight.store.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.game import Game


class Outline:
    identity = title = players = ""
    names: "list[str] | tuple[()]" = ()
    play: Play | None = None  # if the game is finished

    def __init__(self, game: "Game | None") -> None:
        self.scores: dict[int, int] = {}  # by seat: the totals, once there is a result
        if not game:
            return
        self.identity, self.title = game.setup.identity.hex(), game.title
        self.names = game.setup.names
        seats = game.seats()
        self.scores = {at: game.state.scores[at] for at in seats}
        self.players = ", ".join(["%s %d" % (game.names[at], self.scores[at]) for at in seats])
        if game.session.finished():
            outcome = game.state.result()
            self.scores = {at: outcome.totals[at] for at in seats}
            scores = [
                (game.names[at], int(bool(self.names[at])), outcome.totals[at], outcome.places[at])
                for at in seats
            ]
            self.play = Play(self.identity, game.title, game.bgg_id, game.lowest_wins, scores)
