"""The device in a terminal."""

import sys
import time

from blessed import Terminal
from rich.console import Console, Group
from rich.live import Live
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text

from scorelight_desktop import script
from scorelight_desktop.looks import HELP, TYPED, glare
from scorelight_desktop.virtual.board import KEYS, Board, Colour

_FRAME_SECONDS = 0.05
_LINES, _COLUMNS = 6, 32
_WIDE = 50  # columns that the keys need, to stand beside the display
_ARROWS = {"KEY_LEFT": "<", "KEY_UP": "<", "KEY_RIGHT": ">", "KEY_DOWN": ">"}


def screen_panel(board: Board) -> Panel:
    lines = (board.screen.lines + [""] * _LINES)[: max(_LINES, len(board.screen.lines))]
    text = Text("\n".join(f"{line:{_COLUMNS}}" for line in lines), overflow="fold")
    return Panel(text, expand=False, padding=0, style="dim" if board.brightness < 1 else "")


def _rgb(colour: Colour) -> str:
    return "#" + bytes(glare(colour)).hex()


def device(board: Board) -> Group:
    console = Console()
    lit, dark = "O." if console.options.ascii_only else "●·"
    per_row = max(10, min(50, console.width) // 10 * 10)
    keys = Text("\n")
    lights = board.key_lights() or [(0, 0, 0)] * len(KEYS)
    for index, (key, light) in enumerate(zip(KEYS, lights, strict=True)):
        keys.append(f" {key} ", Style(color="black", bgcolor=_rgb(light)) if any(light) else "")
        keys.append("\n" if index % 3 == 2 else " ")
    top = Table.grid(padding=(0, 3))
    if console.width >= _WIDE:
        top.add_row(screen_panel(board), keys)
    else:
        top.add_row(screen_panel(board))
        top.add_row(keys)
    track = Text()
    strip = board.strip()
    for start in range(0, len(strip), per_row):
        row = strip[start : start + per_row]
        for colour in row:
            track.append(lit if any(colour) else dark, _rgb(colour) if any(colour) else "dim")
        track.append(
            "\n" + "".join(f"{start + mark:10}" for mark in range(10, len(row) + 1, 10)) + "\n",
            "dim",
        )
    return Group(top, track if board.powered else Text("Unplugged.\n"), Text(HELP + "\n", "dim"))


def live(board: Board) -> Live:
    return Live(device(board), auto_refresh=False)


def run(board: Board) -> None:
    if not sys.stdin.isatty():  # the keys come from a pipe, where a line's end is not Enter
        for typed in sys.stdin.read():
            if typed in KEYS:
                script.do(board, typed)
        Console().print(device(board))
        return
    keyboard = Terminal()
    with keyboard.cbreak(), live(board) as display:
        then = time.monotonic()
        while (typed := keyboard.inkey(_FRAME_SECONDS)).lower() != "q":
            now = time.monotonic()
            board.wait(round((now - then) * 1000))
            then = now
            if typed.lower() == "p":
                (board.unplug if board.powered else board.plug_in)()
            elif word := TYPED.get(typed) or _ARROWS.get(typed.name or ""):
                script.do(board, word)
            display.update(device(board), refresh=True)
