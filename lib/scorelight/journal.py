"""The saved game: records that are only ever added, each to a blank slot.

docs/architecture.md gives the format.
"""

from array import array

from rules.entry import Refused, pack_fields, unpack_fields
from scorelight import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.storage import Storage

FORMAT = 1
SLOTS = 1024
PLAY_LIMIT = 900  # entries in play
FINAL_LIMIT = 1012  # with final scoring; a tidied journal still has slots for undo

NO_GAME = -1
_MAGIC = b"SL"
_FIRST_SLOT = 2  # after the header, and the slot that is zeroed before an erase

# A record's lowest bit is 0 for an entry, and 1 for one of the journal's own notes.
_START, _SEEK, _SKIP, _PREFERENCE = range(4)
_NOTE = (range(4), range(8), range(1 << 21))  # which note, its key, its value


class JournalFull(Exception):
    """There is no blank slot left: tidy up first."""


def _note(kind: int, value: int, key: int = 0) -> int:
    return pack_fields(_NOTE, (kind, key, value)) << 1 | 1


class Journal:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.entries = array("I", bytearray(4 * FINAL_LIMIT))
        self._clear()
        self.problem = self._load(storage.read())
        if self.problem:
            self._clear()

    def _clear(self) -> None:
        self.game = NO_GAME
        self.setup = 0
        self.length = 0  # entries in force
        self.top = 0  # with those that can be redone
        self.used = 0  # slots
        self.preferences: dict[int, int] = {}
        self._saved_length = 0  # more than `length` if the rules refused a saved entry
        self._torn = 0  # bad slots since the last good one

    def add(self, entry: int) -> None:
        self._append(entry << 1)

    def seek(self, length: int) -> None:
        """Undo and redo: the game is now its first `length` entries."""
        self._append(_note(_SEEK, length))

    def prefer(self, key: int, value: int) -> None:
        if not self.used:
            # Data that is not ours stays until someone starts a game, and the choice waits too.
            self.preferences[key] = value
            if not self.problem:
                self.rewrite()
        else:
            self._append(_note(_PREFERENCE, value, key))

    def start(self, game: int, setup: int) -> None:
        self.rewrite((game, setup, 0, 0))

    def rewrite(self, contents: "tuple[int, int, int, int] | None" = None) -> None:
        """Erases, and writes what still counts. The header goes last, to vouch for the rest."""
        game, setup, length, top = contents or (self.game, self.setup, self.length, self.top)
        body = bytearray()
        for key in sorted(self.preferences):
            body += records.encode(_note(_PREFERENCE, self.preferences[key], key))
        if game != NO_GAME:
            body += records.encode(_note(_START, setup, game))
        for index in range(top):
            body += records.encode(self.entries[index] << 1)
        if length < top:
            body += records.encode(_note(_SEEK, length))
        storage = self._storage
        if self.used:
            self.used = SLOTS  # should this fail, the next write asks to try again
        if not storage.is_blank() and not storage.erase(records.SIZE, bytes(records.SIZE)):
            raise Refused("not_saved")
        header = _MAGIC + bytes((FORMAT, 0xFF - FORMAT))
        if not (storage.program(_FIRST_SLOT * records.SIZE, body) and storage.program(0, header)):
            raise Refused("not_saved")
        self.game, self.setup, self.length, self.top = game, setup, length, top
        self.used = _FIRST_SLOT + len(body) // records.SIZE
        self._saved_length = length
        self._torn = 0
        self.problem = ""

    def _append(self, data: int) -> None:
        batch = [data]
        if self.length != self._saved_length:
            batch.insert(0, _note(_SEEK, self.length))
        if self._torn:
            batch.insert(0, _note(_SKIP, self._torn))
        if self.used + len(batch) > SLOTS:
            raise JournalFull
        for each in batch:
            start = self.used * records.SIZE
            if not self._storage.program(start, records.encode(each)):
                if not self._storage.is_blank(start, records.SIZE):
                    self.used += 1
                    self._torn += 1
                raise Refused("not_saved")
            self.used += 1
            self._follow(each)

    def _load(self, image: bytearray) -> str:
        """Reads the game, or says why there is none."""
        if image[:2] != _MAGIC or image[2] + image[3] != 0xFF:
            return "" if self._storage.is_blank() else "foreign"
        if image[2] != FORMAT:
            return "newer"
        if records.decode(image, records.SIZE) != records.BLANK:
            return "erased"
        end = len(image)
        for start in range(_FIRST_SLOT * records.SIZE, end, records.SIZE):
            data = records.decode(image, start)
            if data >= 0:
                if not self._follow(data):
                    return "damaged"
            elif data == records.TORN:
                self._torn += 1
            else:
                end = start
                break
        self.used = end // records.SIZE
        return "" if self._storage.is_blank(end, len(image) - end) else "damaged"

    def _follow(self, data: int) -> bool:
        """Takes one good record into account. False if it cannot come here."""
        if not data & 1:
            if self._torn or self.game == NO_GAME or self.length == FINAL_LIMIT:
                return False
            self.entries[self.length] = data >> 1
            self.length = self.top = self._saved_length = self.length + 1
            return True
        kind, key, value = unpack_fields(_NOTE, data >> 1)
        if kind == _SKIP and value == self._torn:
            self._torn = 0
        elif self._torn:
            return False
        elif kind == _SEEK and value <= self.top:
            self.length = self._saved_length = value
        elif kind == _PREFERENCE:
            self.preferences[key] = value
        elif kind == _START and self.game == NO_GAME:
            self.game, self.setup = key, value
        else:
            return False
        return True
