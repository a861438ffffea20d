"""The four commands. Each imports only what it needs, so that it starts quickly."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import BoardName

if TYPE_CHECKING:
    from scorelight_desktop.virtual.board import Board

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_WATCH_SECONDS = 0.12

BoardOption = Annotated[BoardName, typer.Option("--board", help="The board to simulate.")]
StoreOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The device's 4096 saved bytes; made if missing."),
]
SettingsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A settings.toml in place of the default.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _board(name: BoardName, store: Path | None, settings: Path | None) -> "Board":
    from scorelight_desktop.virtual.board import Board
    from scorelight_desktop.virtual.flash import kept_in

    if settings and not settings.is_file():
        raise UserError(f"There is no settings file at {settings}.")
    return Board(name, kept_in(store) if store else None, settings=settings)


@app.callback(invoke_without_command=True)
def simulate(
    context: typer.Context,
    board: BoardOption = BoardName.MACROPAD,
    terminal: Annotated[bool, typer.Option("--terminal", help="Run in the terminal.")] = False,
    store: StoreOption = None,
    settings: SettingsOption = None,
) -> None:
    """Scorelight, a score keeper for board games. With no command, runs the simulated device."""
    if context.invoked_subcommand:
        if board != BoardName.MACROPAD or terminal or store or settings:
            raise UserError(
                f"Options go after the command: scorelight {context.invoked_subcommand} ..."
            )
        return
    from scorelight_desktop import window

    device = _board(board, store or Path(typer.get_app_dir("scorelight"), "game.bin"), settings)
    if not terminal and window.has_screen():
        window.Window(device).run()
    else:
        from scorelight_desktop.terminal import run

        run(device)
    device.check_console()


@app.command()
def press(
    keys: Annotated[
        str, typer.Argument(help="0-9 * # < > push cut wait:MS shot:FILE, with spaces between.")
    ],
    board: BoardOption = BoardName.MACROPAD,
    store: StoreOption = None,
    settings: SettingsOption = None,
    as_json: JsonOption = False,
    shot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the display as a PNG.")
    ] = None,
) -> None:
    """Press keys with no window, and print the screen."""
    from scorelight_desktop import script

    words = script.parse(keys) + ([f"shot:{shot}"] if shot else [])
    device = _board(board, store, settings)
    for word in words:
        script.do(device, word)
    device.check_console()
    lines = device.screen.lines
    typer.echo(
        json.dumps({"screen": lines, "strip": device.lit_strip()}) if as_json else "\n".join(lines)
    )


@contextmanager
def _watching(device: "Board") -> Iterator[Callable[[], None]]:
    from scorelight_desktop import terminal, window

    if window.has_screen():
        yield window.Window(device).show
    else:
        with terminal.live(device) as display:
            yield lambda: display.update(terminal.device(device), refresh=True)


@app.command()
def play(
    story: Annotated[Path, typer.Argument(help="A whole game, as JSON.")],
    board: BoardOption = BoardName.MACROPAD,
    store: StoreOption = None,
    settings: SettingsOption = None,
    as_json: JsonOption = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show the game as it is played.")] = False,
) -> None:
    """Play a story by pressing keys and reading the screen."""
    from scorelight_desktop.story.format import load
    from scorelight_desktop.story.play import play as play_story

    told = load(story)
    device = _board(board, store, settings)
    if watch:
        with _watching(device) as show:

            def show_and_pause() -> None:
                show()
                time.sleep(_WATCH_SECONDS)

            played = play_story(device, told, show_and_pause)
    else:
        played = play_story(device, told)
    outcome = played.outcome
    if as_json:
        typer.echo(
            json.dumps(
                outcome.model_dump() | {"presses": played.presses, "keys": " ".join(played.words)}
            )
        )
        return
    for who, total in outcome.totals.items():
        typer.echo(f"{who:12}{total:4}{'  wins' if who in outcome.winners else ''}")
    typer.echo(f"{played.presses} presses")


@app.command()
def install(
    drive: Annotated[
        Path | None, typer.Argument(help="The CIRCUITPY drive; found if not named.")
    ] = None,
    mpy_cross: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Adafruit's compiler, to install compiled files."),
    ] = None,
) -> None:
    """Put the firmware and its libraries on a board."""
    from scorelight_desktop.install.bundle import bundle
    from scorelight_desktop.install.copy import update
    from scorelight_desktop.install.drive import board_id, find

    drive = drive or find()
    files = bundle(board_id(drive), mpy_cross)
    try:
        report = update(drive, files)
    except OSError as error:
        raise UserError(
            f"Cannot write to {drive}: {error.strerror}. Put that right and install again."
        ) from None
    for path in report.saved:
        typer.echo(f"Saved your file as {path}")
    typer.echo(f"Installed on {drive}: {report.written} files written, {report.removed} removed.")
    typer.echo("Eject the drive, then unplug and replug the board.")


def main() -> None:
    try:
        app()
    except UserError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
