"""The running game in nvm: records that are only ever added, each to a blank slot.

docs/saving.md gives the format.
"""

from array import array

from micropython import const
from rules.entry import Refused
from scorelight.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from hardware.storage import Storage
    from scorelight.store.records import Pieces

FORMAT = const(2)
SLOTS = const(1024)
GAME_SLOTS = const(1003)  # what a tidied game may take: the rest is for settings and one more step
BODY = const(8)  # bytes before it: the header, and the slot that is zeroed before an erase

# The keys of the device's own numbers. Each game has one for its pieces' colours.
SOUND, BRIGHTNESS, COLOUR_BLIND, PIECES = 8, 9, 10, 11
BONUS_TABLE = 16  # and on, for what Marine's board pays for a count of 7, 8 ...

_MORE = const(1)  # a record counts only with the next one
_TEXT_BYTES = const(1 << 25)  # under this is an entry
_NOTE = const(3 << 24)
_KEY_SHIFT = const(18)
_SEEK = const(0)
_CUT = const(1)
_SKIP = const(2)
_BOOKMARK = const(3)
_FIRST_TEXT = const(48)


def _note(key: int, value: int) -> int:
    return _NOTE | key << _KEY_SHIFT | value


def _text(key: int, text: bytes) -> list[int]:
    """Three bytes to a record, and then a note with their key and number."""
    threes = [int.from_bytes(text[at : at + 3], "little") for at in range(0, len(text), 3)]
    return [_TEXT_BYTES | three for three in threes] + [_note(_FIRST_TEXT + key, len(text))]


def _text_data(texts: dict[int, bytes]) -> "Iterator[int]":
    for key in sorted(texts):
        for value in _text(key, texts[key]):
            yield value << 1


def _packed(data: "Iterable[int]") -> "Pieces":
    pieces, piece = [], []
    for each in data:
        piece.append(records.encode(each))
        if len(piece) == records.PIECE // records.SIZE:
            pieces.append(b"".join(piece))
            piece.clear()
    return pieces + [b"".join(piece)] if piece else pieces


def text_records(texts: dict[int, bytes]) -> "Pieces":
    return _packed(_text_data(texts))


