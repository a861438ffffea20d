"""The words that work a board: keys, < > push, cut, wait:MS and shot:FILE."""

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
        elif word not in (*KEYS, *_TURNS, PUSH, "cut") and not re.fullmatch("shot:.+", word):
            raise UserError(
                f"{word!r} is not a key word. Put spaces between 0-9, *, #, <, >, push, cut, "
                "wait:MS and shot:FILE."
            )
    return words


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
    board.screen.picture().save(path, "PNG")
