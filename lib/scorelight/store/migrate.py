"""Reads a save of format 1 into today's entries. Nothing is written here.

Release 1.0.0 assumed some things that are now asked. Those answers are put in, as part of the
step that raises the question, so that the game comes out as it was.
"""

from binascii import crc32

from rules.entry import NOBODY, Refused, unpack
from scorelight.store import records
from scorelight.store.journal import BODY, BRIGHTNESS, COLOUR_BLIND, GAME_SLOTS, PIECES, SOUND
from scorelight.store.setup import IDENTITY_SIZE, MARINE, SETI, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from rules.game import Game
    from scorelight.store.journal import Journal

_START, _SEEK, _SKIP, _PREFERENCE = range(4)
_NOTE = (range(4), range(8), range(1 << 21))
_PREFERENCES = (SOUND, BRIGHTNESS, COLOUR_BLIND, PIECES + SETI, PIECES + MARINE)
_COLOURS = ((0, 1, 2, 3), (3, 1, 4, 5))  # of each game's pieces, unless others were chosen

_SEAT, _ANYONE, _YES, _POINTS = range(4), range(-1, 4), range(2), range(1000)
_SPACE, _KIND, _COUNT = range(6), range(1, 5), range(1, 100)
_TILE = (range(8),) + (range(5),) * 4
_SETUPS = ((_ANYONE,) * 4 + (_YES,) * 4 + (_ANYONE, _YES, _ANYONE), (_ANYONE,) * 5)
_SHARED = (("gain", _SEAT, range(-999, 1000)), ("strike", range(1024)), ("end_game",))
_KINDS = (  # in format 1's order, under today's names
    _SHARED + (
        ("end_turn",), ("turn_of", _ANYONE), ("pass_turn", _SEAT), ("trace", _SEAT, _SPACE),
        ("mark_gold", _SEAT, range(4)), ("move_neutral", _SPACE), ("name_species", _YES, range(5)),
        ("acknowledge", _SEAT, _KIND), ("take_reward", _SEAT, _YES), ("send_message", _SEAT),
        ("remind", _SEAT, range(4)), ("push_reminder",), ("set_reminder", _SEAT, _POINTS),
        ("set_round", range(1, 6)), ("set_space", _SPACE, _YES), ("set_markers", _YES, range(3)),
        ("set_gold", _SEAT, range(4), range(4)), ("set_milestone", _SEAT, _KIND, _POINTS),
        ("drop_message", _SEAT, range(1024)), ("confirm_marks",), ("give_solvay", _ANYONE),
        ("count", _SEAT, range(32), _POINTS),
    ),
    _SHARED + (
        ("evolve",) + _TILE, ("deal", _YES, _YES), ("take_asteroid", _YES),
        ("bonus", _SEAT, _COUNT, _POINTS), ("retrieve", _SEAT, _YES),
        ("dominate", _SEAT, range(6), range(1, 10), _COUNT), ("start_event", range(1, 4)),
        ("end_event", range(1, 4)), ("survive", _SEAT, _COUNT, _POINTS), ("page", range(16)),
        ("go_to_terrain", range(9)), ("final_tile",) + _TILE,
        ("set_pawn", _ANYONE, range(6), _POINTS), ("confirm_pawns",),
        ("set_elements", _SEAT) + (_YES,) * 6, ("set_carnivore", _ANYONE),
    ),
)  # fmt: skip
_ROOM = GAME_SLOTS - 24  # for entries, leaving some for the set-up and for playing on


def migrate(journal: "Journal") -> "Iterator[None]":
    """Fills the journal, in memory and in short steps. Its problem is then "older" or "damaged"."""
    image = journal.storage.read()
    identity = crc32(image).to_bytes(
        IDENTITY_SIZE, "little"
    )  # the same if a cut makes this run again
    old = _OldSave(image)
    del image
    if not old.whole:
        journal.problem = "damaged"
    for key, value in old.preferences.items():
        if key < len(_PREFERENCES):
            journal.numbers[_PREFERENCES[key]] = value
    if old.game not in (SETI, MARINE):
        return
    for excess in (0, 1):
        yield
        old.fold_gains(excess and journal.top - _ROOM + 1)
        translator = (_Marine if old.game == MARINE else _Seti)(journal, old)
        yield from translator.run()
        if journal.top <= _ROOM:
            break
    translator.setup.identity = identity
    journal.texts = translator.setup.texts()