class Journal:
    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.entries = array("I", bytearray(4 * SLOTS))
        self.joined: set[int] = set()  # entries that are one step with the next
        self.length = 0  # entries in force
        self.top = 0  # with those that can be redone
        self.numbers: dict[int, int] = {}  # the device's settings
        self.texts: dict[int, bytes] = {}  # the game's set-up
        self.bookmark = 0  # how far a long prompt had been paged when the power went
        self.used = 0  # slots
        self._loose = 0  # slots since the last whole step: torn, or of a step that was cut
        self._bytes = b""
        self.problem = self._load(storage.read())  # while there is one, nothing is written

    def free(self) -> int:
        return SLOTS - self.used

    def text_slots(self) -> int:
        return sum([(len(text) + 2) // 3 + 1 for text in self.texts.values()])

    def waste(self) -> int:
        """About how many slots a tidy-up would free."""
        return self.used - 3 - self.top - self.text_slots() - len(self.numbers)

    def add(self, entries: "Sequence[int]", keep: int) -> None:
        """One step, after the first `keep` entries. Nothing can be redone after it."""
        cut = keep < self.length or not entries
        self._append([_note(_CUT, keep)] + list(entries) if cut else entries)

    def seek(self, length: int) -> None:
        """Undo and redo: the game is now its first `length` entries."""
        self._append((_note(_SEEK, length),))

    def mark(self, place: int) -> None:
        self._append((_note(_BOOKMARK, place),))

    def set_number(self, key: int, value: int) -> None:
        if self.problem:  # it waits, and is saved with the next game
            self.numbers[key] = value
        else:
            self._append((_note(key, value),))

    def set_texts(self, texts: dict[int, bytes]) -> None:
        changed = [key for key in sorted(texts) if texts[key] != self.texts.get(key, b"")]
        self._append([value for key in changed for value in _text(key, texts[key])])

    def device_records(self) -> "Pieces":
        return _packed([_note(key, self.numbers[key]) << 1 for key in sorted(self.numbers)])

    def game_records(self) -> "Pieces":
        """The game with its undo and redo, and nothing that no longer counts."""
        return _packed(self._game_data())

    def _game_data(self) -> "Iterator[int]":
        yield from _text_data(self.texts)
        for index in range(self.top):
            yield self.entries[index] << 1 | (index in self.joined)
        if self.length < self.top:
            yield _note(_SEEK, self.length) << 1
        if self.bookmark:
            yield _note(_BOOKMARK, self.bookmark) << 1

    def replace(self, body: "Pieces") -> None:
        """Erases, and writes the header last, to vouch for the rest. A restart must follow."""
        storage, start = self.storage, BODY
        self.problem = "replaced"
        saved = storage.is_blank() or self._erase()
        for piece in body:
            saved = saved and storage.program(start, piece)
            start += len(piece)
        if not (saved and storage.program(0, records.header(FORMAT))):
            raise Refused("not_saved")

    def _erase(self) -> bool:
        try:
            blank: bytes | memoryview = self.storage.blank()
        except MemoryError:  # an old heap may have no such piece, but the entries are one
            blank = memoryview(self.entries).cast("B")
            for at in range(len(blank)):
                blank[at] = 0xFF
        return self.storage.erase(records.SIZE, bytes(records.SIZE), blank)

    def _append(self, values: "Sequence[int]") -> None:
        if self.problem:
            raise Refused("read_only")
        if not self.used:
            if not self.storage.program(0, records.header(FORMAT)):
                raise Refused("not_saved")
            self.used = BODY // records.SIZE
        if self.used + len(values) + bool(self._loose) > SLOTS:
            raise Refused("journal_full")
        if self._loose:
            self._write(_note(_SKIP, self._loose) << 1)
            self._loose = 0
        step = [value << 1 | _MORE for value in values]
        if step:
            step[-1] ^= _MORE
        for data in step:
            self._write(data)
        self._loose = 0
        self._follow(step)

    def _write(self, data: int) -> None:
        start = self.used * records.SIZE
        written = self.storage.program(start, records.encode(data))
        if written or not self.storage.is_blank(start, records.SIZE):
            self.used += 1
            self._loose += 1
        if not written:
            raise Refused("not_saved")

    def _load(self, image: bytearray) -> str:
        """Reads as much of the game as is whole, and says what is wrong, if anything."""
        if image[:4] != records.header(image[2]):
            return "" if self.storage.is_blank() else "foreign"
        if image[2] > FORMAT:
            return "newer"
        if records.decode(image, records.SIZE) != records.BLANK:
            return "erased"
        if image[2] < FORMAT:
            return "older"
        if not (self._follow(self._whole_steps(image)) and self.used):
            return "damaged"
        end = self.used * records.SIZE
        return "" if self.storage.is_blank(end, len(image) - end) else "damaged"

    def _whole_steps(self, image: bytearray) -> "Iterator[int]":
        """Their records. Then it notes how many slots are used, unless it has met damage."""
        step: list[int] = []
        loose, end = 0, len(image)
        for start in range(BODY, end, records.SIZE):
            data = records.decode(image, start)
            if not (loose or data & _MORE or data < 0):  # a whole step by itself, as most are
                yield data
            elif data == records.BLANK:
                end = start
                break
            elif data == records.TORN:
                loose += 1
            elif loose and data == _note(_SKIP, loose) << 1:
                step, loose = [], 0
            elif loose > len(step):
                return
            else:
                step.append(data)
                loose += 1
                if not data & _MORE:
                    yield from step
                    step, loose = [], 0
        self.used, self._loose = end // records.SIZE, loose

    def _follow(self, steps: "Iterable[int]") -> bool:
        """Takes the records of whole steps into account. False if one cannot come here."""
        entries, joined, texts = self.entries, self.joined, self.texts
        for data in steps:
            self.bookmark = 0
            value = data >> 1
            if value < _TEXT_BYTES:
                index = self.length
                if index == GAME_SLOTS or not texts:
                    return False
                if data & _MORE:
                    joined.add(index)
                elif index in joined:
                    joined.remove(index)
                entries[index] = value
                self.length = self.top = index + 1
            elif value < _NOTE:
                self._bytes += (value & 0xFFFFFF).to_bytes(3, "little")
            elif not self._follow_note(value >> _KEY_SHIFT & 63, value & (1 << _KEY_SHIFT) - 1):
                return False
        return True

    def _follow_note(self, key: int, value: int) -> bool:
        if key >= _FIRST_TEXT:
            self.texts[key - _FIRST_TEXT], self._bytes = self._bytes[:value], b""
        elif key >= SOUND:
            self.numbers[key] = value
        elif key == _BOOKMARK:
            self.bookmark = value
        elif key <= _CUT and value <= self.top:
            self.length = value
            if key == _CUT:
                self.top = value
                self.joined.discard(value - 1)
        else:
            return False
        return True
