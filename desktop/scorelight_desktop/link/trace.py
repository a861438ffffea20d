"""Puts a board's traceback back into the source's words."""

import ast
import re
from pathlib import Path

from scorelight_desktop.link.program import Linked, link

_FRAME = re.compile(r'File "([\w.]+)", line (\d+), in (\S+)')


def translate(traceback: str, root: Path) -> str:
    """It must come from this version. With no line numbers, a name may have several meanings."""
    files = {each.name: each for each in link(root)}

    def frame(found: re.Match[str]) -> str:
        if found[1] not in files:
            return found[0]
        file, line = files[found[1]], int(found[2])
        lines = [line] if line > 1 else _lines_that_define(file, found[3])
        places = [file.origins[at] for at in lines if at in file.origins]
        return " or ".join(_described(root, *place) for place in places if place[0]) or found[0]

    return _FRAME.sub(frame, traceback)


def _lines_that_define(file: Linked, name: str) -> list[int]:
    nodes = ast.walk(ast.parse(file.text))
    return sorted(at.lineno for at in nodes if isinstance(at, ast.FunctionDef) and at.name == name)


def _described(root: Path, path: str, line: int) -> str:
    around = [
        node.name
        for node in ast.walk(ast.parse((root / path).read_bytes()))
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        and node.lineno <= line <= (node.end_lineno or line)
    ]
    return f'File "{path}", line {line}, in {".".join(around) or "<module>"}'
