"""The game on the table, as screens see it: its state, its players, and the ways to change it."""

from rules.entry import Refused, pack, pack_fields, unpack_fields
from rules.replay import Replay
from scorelight import games
from scorelight.journal import FINAL_LIMIT, NO_GAME, PLAY_LIMIT
from scorelight.modules import Modules
from scorelight.preferences import PALETTE, piece_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rules.game import Question
    from scorelight.contract import Play, Scores
    from scorelight.journal import Journal


class Table:
    state: "Any"  # the game's own class, which its screens know
    scores: "Scores"
    play: "Play"
    board: str
    strip_length: int
    default_percent: int  # of brightness

    def __init__(self, journal: "Journal") -> None:
        self.journal = journal
        self.modules = Modules()
        self.game = NO_GAME
        self.must_restart = False
        self.changes = 0  # counts them, so that the main loop sees when to redraw the lights
        self.last: tuple[str, list[int]] = ("", [])  # the latest entry in force
        self.question: Question | None = None  # what the rules want to know now
        self.undid = self.redid = self.paused = False
        self.remark = ""  # stands in for the footer until the next press
        self.problem = journal.problem
        if journal.game != NO_GAME:
            self._open()

    def get_ready(self) -> None:
        """Loads what playing takes, which can wait until the scores are showing."""
        if self.game != NO_GAME:
            self.play = games.load(self.game, ".play")
        self.modules.keep()

    def start(self, game: int, ranges: "Sequence[range]", setup: "Sequence[int]") -> None:
        """Imports none of a different game's rules: both games at once may not fit."""
        first = self.game == NO_GAME
        self.modules.release(spare=lambda module: first and games.is_for_playing(game, module))
        self.journal.start(game, pack_fields(ranges, setup))
        if first:
            self._open()
            self.get_ready()
        elif self.game == game:
            self._open()
        else:  # only a restart gives back all of the other game's memory
            self.must_restart = True

    def enter(self, name: str, *fields: int) -> None:
        """The rules accept or refuse; then the journal has it before anything is shown."""
        state, journal = self.state, self.journal
        if state.length >= PLAY_LIMIT:
            closing = state.over or name == "end_game" or (self.question and name != "gain")
            if not closing or state.length >= FINAL_LIMIT:
                raise Refused("final_limit" if closing else "play_limit")
        entry = pack(state.ENTRIES, name, fields)
        state.apply(entry, journal.entries)
        try:
            journal.add(entry)
        except Exception:
            self.replay.seek(journal.length)
            raise
        self._changed((name, list(fields)))

    def undo(self) -> None:
        if not self.journal.length:
            raise Refused("no_undo")
        self._seek(self.journal.length - 1)
        self.undid = True

    def redo(self) -> None:
        if self.journal.length == self.journal.top:
            raise Refused("no_redo")
        self._seek(self.journal.length + 1)
        self.redid = True

    def asked(self) -> "Question":
        assert self.question
        return self.question

    def finished(self) -> bool:
        return self.question is not None and self.question[0] == "result"

    def entry(self, index: int) -> tuple[str, list[int]]:
        read: tuple[str, list[int]] = self.state.read(self.journal.entries[index])
        return read

    def dress(self) -> None:
        """Gives the players their colours and names."""
        chosen = piece_colours(self.journal, self.game)
        self.palette = [chosen[piece] for piece in self.state.pieces]
        self.keys = "1234"[: self.state.players]
        self.colours = [PALETTE[colour][1] for colour in self.palette]
        self.key_colours = dict(zip(self.keys, self.colours))
        self.names, self.short_names = self.scores.names(self)
        self.changes += 1

    def _open(self) -> None:
        journal = self.journal
        if journal.game >= len(games.GAMES):
            self.problem = "newer"
            return
        self.scores = games.load(journal.game, ".scores")
        rules = self.scores.RULES
        try:
            self.replay = Replay(rules, unpack_fields(rules.SETUP, journal.setup), journal.entries)
        except Refused:
            self.problem = "damaged"
            return
        self.game = journal.game
        self.state = self.replay.state
        self.dress()
        self.replay.seek(journal.length)
        self.problem = "refused" if self.state.length < journal.length else ""
        if self.problem:
            journal.length = journal.top = self.state.length
        self._changed(None)

    def _seek(self, length: int) -> None:
        journal = self.journal
        self.replay.seek(length)
        try:
            if self.state.length != length:
                raise Refused("no_redo")
            journal.seek(length)
        except Exception:
            self.replay.seek(journal.length)
            raise
        self._changed(None)

    def _changed(self, last: "tuple[str, list[int]] | None") -> None:
        length = self.state.length
        self.last = last or (self.entry(length - 1) if length else ("", []))
        self.question = self.state.question()
        self.undid = self.redid = False
        self.paused = self.scores.waits(self)
        self.changes += 1
