"""Puts the firmware on the path, last: its code.py must not hide the standard library's `code`."""

import sys
from pathlib import Path

TESTS = Path(__file__).parent
ROOT = TESTS.parent
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT.resolve()]
sys.path += [str(ROOT), str(ROOT / "lib"), str(TESTS / "helpers")]
