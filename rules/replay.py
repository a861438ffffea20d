"""State as the replay of entries, with checkpoints so that undo seldom replays a whole game."""

from rules.entry import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Game

_FAR = 24  # entries between the state and its older checkpoint


class Replay:
    def __init__(
        self, rules: "type[Game]", setup: "Sequence[int]", entries: "Sequence[int]"
    ) -> None:
        self.state = rules(setup)
        self._entries = entries
        self._near = rules(setup)  # one entry behind, for the latest undo
        self._far = rules(setup)
        for checkpoint in (self._near, self._far):
            checkpoint.copy_from(self.state)  # so that they share all that never changes

    def seek(self, length: int) -> None:
        """Makes the state that of the first `length` entries, or of all before one refused."""
        far, near, state = self._far, self._near, self.state
        if far.length > length:
            far.copy_from(type(far)(far.setup))
        try:
            self._advance(far, length - _FAR)
        except Refused:
            self.seek(far.length)
            return
        if not far.length <= near.length <= length:
            near.copy_from(far)
        if not near.length <= state.length <= length:
            state.copy_from(near)
        try:
            self._advance(state, length)
        except Refused:
            return

    def catch_up(self) -> None:
        """Moves the checkpoints along. Any time will do, so the device does it when idle."""
        if self._near.length >= self.state.length:
            self._near.copy_from(self._far)
        self._advance(self._near, self.state.length - 1)
        self._advance(self._far, self.state.length - _FAR)

    def scores_over_time(self, samples: int) -> list[list[int]]:
        """The scores at evenly spaced entries, from the start to now."""
        state = type(self.state)(self.state.setup)
        scores = []
        for sample in range(samples):
            self._advance(state, self.state.length * sample // (samples - 1))
            scores.append(state.scores.copy())
        return scores

    def _advance(self, state: "Game", length: int) -> None:
        entries = self._entries
        while state.length < length:
            state.apply(entries[state.length], entries)
