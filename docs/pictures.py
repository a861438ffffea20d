"""Makes every picture of a screen in the docs, with the simulator, the gallery and the strip scale.

python docs/pictures.py [--check]
"""

import runpy
import sys
import tempfile
from pathlib import Path

import pygame
import typer
from PIL import Image, ImageOps, ImageSequence

import gallery
from scorelight_desktop import script
from scorelight_desktop.drawing import SIZE, Drawing
from scorelight_desktop.firmware import ROOT
from scorelight_desktop.virtual.board import Board

FOLDER = Path(__file__).parent / "pictures"

GALLERY = FOLDER.parent / "gallery.md"
SHORT_GAME = (
    "1 5 6 7 # 1 1 1 1 1 #",
    "1 8 # 2 5 # 3 1 2 # 1 7 # 6 2 1 1 9 # # 5 5",
    "3 1 4 # # 6 2 1 6 # 0 4 1 5 # 5 9 # 2 # 3 # 2 # 7 8 # 2 # 1 # 3 # 7 6 # 4 # 7",
)


def framed(board: Board) -> Image.Image:
    picture = ImageOps.expand(board.picture(), 4)
    return picture.resize((picture.width * 2, picture.height * 2), Image.Resampling.NEAREST)


def gallery_text() -> str:
    lines = [
        "# Every kind of page",
        "",
        "Made by `docs/pictures.py` from the keys in `docs/gallery.py`.",
    ]
    for heading, pages in gallery.PAGES:
        lines += ["", f"## {heading}", "", "| | | |", "|---|---|---|"]
        cells = [f"![{caption}](pictures/{name}.png)<br>{caption}" for name, caption, _ in pages]
        lines += ["| " + " | ".join(cells[at : at + 3]) + " |" for at in range(0, len(cells), 3)]
    return "\n".join([*lines, ""])


def moving_picture(path: Path) -> None:
    board, drawing = Board(), Drawing()
    board.plug_in()
    frames, durations = [], []

    def film(ms: int, held: str = "") -> None:
        surface = drawing.draw(board, {held}, footer="")
        frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB")))
        durations.append(ms)

    film(1200)
    for keys, pace in zip(SHORT_GAME, (250, 800, 350), strict=True):
        for key in script.parse(keys):
            script.do(board, key)
            film(pace, key)
    if " won" not in board.screen.text:
        sys.exit(f"The short game ends on {board.screen.lines}, not on its winner.")
    for _ in range(25):
        board.wait(100)
        film(100)
    script.do(board, "7")
    film(2500)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0)


def strip_scale(path: Path) -> None:
    """Rows to cut out and lay beside the strip, in millimetres on A4."""
    printed = runpy.run_path(str(ROOT / "rules" / "seti" / "printed.py"))
    fills = dict.fromkeys(printed["GOLD_MILESTONES"], "#f5c518")
    fills |= dict.fromkeys(printed["NEUTRAL_MILESTONES"], "#b8c4d8")
    parts = ['<text x="18" y="14" font-size="4">Scorelight strip scale. Print at 100%. '
             "Gold and grey are SETI's gold and neutral milestones.</text>"]  # fmt: skip
    top = 24
    for per_metre, per_row in ((60, 15), (144, 35)):
        pitch = 1000 / per_metre
        parts.append(f'<text x="18" y="{top}" font-size="4">{per_metre} pixels a metre</text>')
        for score in range(1, 101):
            row, column = divmod(score - 1, per_row)
            x, y = 18 + column * pitch, top + 3 + row * 15
            parts.append(
                f'<rect x="{x:.2f}" y="{y}" width="{pitch:.2f}" height="12" '
                f'fill="{fills.get(score, "white")}" stroke="black" stroke-width="0.15"/>'
                f'<text x="{x + pitch / 2:.2f}" y="{y + 8}" text-anchor="middle" '
                f'font-size="{min(7, pitch / 2):.1f}">{score}</text>'
            )
        top += 12 + 15 * -(-100 // per_row)
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="297mm" height="210mm" '
        'viewBox="0 0 297 210" font-family="sans-serif">\n'
        '<rect width="297" height="210" fill="white"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def make(folder: Path) -> None:
    for name, board in gallery.boards():
        framed(board).save(folder / f"{name}.png")
    moving_picture(folder / "game.gif")
    strip_scale(folder / "strip-scale.svg")


def contents(path: Path) -> object:
    """Pixels, not bytes: compression differs between machines."""
    if not path.exists():
        return None
    if path.suffix == ".svg":
        return path.read_text()
    return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(Image.open(path))]


def main(check: bool = False) -> None:
    """With --check, changes nothing, and fails if a picture is stale."""
    if not check:
        for old in FOLDER.iterdir():
            old.unlink()
        make(FOLDER)
        GALLERY.write_text(gallery_text())
        return
    with tempfile.TemporaryDirectory() as temporary:
        fresh = Path(temporary)
        make(fresh)
        names = sorted({path.name for folder in (fresh, FOLDER) for path in folder.iterdir()})
        stale = [name for name in names if contents(fresh / name) != contents(FOLDER / name)]
    if stale or GALLERY.read_text() != gallery_text():
        sys.exit(f"Stale in docs/pictures: {', '.join(stale)}. Run docs/pictures.py.")


if __name__ == "__main__":
    typer.run(main)
