"""Past games, for a spreadsheet or for the BG Stats app."""

import csv
import io
import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from scorelight_desktop import archive
from scorelight_desktop.errors import UserError

_LINK = "https://app.bgstatsapp.com/createPlay.html?data="
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[=+\-@].*|true|false|[\d\s.,:/%$e-]*\d[\d\s.,:/%-]*(?:[ap]m?)?"
    rf"|{_MONTH}[ .-]?\d+|\d+[ .-]?{_MONTH}",
    re.IGNORECASE,
)


def shelf_on_drive(drive: Path | None) -> Any:
    from scorelight_desktop.install.drive import find

    drive = drive or find()
    if not (drive / archive.PATH).is_file():
        raise UserError(
            f"There is no {archive.PATH} on {drive}: Scorelight 2 is not installed there."
        )
    return archive.read_shelf((drive / archive.PATH).read_bytes(), str(drive))


def shelf_in_store(path: Path) -> Any:
    """A copy of the device is switched on, as it then archives a game that has just finished."""
    from scorelight_desktop import store
    from scorelight_desktop.virtual.board import Board

    nvm, saved = store.read(path)
    board = Board(nvm=nvm, archive=saved)
    board.plug_in()
    board.cut()  # a game that was only migrated by the first start is archived by the second
    board.check_console()
    return archive.read_shelf(board.drive.archive(), str(path))


def _as_text(text: str) -> str:
    return "'" + text if _NOT_TEXT.fullmatch(text) else text


def as_csv(plays: Sequence[Any]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(("play", "game", "player", "score", "place"))
    for play in plays:
        for name, _, total, place in play.scores:
            writer.writerow((play.number, _as_text(play.title), _as_text(name), total, place))
    return out.getvalue()


def bg_stats_link(play: Any) -> str:
    """The app rejects a link that lacks any field. The device has no calendar: the date is now."""
    play_id = play.identity
    data = {
        "sourceName": "Scorelight",
        "sourcePlayId": play_id,
        "playDate": datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S"),
        "durationMin": 0,
        "location": "",
        "board": "",
        "comments": "",
        "game": {
            "name": "Dominant Species: Marine" if play.bgg_id == 262941 else play.title,
            "sourceGameId": play.title,
            "bggId": play.bgg_id,
            "highestWins": not play.lowest_wins,
            "noPoints": False,
        },
        "players": [
            {
                "name": name,
                # The app remembers whom an id stood for, and a colour is not a person.
                "sourcePlayerId": name if is_person else f"{play_id}-{seat + 1}",
                "startPlayer": False,
                "winner": place == 1,
                "score": total,
                "rank": place,
                "role": "",
            }
            for seat, (name, is_person, total, place) in enumerate(play.scores)
        ],
    }
    return _LINK + quote(json.dumps(data, separators=(",", ":")), safe="")