class _OldSave:
    def __init__(self, image: bytearray) -> None:
        self.game, self.values = NOBODY, [0]
        self.preferences: dict[int, int] = {}
        self.entries: list[int] = []  # NOBODY for one that was folded into another
        self.length = 0
        self.whole = self._read(image)

    def _read(self, image: bytearray) -> bool:
        torn = 0
        for start in range(BODY, len(image), records.SIZE):
            data = records.decode(image, start)
            if data == records.BLANK:
                return min(image[start:]) == 0xFF
            kind, key, value = unpack(_NOTE, data >> 1) if data > 0 and data & 1 else (-1, 0, 0)
            if data == records.TORN:
                torn += 1
            elif kind == _SKIP and value == torn:
                torn = 0
            elif torn:
                return False
            elif kind < 0:
                self.entries[self.length :] = [data >> 1]
                self.length += 1
            elif kind == _SEEK and value <= len(self.entries):
                self.length = value
            elif kind == _PREFERENCE:
                self.preferences[key] = value
            elif kind == _START and key < len(_SETUPS):
                self.game, self.values = key, unpack(_SETUPS[key], value)
            else:
                return False
        return True

    def read(self, index: int) -> tuple[str, list[int]]:
        entry, kinds = self.entries[index], _KINDS[self.game]
        if entry % 32 >= len(kinds):
            raise Refused("out_of_range")
        name, *ranges = kinds[entry % 32]
        return str(name), unpack(ranges, entry // 32)

    def fold_gains(self, count: int) -> None:
        """Makes room in a save that is too long: a player's oldest gains in a run become one."""
        entries = self.entries
        struck = [entry // 32 for entry in entries if entry % 32 == 1]
        run: dict[int, int] = {}
        for index in range(self.length if count > 0 else 0):
            name, fields = self.read(index)
            if name != "gain" or fields[1] < 0 or index in struck:
                run = {}
            elif fields[0] in run and count:
                entries[run[fields[0]]] += fields[1] * len(_SEAT) * 32
                entries[index] = NOBODY
                count -= 1
            else:
                run[fields[0]] = index


class _Translator:
    state: "Game"
    setup: Setup

    def __init__(self, journal: "Journal", old: _OldSave) -> None:
        self.journal = journal
        self.old = old
        self.pieces = [piece for piece in old.values[:4] if piece != NOBODY]
        chosen = old.preferences.get(3 + old.game)
        colours = _COLOURS[old.game] if chosen is None else unpack((range(9),) * 4, chosen)
        self.colours = [colours[piece] for piece in self.pieces]
        self.moved: dict[int, int] = {}  # where each entry that is struck later now stands
        self.bookmark = 0

    def run(self) -> "Iterator[None]":
        journal, old, state = self.journal, self.old, self.state
        self.kinds = {kind.name: kind for kind in state.KINDS.by_number.values()}
        struck = [entry // 32 for entry in old.entries if entry % 32 == 1]
        journal.joined.clear()
        journal.length = journal.top = 0
        for index, entry in enumerate(old.entries):
            start = state.length
            try:
                if entry != NOBODY:
                    self.translate(*old.read(index))
            except IndexError:  # no room: the caller folds some gains and starts again
                journal.top = state.length + 2 * (len(old.entries) - index)
                return
            except Refused:  # 1.0.0 also went on from just before such an entry
                if index < old.length:
                    journal.problem = "damaged"
                return
            if index in struck:
                self.moved[index] = [
                    at for at in range(start, state.length) if state.can_strike(at)
                ][0]
            journal.joined.update(range(start, state.length - 1))
            journal.top = state.length
            if index < old.length:
                journal.length, journal.bookmark = state.length, self.bookmark
            if index % 16 == 0:
                yield

    def enter(self, name: str, *fields: int) -> None:
        if name == "strike":
            fields = (self.moved.get(fields[0], 1023),)
        self.journal.entries[self.state.length] = self.kinds[name](*fields)
        self.state.advance(self.state.length + 1)

    def translate(self, name: str, fields: "Sequence[int]") -> None:
        raise NotImplementedError


class _Marine(_Translator):
    def __init__(self, journal: "Journal", old: _OldSave) -> None:
        from rules.marine.game import Marine

        super().__init__(journal, old)
        self.setup = Setup(MARINE, old.values[4:] + self.pieces, self.colours)
        self.state = self.game = Marine(self.setup.values, journal.entries)

    def translate(self, name: str, fields: "Sequence[int]") -> None:
        """An event could be waiting only once, and a struck Evolution still asked for its card."""
        game = self.game
        waiting = [event for event, _ in game.pending]
        if name == "page":
            self.bookmark = fields[0]
        elif name == "go_to_terrain":
            self.bookmark = (fields[0] + 1) % 9
            if game.all_tiles_done or fields[0] == 8:
                self.enter("finish_tiles", int(fields[0] == 8))
        elif name == "deal":
            self.enter(name, fields[0] * (1 not in waiting), fields[1] * (2 not in waiting))
        elif name != "start_event" or fields[0] not in waiting:
            if name == "strike" and (0, self.moved.get(fields[0])) in game.pending:
                self.enter("start_event", 0)
            self.enter(name, *fields)
            if name == "evolve" and 0 in waiting:
                self.enter("deal", 0, 0)
            elif name in ("end_event", "end_game") and fields != [2]:
                self.bookmark *= bool(fields == [1] and not game.over)


class _Seti(_Translator):
    def __init__(self, journal: "Journal", old: _OldSave) -> None:
        from rules.seti.game import Seti

        super().__init__(journal, old)
        self.setup = Setup(SETI, [len(self.pieces)] + old.values[4:], self.colours)
        self.state = self.game = Seti(self.setup.values, journal.entries)
        self.turn: int | None = None  # whose turn 1.0.0 took to be ending, once it knew

    def translate(self, name: str, fields: "Sequence[int]") -> None:
        from rules.seti.aliens import EMPTY, GLYPHIDS, UNNAMED
        from rules.seti.milestones import REWARD
        from rules.seti.state import BASE_GAME, SPECIES_ONLY

        game = self.game
        fires_nothing = game.over and not game.ending
        if name in ("end_turn", "pass_turn", "confirm_marks", "give_solvay", "count"):
            self._answer_new_questions(True)
        if name in ("pass_turn", "turn_of"):
            self.turn = fields[0]
        elif name == "end_turn" or (name == "end_game" and not game.ending):
            self.turn = None
        if name == "name_species" and fields[1] == GLYPHIDS and game.expansion == BASE_GAME:
            self.enter("set_expansion", SPECIES_ONLY)
        if name == "name_species" and fields[1] > GLYPHIDS:
            self.enter(name, fields[0], UNNAMED)
        elif name in ("gain", "strike"):
            self.enter(name, *fields)
        elif name != "turn_of":
            self._resolve(name, fields)
        if name == "strike":
            struck, what = game.read(self.moved[fields[0]])
            if struck == "take_reward" and game.track.held(REWARD, what[0]):
                self.enter("set_milestone", what[0], REWARD, 0)
            undiscovered = struck == "trace" and not game.aliens.species[what[1] // 3]
            if undiscovered and game.aliens.spaces[what[1]] != EMPTY:
                self.enter("set_space", what[1], 0)
        self._answer_new_questions(fires_nothing)

    def _resolve(self, name: str, fields: "Sequence[int]") -> None:
        """If today's rules have a marker elsewhere, the entry is still what happened."""
        from rules.seti.printed import CENTAURIAN_POINTS

        try:
            self.enter(name, *fields)
        except Refused:
            if name == "mark_gold":
                self.enter("set_gold", fields[0], fields[1], self.game.gold.best_free(fields[1]))
            elif name == "move_neutral":
                self.enter("set_space", fields[0], 1)
            elif name == "trace":
                self.enter("set_space", fields[1], 0)
                self.enter(name, *fields)
            elif name == "take_reward" and fields[1]:
                self.enter("gain", fields[0], CENTAURIAN_POINTS)

    def _answer_new_questions(self, skip_milestones: bool) -> None:
        from rules.seti.milestones import TOPICS
        from rules.seti.state import NOW
        from rules.seti.turn_end import splits

        game = self.game
        while True:
            topic, seat, _ = game.question() or ("", 0, 0)
            if topic in ("take_off", "move", "undiscover"):
                self.enter("review", 0)
            elif topic in ("when", "split"):
                self.enter("turn_ended_after", NOW if topic == "when" else splits(game)[0])
            elif topic == "whose" and (skip_milestones or self.turn is not None):
                self.enter("turn_of", NOBODY if self.turn is None else self.turn)
            elif topic in TOPICS and skip_milestones:
                self.enter("skip_milestone")
            elif topic == "recount":
                self.enter("recount", 0)
            else:
                if topic in TOPICS and self.turn is None:
                    self.turn = seat
                return
