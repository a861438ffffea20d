"""What the archive keeps: parked games, past games, people's names, and the game for nvm.

Every change only adds or replaces, by the game's identity. So if the power fails before nvm is
rewritten, the old game simply goes on, and its copy here is passed over.
"""

from micropython import const
from scorelight.store.play import Play, read_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from scorelight.store.archive import Archive
    from scorelight.store.records import Pieces

MOST_PARKED = const(3)
MOST_PAST = const(240)
_ON_A_PAGE = const(16)
_MOST_NAMES = const(60)
_MOST_RECENT = const(12)


class Shelf:
    def __init__(self, archive: "Archive") -> None:
        self._archive = archive
        root = self._root = archive.root
        self.was_written = "order" in root
        self.names: list[str] = root.setdefault("names", [])
        self.recent: list[str] = root.setdefault("recent", [])  # titles, the latest first
        self._parked: list[Any] = root.setdefault("parked", [])  # [identity, title, players]
        self._order: list[int] = root.setdefault("order", [])  # each past game's page, oldest first

    # Unfinished games

    def parked(self, running: str) -> "list[list[str]]":
        """The latest first."""
        return [each for each in self._parked if each[0] != running]

    def park(self, identity: str, title: str, players: str, records: "Pieces") -> None:
        self.unpark(identity)
        self._parked.insert(0, [identity, title, players])
        self._archive.put(identity, records)

    def unpark(self, identity: str) -> None:
        self._parked[:] = self.parked(identity)
        self._archive.put(identity, [])

    def records(self, identity: str) -> "Pieces":
        """Of a parked game, or of the latest finished one."""
        return list(self._archive.page(identity) or self._archive.page("latest"))

    # Finished games

    def count(self) -> int:
        return len(self._order)

    def latest(self) -> str:
        """The identity of the one that can be reopened."""
        identity: str = self._root.get("latest", "")
        return identity

    def has(self, identity: str) -> bool:
        return identity == self.latest() or self._find(identity) is not None

    def is_full_for(self, identity: str) -> bool:
        return self.count() >= MOST_PAST and not self.has(identity)

    def holds(self, identity: str, records: "Pieces") -> bool:
        """Whether the latest finished game is just this."""
        return self.latest() == identity and list(self._archive.page("latest")) == records

    def plays(self, start: int = 0, end: int = MOST_PAST) -> "Iterator[Play]":
        """Oldest first."""
        number, lines = -1, [b""]
        for position in range(start, min(end, self.count())):
            if self._order[position] != number:
                number = self._order[position]
                lines = self._lines(number)
            yield read_play(lines[self._order[:position].count(number)])

    def keep(self, play: Play, records: "Pieces") -> None:
        """A game that is already here keeps its place, with the new result."""
        found = self._find(play.identity)
        if found:
            number, lines, place = found
            play.number = read_play(lines[place]).number
            lines[place] = play.line()
        else:
            number = 0
            while self._order.count(number) >= _ON_A_PAGE:
                number += 1
            play.number = self._root["plays"] = self._root.get("plays", 0) + 1
            lines = self._lines(number) + [play.line()]
            self._order.append(number)
        self._put_lines(number, lines)
        self.unpark(play.identity)
        self._root["latest"] = play.identity
        self._archive.put("latest", records)

    def delete(self, identity: str) -> None:
        found = self._find(identity)
        if found:
            number, lines, place = found
            del lines[place]
            del self._order[[at for at, page in enumerate(self._order) if page == number][place]]
            self._put_lines(number, lines)
        if self.latest() == identity:
            self._root["latest"] = ""
            self._archive.put("latest", [])

    # The rest

    def remember(self, title: str, names: "Sequence[str]") -> None:
        self.recent[:] = _latest_first([title], self.recent, _MOST_RECENT)
        self.names[:] = _latest_first([name for name in names if name], self.names, _MOST_NAMES)

    def running(self) -> "Pieces":
        """What nvm was last to be given."""
        return list(self._archive.page("running"))

    def commit(self, running: "Pieces") -> None:
        self._archive.put("running", running)
        self._archive.commit()

    def _lines(self, number: int) -> list[bytes]:
        lines = [b""]
        for piece in self._archive.page("past%d" % number):
            lines += (lines.pop() + piece).split(b"\n")
        return lines if lines[0] else []

    def _put_lines(self, number: int, lines: list[bytes]) -> None:
        self._archive.put("past%d" % number, [at for line in lines for at in (b"\n", line)][1:])

    def _find(self, identity: str) -> "tuple[int, list[bytes], int] | None":
        start = ('["%s"' % identity).encode()
        for number in sorted(set(self._order), reverse=True):
            lines = self._lines(number)
            for place, line in enumerate(lines):
                if line.startswith(start):
                    return number, lines, place
        return None


def _latest_first(new: list[str], old: list[str], most: int) -> list[str]:
    return (new + [each for each in old if each not in new])[:most]
