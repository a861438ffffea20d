"""Makes every picture of a screen in the docs, with the simulator, and the strip scale.

uv run python docs/pictures.py [--check]
"""

import re
import runpy
import sys
import tempfile
from pathlib import Path

import pygame
import typer
from PIL import Image, ImageOps, ImageSequence

from scorelight_desktop import script
from scorelight_desktop.drawing import SIZE, Drawing
from scorelight_desktop.firmware import ROOT
from scorelight_desktop.story.format import load
from scorelight_desktop.story.play import play
from scorelight_desktop.virtual.board import Board

FOLDER = Path(__file__).parent / "pictures"

# For each story: the first screen of it that matches.
MOMENTS = {
    "seti-centaurians": {
        "seti-seats": "^1:Gr 2:Pu ",
        "seti-start": "^#:Start",
        "amount": r"^Purple \+\?",
        "scores": r"^Green \+2 = 9",
        "undo": "^Undone",
        "seti-gold": "gold tile$",
        "seti-neutral": "^Neutral marker on 30",
        "seti-whose": "^Whose turn",
        "seti-species": "found!",
        "seti-reward": "^6 Another reward",
        "seti-marks": r"^Right\?",
        "seti-count": "^Tucked credit",
        "seti-winner": "^#:Places",
    },
    "marine-four-animals": {
        "marine-scores": "->(.|\n)*retrieved",
        "marine-evolution": r"=Cr\+",
        "marine-card": "^Icons",
        "marine-extinction": "^EXTINCTION",
        "marine-survival": "^SURVIVAL",
        "marine-last-round": "LAST",
        "marine-final": "^Kelp .* 2 done",
        "marine-pawns": "^Special pawns",
        "marine-places": "^1st",
    },
}
# And the screens that these keys then lead to, from its result.
AFTERWARDS = {
    "seti-centaurians": {
        "seti-sources": "#",
        "chart": "7",
        "menu": "* * 0",
        "history": "2" + " #" * 11,
    },
    "marine-four-animals": {"marine-sources": "#"},
}
SHORT_GAME = (
    "1 5 6 7 # 1 1 1 1 1 #",
    "1 8 2 5 3 # 1 2 1 7 6 2 1 1 9 # 5 5 3 4 2 6",
    "3 # 3 5 # 6 7 5 8 2 # 1 6 # 5 0 4 1 # # 5 9 2 3 2 # 8 3 3 4 # 6 4 2 1 3",
)


def framed(board: Board) -> Image.Image:
    picture = ImageOps.expand(board.screen.picture(), 4)
    return picture.resize((picture.width * 2, picture.height * 2), Image.Resampling.NEAREST)


def story_screens(name: str, folder: Path) -> None:
    board = Board()
    wanted = dict(MOMENTS[name])

    def look() -> None:
        for picture, pattern in list(wanted.items()):
            if re.search(pattern, "\n".join(board.screen.lines), re.MULTILINE):
                framed(board).save(folder / f"{picture}.png")
                del wanted[picture]

    play(board, load(ROOT / "tests" / "stories" / f"{name}.json"), look)
    if wanted:
        sys.exit(f"{name} never shows {', '.join(wanted)}.")
    for picture, keys in AFTERWARDS[name].items():
        script.run(board, keys)
        framed(board).save(folder / f"{picture}.png")


def moving_picture(path: Path) -> None:
    board, drawing = Board(), Drawing()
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
    if not board.screen.lines[-1].startswith("#:Places"):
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
    for name in MOMENTS:
        story_screens(name, folder)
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
        make(FOLDER)
        return
    with tempfile.TemporaryDirectory() as temporary:
        fresh = Path(temporary)
        make(fresh)
        names = sorted({path.name for folder in (fresh, FOLDER) for path in folder.iterdir()})
        stale = [name for name in names if contents(fresh / name) != contents(FOLDER / name)]
    if stale:
        sys.exit(f"Stale in docs/pictures: {', '.join(stale)}. Run docs/pictures.py.")


if __name__ == "__main__":
    typer.run(main)
