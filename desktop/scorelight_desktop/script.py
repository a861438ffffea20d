"""The words that work a board: keys, < > push, cut, wait:MS and shot:FILE."""

import os
import re
from pathlib import Path

from scorelight_desktop.errors import UserError
from scorelight_desktop.virtual.board import KEYS, PUSH, Board

_HOLD_MS = 40
_KEY_MS = 150
_LONGEST_WAIT_MS = 4 * 3600 * 1000
_TURNS = {"<": -1, ">": 1}


def parse(line: str) -> list[str]:
    """Checks every word before any is done, so that a slip changes nothing."""
    words = line.split()
    for word in words:
        if re.fullmatch(r"wait:[0-9]{1,20}", word):
            if int(word.removeprefix("wait:")) > _LONGEST_WAIT_MS:
                raise UserError(f"{word} is too long: the most is wait:{_LONGEST_WAIT_MS}.")
        elif re.fullmatch("shot:.+", word):
            check_shot(Path(word.removeprefix("shot:")))
        elif word not in (*KEYS, *_TURNS, PUSH, "cut"):
            raise UserError(
                f"{word!r} is not a key word. Put spaces between 0-9, *, #, <, >, push, cut, "
                "wait:MS and shot:FILE."
            )
    return words


def check_shot(path: Path) -> None:
    """Before any key, so that a retry does not score twice."""
    if not path.parent.is_dir():
        raise UserError(f"Cannot save {path}: there is no folder {path.parent}.")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UserError(f"Cannot save {path}: it is a folder, or read-only.")


def do(board: Board, word: str) -> None:
    command, _, argument = word.partition(":")
    if command == "cut":
        board.cut()
    elif command == "wait":
        board.wait(int(argument))
    elif command == "shot":
        save_shot(board, Path(argument))
    elif command in _TURNS:
        board.turn(_TURNS[command])
        board.wait(_KEY_MS)
    else:
        board.hold(word, True)
        board.wait(_HOLD_MS)
        board.hold(word, False)
        board.wait(_KEY_MS - _HOLD_MS)


def run(board: Board, line: str) -> None:
    for word in parse(line):
        do(board, word)


def save_shot(board: Board, path: Path) -> None:
    board.picture().save(path, "PNG")
