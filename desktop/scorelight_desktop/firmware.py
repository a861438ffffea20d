"""Where the firmware's files are, and the boards that they run on."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from scorelight_desktop.virtual.interpreter import Interpreter

_HERE = Path(__file__).parent
# A checkout keeps the firmware at its top; a wheel carries it inside the package.
ROOT = _HERE.parents[1] if _HERE.parent.name == "desktop" else _HERE / "drive"


class BoardName(StrEnum):
    MACROPAD = "macropad"
    PICO = "pico"
    PICO_W = "pico-w"
    PICO_2 = "pico2"
    PICO_2_W = "pico2-w"


@cache
def _interpreter() -> Interpreter:
    return Interpreter(ROOT, {"board": SimpleNamespace()}, {})


def module(name: str) -> Any:
    """A firmware module that needs no hardware, so that each format is written down once."""
    return _interpreter().load(name)
