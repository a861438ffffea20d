"""The files that belong on a drive."""

import subprocess
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import ROOT
from scorelight_desktop.install.trim import keywords_in, trim

_RUN_BY_NAME = ("boot.py", "safemode.py", "code.py")  # CircuitPython runs these only as source
_FOLDERS = ("rules", "hardware", "lib/scorelight")
_LIBRARIES = {
    "adafruit-circuitpython-neopixel": ("neopixel.py",),
    "adafruit-circuitpython-display-text": (
        "adafruit_display_text/__init__.py",
        "adafruit_display_text/label.py",
    ),
}
_TYPES_ONLY = "lib/scorelight/contract.py"
_FOR_OWNERS_TO_EDIT = "rules/marine/printed.py"


def bundle(board_id: str | None, mpy_cross: Path | None = None) -> dict[str, bytes]:
    """Each file's contents, by its path on the drive. With no `board_id`, it serves every board."""
    sources = {
        path.relative_to(ROOT).as_posix(): path
        for folder in _FOLDERS
        for path in sorted((ROOT / folder).rglob("*.py"))
        if path.parent.name != "boards" or board_id is None or path.stem in ("__init__", board_id)
    }
    del sources[_TYPES_ONLY]
    files = {}
    for name, modules in _LIBRARIES.items():
        package = distribution(name)
        sources |= {f"lib/{module}": Path(str(package.locate_file(module))) for module in modules}
        licence = next(file for file in package.files or () if file.name == "LICENSE")
        files[f"lib/licences/{name}.txt"] = licence.read_binary()
    texts = {name: path.read_text(encoding="utf-8") for name, path in sources.items()}
    keywords = keywords_in(texts.values())
    for name, source in texts.items():
        code = source if name == _FOR_OWNERS_TO_EDIT else trim(source, keywords)
        if code and mpy_cross:
            files[name.removesuffix(".py") + ".mpy"] = _compiled(mpy_cross, name, code)
        elif code:  # a folder is a package without an empty __init__.py
            files[name] = code.encode()
    return files | {name: (ROOT / name).read_bytes() for name in _RUN_BY_NAME}


def _compiled(mpy_cross: Path, name: str, code: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "source.py"), Path(folder, "source.mpy")
        source.write_text(code, encoding="utf-8")
        command = [str(mpy_cross.resolve()), "-s", name, "-o", str(output), str(source)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode or not output.exists():
            raise UserError(
                f"{mpy_cross} could not compile {name}. {' '.join(done.stderr.split())}"
            )
        compiled = output.read_bytes()
    if not compiled.startswith(b"C\x06"):
        raise UserError(f"{mpy_cross} is not Adafruit's mpy-cross for CircuitPython 9 or 10.")
    return compiled
