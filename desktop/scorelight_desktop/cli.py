"""The commands. Each imports only what it needs, so that it starts quickly."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scorelight_desktop import firmware
from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import BoardName

if TYPE_CHECKING:
    from scorelight_desktop.virtual.board import Board

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_WATCH_SECONDS = 0.12

BoardOption = Annotated[BoardName, typer.Option("--board", help="The board to simulate.")]
StoreOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A simulated device's saved bytes.")
]
SettingsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A settings.toml in place of the default.")
]
SheetsOption = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Your own score sheets, as .toml files.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DriveArgument = Annotated[
    Path | None, typer.Argument(help="The CIRCUITPY drive; found if not named.")
]


def _home() -> Path:
    return Path(typer.get_app_dir("scorelight"))


@contextmanager
def _board(
    name: BoardName, store: Path | None, settings: Path | None, sheets: Path | None
) -> Iterator[Board]:
    from scorelight_desktop.virtual.board import Board

    if settings and not settings.is_file():
        raise UserError(f"There is no settings file at {settings}.")
    packed = b""
    if sheets:
        from scorelight_desktop.sheets.library import board_file, library

        packed = board_file(library(sheets))
    with ExitStack() as stack:
        if store:
            from scorelight_desktop.store import keep_in, opened

            saved = stack.enter_context(opened(store.resolve()))
            board = Board(name, *saved, settings=settings, sheets=packed)
            keep_in(store.resolve(), board)
        else:
            board = Board(name, settings=settings, sheets=packed)
        board.plug_in()
        yield board
        board.check_console()


@app.callback(invoke_without_command=True)
def simulate(
    context: typer.Context,
    board: BoardOption = BoardName.MACROPAD,
    terminal: Annotated[bool, typer.Option("--terminal", help="Run in the terminal.")] = False,
    store: StoreOption = None,
    settings: SettingsOption = None,
    sheets: SheetsOption = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Scorelight, a score keeper for board games. With no command, runs the simulated device."""
    if version:
        typer.echo(f"Scorelight {firmware.module('scorelight').__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        if board != BoardName.MACROPAD or terminal or store or settings or sheets:
            raise UserError(
                f"Options go after the command: scorelight {context.invoked_subcommand} ..."
            )
        return
    from scorelight_desktop import window

    with _board(board, store or _home() / "game.bin", settings, sheets) as device:
        if not terminal and window.has_screen():
            window.Window(device).run()
        else:
            from scorelight_desktop.terminal import run

            run(device)


@app.command()
def press(
    keys: Annotated[
        str, typer.Argument(help="0-9 * # < > push cut wait:MS shot:FILE, with spaces between.")
    ],
    board: BoardOption = BoardName.MACROPAD,
    store: StoreOption = None,
    settings: SettingsOption = None,
    sheets: SheetsOption = None,
    as_json: JsonOption = False,
    shot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the display as a PNG.")
    ] = None,
) -> None:
    """Press keys with no window, and print the screen."""
    from scorelight_desktop import script

    words = script.parse(keys)
    if shot:
        script.check_shot(shot)
        words.append(f"shot:{shot}")
    with _board(board, store, settings, sheets) as device:
        for word in words:
            script.do(device, word)
    screen = device.screen
    shown = {
        "screen": screen.lines,
        "strip": device.lit_strip(),
        "scores": screen.scores,
        "attention": screen.attention,
    }
    typer.echo(json.dumps(shown) if as_json else "\n".join(screen.lines))


@contextmanager
def _watching(device: Board) -> Iterator[Callable[[], None]]:
    from scorelight_desktop import terminal, window

    def paused(show: Callable[[], None]) -> Callable[[], None]:
        def show_and_pause() -> None:
            show()
            time.sleep(_WATCH_SECONDS)

        return show_and_pause

    if window.has_screen():
        yield paused(window.Window(device).show)
    else:
        with terminal.live(device) as display:
            yield paused(lambda: display.update(terminal.device(device), refresh=True))


