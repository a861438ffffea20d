"""Where the firmware's files are, and the boards that they run on."""

from enum import StrEnum
from pathlib import Path

_HERE = Path(__file__).parent
# A checkout keeps the firmware at its top; a wheel carries it inside the package.
ROOT = _HERE.parents[1] if _HERE.parent.name == "desktop" else _HERE / "drive"


class BoardName(StrEnum):
    MACROPAD = "macropad"
    PICO = "pico"


def board_ids() -> list[str]:
    return sorted(path.stem for path in (ROOT / "hardware" / "boards").glob("[!_]*.py"))
