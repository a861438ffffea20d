"""Makes ui/glyphs.py and ui/logo.py from letters.txt, and ui/*_digits.py from pen strokes.

python art/make_glyphs.py
"""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

HERE = Path(__file__).parent
TARGET = HERE.parent / "lib" / "scorelight" / "ui"
KEYS = "123456789*0#"
NAMED = {"space": 32, "tick": 14, "dots": 15} | {f"key:{k}": 16 + n for n, k in enumerate(KEYS)}
BIG = "0123456789+-"
# height: (width, pen, gap)
SIZES = {15: (9, 2, 2), 20: (13, 3, 2), 24: (13, 3, 2), 32: (18, 4, 3)}

Point = tuple[float, float]
Pixels = set[tuple[int, int]]


def bands(pixels: Pixels, width: int, height: int) -> list[bytes]:
    """In the display's layout: a byte for each column of each eight rows."""
    return [
        bytes(sum(((x, top + bit) in pixels) << bit for bit in range(8)) for x in range(width))
        for top in range(0, height, 8)
    ]


def letters() -> dict[int, list[bytes]]:
    found = {}
    for line in (HERE / "letters.txt").read_text().splitlines():
        if line.startswith("--"):
            continue
        name, top, *rows = line.split()
        width = len(rows[0])
        pixels = {
            (x, int(top) + y) for y, row in enumerate(rows) for x in range(width) if row[x] == "#"
        }
        if name.startswith("key:"):  # dark on a rounded cap
            cap = {(x, y) for x in range(9) for y in range(9) if x % 8 or y % 8}
            pixels, width = cap - {(x + 2, y) for x, y in pixels}, 9
        found[NAMED.get(name) or ord(name)] = bands(pixels, width + 1, 10)
    return found


def arc(centre: Point, radii: Point, start: int, end: int) -> list[Point]:
    """Degrees run clockwise from three o'clock."""
    angles = [math.radians(start + (end - start) * step / 24) for step in range(25)]
    return [
        (centre[0] + radii[0] * math.cos(a), centre[1] + radii[1] * math.sin(a)) for a in angles
    ]


def strokes(sign: str, w: float, h: float) -> list[list[Point]]:
    """The pen's paths in a box of w by h. Open shapes keep 3, 5, 6, 8 and 9 apart from afar."""
    r = w / 2
    waist = round(h * 0.46)
    upper, lower = min(r, waist / 2), min(r, (h - waist) / 2)
    bowl = round(h * 0.38)

    def loop(left: float, top: float, bottom: float, bend: float) -> list[Point]:
        radii = (r - left, bend)
        ends = arc((r, top + bend), radii, 180, 360) + arc((r, bottom - bend), radii, 0, 180)
        return [*ends, ends[0]]

    def hook(top: float, bend: float) -> list[Point]:
        return arc((r, top + bend), (r, bend), 270, 360) + arc((r, h - bend), (r, bend), 0, 158)

    six = [
        [*arc((w * 0.8, h * 0.5), (w * 0.8, h * 0.5), 272, 180), (0, h - r)],
        loop(0, bowl, h, r),
    ]
    paths: dict[str, list[list[Point]]] = {
        "0": [loop(0, 0, h, r)],
        "1": [[(w * 0.1, h * 0.2), (round(w * 0.6), 0), (round(w * 0.6), h)]],
        "2": [[*arc((r, r), (r, r), 185, 392), (0, h - 1), (0, h), (w, h)]],
        "3": [
            arc((r, upper), (r - 0.4, upper), 200, 360)
            + arc((r, waist - upper), (r - 0.4, upper), 0, 90)
            + [(r - 1, waist)],
            hook(waist, lower),
        ],
        "4": [
            [(w * 0.42, 0), (0, round(h * 0.72)), (w, round(h * 0.72))],
            [(round(w * 0.8), h * 0.38), (round(w * 0.8), h)],
        ],
        "5": [[(w - 0.6, 0), (1, 0), (0, bowl + 1), (r - 1, bowl), *hook(bowl, r)]],
        "6": six,
        "7": [[(0, 0), (w, 0), (w, 1), (w * 0.3, h)]],
        "8": [loop(0.5, 0, waist, upper), loop(0, waist, h, lower)],
        "9": [[(w - x, h - y) for x, y in path] for path in six],
        "+": [[(0, waist), (w, waist)], [(r, waist - r), (r, waist + r)]],
        "-": [[(0, waist), (w, waist)]],
    }
    return paths[sign]


