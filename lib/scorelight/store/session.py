"""The game in play. With every change the rules accept it, the journal has it, then it shows."""

from micropython import const
from rules.entry import Refused
from rules.replay import Replay
from scorelight.store.journal import GAME_SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rules.game import Game
    from scorelight.store.journal import Journal

_MOST_IN_PLAY = const(900)


class Session:
    def __init__(self, journal: "Journal", new_game: "Callable[[], Game]") -> None:
        self.journal = journal
        self.replay = Replay(new_game)
        self.state = self.replay.state
        self.can_tidy = True  # if not, the journal's free slots are all the room there is
        self.changes = 0  # counts them, so that whoever shows the game sees when to look again
        self.replay.start(journal.length)
        if self.state.length < journal.length:
            journal.problem = "refused"
            journal.length = journal.top = self.state.length
        self.question = self.state.asks()
        self.measure()

    def measure(self) -> None:
        """Works out the limits, which depend on the size of the set-up."""
        self.final_limit = GAME_SLOTS - 2 - self.journal.text_slots()
        self.play_limit = min(_MOST_IN_PLAY, self.final_limit - self.state.closing_entries)

    def finished(self) -> bool:
        return self.question is not None and self.question[0] == "result"

    def enter(self, *entries: int) -> None:
        """One step: all of these or none, and one undo."""
        self._add(entries, self.state.length)

    def retype(self, start: int, entries: "Sequence[int]") -> None:
        """Puts these in place of all since `start`, as a number is typed and rubbed out."""
        state = self.state
        same = 0
        while same < len(entries) and start + same < state.length:
            if state.entries[start + same] != entries[same]:
                break
            same += 1
        if same < len(entries) or start + same < state.length:
            self._add(entries[same:], start + same)

    def step_start(self, end: int) -> int:
        """Where the step that ends at that length began."""
        start = end - 1
        while start and (start - 1 in self.journal.joined or self.state.continues(start)):
            start -= 1
        return start

    def undo(self) -> None:
        if not self.state.length:
            raise Refused("no_undo")
        self._seek(self.step_start(self.state.length))

    def redo(self) -> None:
        journal = self.journal
        end = journal.length + 1
        if end > journal.top:
            raise Refused("no_redo")
        while end < journal.top and (end - 1 in journal.joined or self.state.continues(end)):
            end += 1
        self._seek(end)

    def _add(self, entries: "Sequence[int]", keep: int) -> None:
        state, journal = self.state, self.journal
        end = keep + len(entries)
        if end > self.play_limit or not self.can_tidy:
            self._check_room(entries, end)
        displaced = journal.entries[keep:end]
        try:
            if keep < state.length:
                self.replay.seek(keep)
            for place in range(len(entries)):
                journal.entries[keep + place] = entries[place]
            state.advance(end)
            if len(entries) > 1:
                for score in state.scores:
                    state.check_score(score)
            journal.add(entries, keep)
        except Refused:
            journal.entries[keep:end] = displaced
            if state.length != keep or keep != journal.length:
                self.replay.seek(keep, True)
                self.replay.seek(journal.length)
            raise
        self._changed()

    def _check_room(self, entries: "Sequence[int]", end: int) -> None:
        """Past the limit, only what leads to the result is taken."""
        state = self.state
        if not entries:
            return
        if end > self.final_limit:
            raise Refused("final_limit")
        name = state.kind(entries[0]).name
        closing = state.over or name == "end_game" or (self.question and name != "gain")
        if not closing and (end > self.play_limit or self._is_cramped()):
            raise Refused("play_limit")

    def _is_cramped(self) -> bool:
        return not self.can_tidy and self.journal.free() <= self.state.closing_entries

    def _seek(self, length: int) -> None:
        journal = self.journal
        if self._is_cramped() and not self.state.over:
            raise Refused("play_limit")
        self.replay.seek(length)
        try:
            if self.state.length != length:
                raise Refused("no_redo")
            journal.seek(length)
        except Refused:
            self.replay.seek(journal.length)
            raise
        self._changed()

    def _changed(self) -> None:
        self.question = self.state.asks()
        self.changes += 1
