"""The linked firmware: the text of each file, and where each of its lines came from."""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from scorelight_desktop.link.late import move_late_functions
from scorelight_desktop.link.methods import call_directly, find_calls
from scorelight_desktop.link.names import LOAD, STRINGS, cheap_names, letters
from scorelight_desktop.link.rewrite import Rewriter, read_in_class_bodies
from scorelight_desktop.link.source import Module, bare, read_modules
from scorelight_desktop.link.strings import Strings
from scorelight_desktop.link.symbols import Symbol, Tables, find_symbols, look_up, names_in
from scorelight_desktop.link.units import Unit, group, is_bound_early, is_open

# In a large file these are made its own, as the board would search all its names for them first.
_BUSY_BUILT_INS = ("len", "int", "range", "max", "min", "str", "bool")
# A file with no such constant has an empty table for them, which points at whatever comes next in
# the heap, and so keeps that for ever.
_A_CONSTANT = "len(b'')"


@dataclass
class Linked:
    name: str  # that the board imports it by, and that its tracebacks give
    path: str  # on the drive, with no suffix
    opening: list[str]
    parts: list[tuple[str, ast.Module]]  # each module's path and code
    closing: list[str]
    stays: bool = True  # loaded, for as long as its game is played

    @cached_property
    def text(self) -> str:
        code = [ast.unparse(tree) for _, tree in self.parts]
        return "\n".join([*self.opening, *code, *self.closing, ""])

    @cached_property
    def origins(self) -> dict[int, tuple[str, int]]:
        """The file and line of the statement that each line of the text begins."""
        sources = [(path, at.lineno) for path, tree in self.parts for at in _statements(tree)]
        linked = list(_statements(ast.parse(self.text)))
        linked = linked[len(self.opening) : len(linked) - len(self.closing)]
        return {at.lineno: source for at, source in zip(linked, sources, strict=True)}


def _statements(node: ast.AST) -> Iterator[ast.stmt | ast.ExceptHandler]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt | ast.ExceptHandler):
            yield child
            yield from _statements(child)


@cache
def link(root: Path) -> list[Linked]:
    return _Linker(root).link()


class _Linker:
    def __init__(self, root: Path) -> None:
        modules, members = read_modules(root)
        self._tables = find_symbols(modules)
        for module in filter(is_open, modules):
            for name, symbol in self._tables[module].items():
                if symbol.module == module and not name.startswith("_"):
                    symbol.keeps_name = True
                    members.kept.add(name)
        calls = find_calls(modules, members)
        late = move_late_functions(modules, self._tables, calls, members.keywords)
        self._units = group(modules, self._tables, late)
        self._names: dict[Unit, dict[Symbol, str]] = {unit: {} for unit in self._units.values()}
        for unit in self._names:
            call_directly(unit.modules, calls, self._tables)
        self._members, self._keywords = members.rename(), members.keywords
        self._in_class_bodies = set[Symbol]().union(
            *(read_in_class_bodies(at.tree, self._tables[at.name]) for at in modules.values())
        )
        self._taken = members.keywords | _outside_names(self._units, self._tables)

    def link(self) -> list[Linked]:
        parts = {unit: [self._rewrite(module) for module in unit.modules] for unit in self._names}
        loader = bare(ast.parse(Path(__file__).with_name("loader.py").read_bytes()))
        files = [self._file(unit, [at for at in own if at[1].body]) for unit, own in parts.items()]
        return [*files, Linked("scorelight", "lib/scorelight/__init__", [], [("", loader)], [])]

    def _file(self, unit: Unit, parts: list[tuple[str, ast.Module]]) -> Linked:
        opening = [
            self._import(symbol, name)
            for symbol, name in self._names[unit].copy().items()
            if self._units[symbol.module] is not unit
        ]
        closing = [] if is_open(unit.name) else [f"raise StopIteration({LOAD}(__name__))"]
        if closing or any(LOAD in names_in(tree) for _, tree in parts):
            opening.insert(0, f"from scorelight import {LOAD}")
        if len(unit.modules) > 4 and unit.stays:
            opening += [f"{name} = {name}" for name in _BUSY_BUILT_INS]
        strings = Strings()
        for _, tree in [] if unit.stays else parts:
            strings.visit(tree)
        opening.append(f"{STRINGS} = {(*strings.found,)}" if strings.found else _A_CONSTANT)
        return Linked(unit.name, unit.path, opening, parts, closing, unit.stays)

    def _rewrite(self, module: Module) -> tuple[str, ast.Module]:
        unit, table = self._units[module.name], self._tables[module.name]

        def global_name(name: str) -> str:
            symbol = look_up(self._tables, module.name, name)
            if not symbol:
                return name
            if symbol.literal and not (symbol.keeps_name and symbol.module == module.name):
                return symbol.literal
            is_elsewhere = symbol.is_late and self._units[symbol.module] is not unit
            return self._loaded(symbol) if is_elsewhere else self._name(unit, symbol)

        def late_import(source: str, name: str, local: str) -> str:
            symbol = self._tables[source][name]
            if symbol.literal or self._units[symbol.module] is unit:
                return f"{local} = {symbol.literal or self._name(unit, symbol)}"
            return self._import(symbol, local)

        body = [each for each in module.tree.body if not is_bound_early(each, table)]
        rewriter = Rewriter(self._members, self._keywords, global_name, late_import)
        return module.path, rewriter.visit(ast.Module(body, []))

    def _name(self, unit: Unit, symbol: Symbol) -> str:
        names = self._names[unit]
        if symbol not in names:
            taken = self._taken | set(names.values())
            free = letters(taken, "_") if symbol in self._in_class_bodies else cheap_names(taken)
            is_own = self._units[symbol.module] is unit
            names[symbol] = symbol.name if symbol.keeps_name and is_own else next(free)
        return names[symbol]

    def _import(self, symbol: Symbol, name: str) -> str:
        home = self._units[symbol.module]
        if is_open(home.name):
            return f"from {home.name} import {self._name(home, symbol)} as {name}"
        return f"{name} = {self._loaded(symbol)}"

    def _loaded(self, symbol: Symbol) -> str:
        home = self._units[symbol.module]
        return f"{LOAD}({home.name!r}).{self._name(home, symbol)}"


def _outside_names(units: dict[str, Unit], tables: Tables) -> set[str]:
    """Those that stay as they are, so that no symbol may be given one."""
    nodes = [
        node for unit in {*units.values()} for at in unit.modules for node in ast.walk(at.tree)
    ]
    names = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    names |= {
        node.id for node in nodes if isinstance(node, ast.Name) and hasattr(builtins, node.id)
    }
    return names | {name for table in tables.values() for name in table if table[name].keeps_name}