def distance(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))


def big(sign: str, height: int) -> list[bytes]:
    width, pen, gap = SIZES[height]
    if not sign.isdigit():
        width = pen + 2 * pen if sign == "+" else 2 * pen + 1
    paths = strokes(sign, width - pen, height - pen)
    segments = [pair for path in paths for pair in zip(path, path[1:], strict=False)]
    edge = (pen - 1) / 2
    pixels = {
        (x, y)
        for x in range(width)
        for y in range(height)
        if min(distance((x - edge, y - edge), *pair) for pair in segments) <= pen / 2 + 0.07
    }
    return bands(pixels, width + gap, height)


def letters_source() -> str:
    small = letters()
    lines = [
        '"""The letters. Made by art/make_glyphs.py: change them there."""',
        "",
        "# fmt: off",
        "# The letters side by side, a byte a column: rows 0-7, and rows 8-9.",
    ]
    for band, name in enumerate(("BODIES", "TAILS")):
        lines += [f"{name} = (", *(f"    {small[code][band]!r}" for code in sorted(small)), ")"]
    widths = bytes(len(small[code][0]) if code in small else 0 for code in range(127))
    starts = [sum(widths[:code]) for code in range(128)]
    lines += [
        "# For each character code, its width and the column at which it starts.",
        "WIDTHS = (",
    ]
    lines += [f"    {widths[at : at + 20]!r}" for at in range(0, 127, 20)]
    lines += [")", "STARTS = ("]
    lines += [f"    {str(starts[at : at + 16])[1:-1]}," for at in range(0, 128, 16)]
    plain = [code for code in small if not any(small[code][1])]
    plain.sort(key=lambda code: (chr(code) not in " +=0123456789", not chr(code).islower(), code))
    lines += [")", "# Those that leave rows 8-9 dark, the commonest first.", "TAILLESS = ("]
    lines += [f"    {bytes(plain[at : at + 48])!r}" for at in range(0, len(plain), 48)]
    return "\n".join([*lines, ")", ""])


def digits_source(*heights: int) -> str:
    lines = [
        '"""The big digits. Made by art/make_glyphs.py: change them there."""',
        "",
        "# fmt: off",
        f"# For each height: the width of a digit, + and -; and bands of {BIG}.",
        "BIG = {",
    ]
    for height in heights:
        glyphs = [big(sign, height) for sign in BIG]
        lines.append(f"    {height}: ({tuple(len(glyph[0]) for glyph in glyphs[9:])}, (")
        for band in range(len(glyphs[0])):
            lines += [f"        {glyph[band]!r}" for glyph in glyphs]
            lines[-1] += ","
        lines.append("    )),")
    return "\n".join([*lines, "}", ""])


def doubled(pixels: Pixels) -> Pixels:
    """At twice the size, with the steps of slanting lines filled in."""
    found = {(2 * x + dx, 2 * y + dy) for x, y in pixels for dx in (0, 1) for dy in (0, 1)}
    for x, y in pixels:
        for side in (-1, 1):
            if (x + side, y + 1) in pixels and not {(x + side, y), (x, y + 1)} & pixels:
                found |= {(2 * x + (side > 0), 2 * y + 2), (2 * x + (side > 0) + side, 2 * y + 1)}
    return found


def logo_source() -> str:
    small = letters()
    rows = [b"".join(small[code][band] for code in b"Scorelight") for band in (0, 1)]
    width = len(rows[0])
    pixels = {(x, y) for x in range(width) for y in range(10) if rows[y // 8][x] >> y % 8 & 1}
    centred = {(x + 65 - width, y + 1) for x, y in doubled(pixels)}
    lines = ['"""The first page\'s headline. Made by art/make_glyphs.py: change it there."""', ""]
    lines += ["# fmt: off", "LOGO = ("]
    for band in bands(centred, 128, 24):
        lines += [f"    {band[at : at + 20]!r}" for at in range(0, len(band), 20)]
        lines[-1] += ","
    return "\n".join([*lines, ")", ""])


SOURCES: dict[str, Callable[[], str]] = {
    "glyphs.py": letters_source,
    "big_digits.py": partial(digits_source, 15, 20, 24),
    "huge_digits.py": partial(digits_source, 32),
    "logo.py": logo_source,
}

if __name__ == "__main__":
    for file, source in SOURCES.items():
        (TARGET / file).write_text(source())
