"""Puts the firmware on the path, last: its code.py must not hide the standard library's `code`."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT.resolve()]
sys.path += [str(ROOT), str(ROOT / "lib")]
