"""State as the replay of entries, with checkpoints so that undo never replays a whole game."""

from rules.entry import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rules.game import Game

# How far two checkpoints trail the state. One that undo has come too close to is made anew.
_NEAR, _FAR = 6, 64
_FAR_STEP = 32  # it moves seldom, as old entries may need code that has been let go of
_STRIDE = 6  # entries in one step of catching up


class Replay:
    def __init__(self, new_game: "Callable[[], Game]") -> None:
        self._new_game = new_game
        self.state = new_game()
        self._checkpoints = (new_game(), new_game(), new_game())  # far, near and level

    def start(self, length: int) -> None:
        """As `seek`, from the beginning, and takes the checkpoints on the way."""
        for checkpoint, trails in zip(self._checkpoints, (_FAR, _NEAR)):
            if length > trails:
                self.seek(length - trails)
                checkpoint.copy_from(self.state)
        self.seek(length)

    def seek(self, length: int, spoilt: bool = False) -> None:
        """Makes the state that of the first `length` entries, or of all before one refused.

        If `spoilt`, the state as it stands is not to be built on.
        """
        state = self.state
        for checkpoint in self._checkpoints:
            if checkpoint.length > length:
                checkpoint.copy_from(self._best(length))
        if spoilt or state.length > length:
            state.copy_from(self._best(length))
        try:
            state.advance(length)
        except Refused:
            self.seek(state.length, True)

    def catch_up(self) -> bool:
        """Moves the checkpoints a short way along. False if they are where they belong."""
        length, over = self.state.length, self.state.over
        far, near, level = self._checkpoints
        far_goal = (length - _FAR) // _FAR_STEP * _FAR_STEP
        if level.length != length and not over:  # for a number's second digit, which goes back
            level.copy_from(self.state)
        elif over and not near.over:  # so final scoring replays no play, and needs none of its code
            near.copy_from(self.state)
        elif far.length and far.length > length - _FAR // 2:
            far.copy_from(self._new_game())
        elif far.length < far_goal and far.over >= over:
            far.advance(min(far.length + _STRIDE, far_goal))
        elif near.length < far.length or (
            near.length > max(far.length, length - _NEAR // 2) and not over
        ):
            near.copy_from(far)
        elif near.length < length - _NEAR:
            near.advance(min(near.length + _STRIDE, length - _NEAR))
        else:
            return False
        return True

    def _best(self, length: int) -> "Game":
        usable = [each for each in self._checkpoints if each.length <= length]
        return max(usable, key=lambda each: each.length) if usable else self._new_game()
