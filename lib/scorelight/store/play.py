"""A finished game as the archive keeps it: one line of JSON."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Score = tuple[str, int, int, int]  # (name, whether it is a person's, total, place)


class Play:
    def __init__(
        self, identity: str, title: str, bgg_id: int, lowest_wins: int, scores: "Sequence[Score]"
    ) -> None:
        self.identity = identity
        self.title = title
        self.bgg_id = bgg_id
        self.lowest_wins = int(lowest_wins)
        self.scores = scores
        self.number = 0  # counts up over the device's life

    def line(self) -> bytes:
        fields = (self.identity, self.title, self.bgg_id, self.lowest_wins, self.scores)
        return json.dumps(fields + (self.number,)).encode()


def read_play(line: bytes) -> Play:
    fields = json.loads(line)
    play = Play(*fields[:-1])
    play.number = fields[-1]
    return play