@app.command()
def play(
    story: Annotated[Path, typer.Argument(help="A whole game, as JSON.")],
    board: BoardOption = BoardName.MACROPAD,
    store: StoreOption = None,
    settings: SettingsOption = None,
    sheets: SheetsOption = None,
    as_json: JsonOption = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show the game as it is played.")] = False,
) -> None:
    """Play a story by pressing keys and reading the screen."""
    from scorelight_desktop.story.format import load
    from scorelight_desktop.story.play import play as play_story

    told = load(story, sheets)
    with _board(board, store, settings, sheets) as device, ExitStack() as stack:
        look = stack.enter_context(_watching(device)) if watch else lambda: None
        played = play_story(device, told, look)
    outcome = played.outcome
    if as_json:
        effort = {"presses": played.presses, "keys": " ".join(played.words)}
        typer.echo(json.dumps(outcome.model_dump() | effort))
        return
    for who, total in outcome.totals.items():
        typer.echo(f"{who:12}{total:4}{'  wins' if who in outcome.winners else ''}")
    typer.echo(f"{played.presses} presses")


@app.command()
def install(
    drive: DriveArgument = None,
    mpy_cross: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Another compiler than the one included.")
    ] = None,
    sheets: SheetsOption = None,
    line_numbers: Annotated[
        bool,
        typer.Option("--line-numbers", help="Keep them in tracebacks, for some 2 KB of memory."),
    ] = False,
) -> None:
    """Put the firmware and its libraries on a board."""
    from scorelight_desktop.install.backup import back_up
    from scorelight_desktop.install.bundle import bundle
    from scorelight_desktop.install.copy import enlarge_stack, update
    from scorelight_desktop.install.drive import check, find

    drive = drive or find()
    version = check(drive)
    files = bundle(mpy_cross, sheets, line_numbers)
    for line in back_up(drive, _home() / "archives"):
        typer.echo(line)
    try:
        report = update(drive, files)
        if version == 9 and enlarge_stack(drive):
            typer.echo("Added CIRCUITPY_PYSTACK_SIZE to settings.toml: CircuitPython 9 needs it.")
    except OSError as error:
        raise UserError(
            f"Cannot write {error.filename or drive}: {error.strerror}. If Scorelight is on the "
            "board, hold its # key while you plug it in. Then install again."
        ) from None
    for path in report.saved:
        typer.echo(f"Saved your file as {path}")
    typer.echo(f"Installed on {drive}: {report.written} files written, {report.removed} removed.")
    typer.echo("Eject the drive, then unplug and replug the board.")
    typer.echo("From then on a computer can only read it, unless you hold # as you plug it in.")


@app.command()
def export(
    drive: DriveArgument = None,
    store: StoreOption = None,
    bgstats: Annotated[
        bool, typer.Option("--bgstats", help="Print a BG Stats link for each game.")
    ] = False,
    qr: Annotated[
        bool, typer.Option("--qr", help="Show the latest game's BG Stats link as a QR code.")
    ] = False,
    only: Annotated[
        int | None, typer.Option("--play", metavar="N", help="Only the game of that number.")
    ] = None,
) -> None:
    """Print the past games as CSV, oldest first."""
    from scorelight_desktop import export as formats

    if drive and store:
        raise UserError("Name a drive or a store, not both.")
    shelf = formats.shelf_in_store(store) if store else formats.shelf_on_drive(drive)
    plays = [play for play in shelf.plays() if only in (None, play.number)]
    if not plays and (qr or only is not None):
        raise UserError("There is no past game" + ("." if only is None else f" {only}."))
    if qr:
        import segno

        segno.make(formats.bg_stats_link(plays[-1]), error="L").terminal(compact=True)
    elif bgstats:
        for each in plays:
            typer.echo(formats.bg_stats_link(each))
    else:
        typer.echo(formats.as_csv(plays).encode(), nl=False)


@app.command()
def trace() -> None:
    """Read a board's traceback on standard input, and print it with the source's names."""
    from scorelight_desktop.link.trace import translate

    typer.echo(translate(sys.stdin.read(), firmware.ROOT), nl=False)


def main() -> None:
    try:
        app()
    except UserError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
