"""Runs a program from a drive with imports of its own, which vanish with it."""

import builtins
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

# These talk to the hardware modules, so each run needs its own copy.
_LIBRARIES = ("neopixel", "adafruit_ticks", "adafruit_display_text")


@cache
def library_path(name: str) -> Path:
    """An installed library's file or folder, found without importing it."""
    spec = find_spec(name)
    if not spec or not spec.origin:
        raise ImportError(f"no module named '{name}'")
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


@cache
def _look_in(folder: Path, name: str) -> Path | None:
    return next((path for path in (folder / name, folder / f"{name}.py") if path.exists()), None)


@cache
def _compiled(path: Path) -> CodeType:
    source = path / "__init__.py" if path.is_dir() else path
    return compile(source.read_bytes(), str(source), "exec", dont_inherit=True)


class Interpreter:
    def __init__(self, drive: Path, built_in: dict[str, Any], overrides: dict[str, Any]) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._drive = drive
        self._path = ["/", "/lib"]
        self._folder = "/"  # the working one
        version = SimpleNamespace(version=(10, 2, 1))
        self._built_in = built_in | {
            "sys": SimpleNamespace(modules=self.modules, path=self._path, implementation=version),
            "micropython": SimpleNamespace(const=lambda value: value),
        }
        self._builtins = vars(builtins) | overrides | {"__import__": self._import}
        self._foreign: set[str] = set()

    def run(self, name: str) -> None:
        self._execute(ModuleType("__main__"), self._drive / name)

    def chdir(self, folder: str) -> None:
        self._folder = folder

    def load(self, name: str) -> Any:
        if name in self._built_in:
            found = self._built_in[name]
            if found is None:  # this board lacks it
                raise ImportError(f"no module named '{name}'")
            return found() if callable(found) else found  # some are slow to make
        if name in self.modules:
            return self.modules[name]
        package, _, child = name.rpartition(".")
        parent = self.load(package) if package else None
        path = None if name.partition(".")[0] in self._foreign else self._find(parent, child)
        if path is None:
            if package in self.modules:
                raise ImportError(f"no module named '{name}'")
            self._foreign.add(name)
            __import__(name)
            return sys.modules[name]
        module = self.modules[name] = ModuleType(name)
        try:
            if not path.suffix:
                module.__path__ = [path]  # type: ignore[list-item]
            self._execute(module, path)
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, parent: Any, name: str) -> Path | None:
        """As on the board, a folder comes before a file."""
        tops = (self._drive / (at or self._folder)[1:] for at in self._path)
        for folder in parent.__path__ if parent else tops:
            if path := _look_in(folder, name):
                return path
        return library_path(name) if not parent and name in _LIBRARIES else None

    def _execute(self, module: ModuleType, path: Path) -> None:
        vars(module).update(__builtins__=self._builtins, __file__=str(path))
        del module.__spec__  # a board's have none, and CPython's tracebacks warn of an empty one
        exec(_compiled(path), vars(module))

    def _import(
        self, name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for child in names:
            if name in self.modules and hasattr(module, "__path__") and not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module
