"""The linked firmware: the text of each file, and where each of its lines came from."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from scorelight_desktop.link.late import move_late_functions
from scorelight_desktop.link.names import cheap_names, letters
from scorelight_desktop.link.rewrite import Rewriter, read_in_class_bodies
from scorelight_desktop.link.source import Module, read_modules
from scorelight_desktop.link.symbols import Symbol, find_symbols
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

    @cached_property
    def text(self) -> str:
        return "\n".join([*self.opening, *(ast.unparse(tree) for _, tree in self.parts), ""])

    @cached_property
    def origins(self) -> dict[int, tuple[str, int]]:
        """The file and line of the statement that each line of the text begins."""
        sources = [(path, at.lineno) for path, tree in self.parts for at in _statements(tree)]
        linked = list(_statements(ast.parse(self.text)))[len(self.opening) :]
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
        move_late_functions(modules, members.keywords)
        self._tables = find_symbols(modules)
        for module in filter(is_open, modules):
            for name, symbol in self._tables[module].items():
                if symbol.module == module and not name.startswith("_"):
                    symbol.keeps_name = True
                    members.kept.add(name)
        self._members, self._keywords = members.rename(), members.keywords
        self._units = group(modules, self._tables)
        self._in_class_bodies = set[Symbol]().union(
            *(read_in_class_bodies(at.tree, self._tables[at.name]) for at in modules.values())
        )
        nodes = [node for module in modules.values() for node in ast.walk(module.tree)]
        self._taken = members.keywords | {node.id for node in nodes if isinstance(node, ast.Name)}
        self._taken |= {
            node.name for node in nodes if isinstance(node, ast.alias | ast.FunctionDef)
        }
        self._names: dict[Unit, dict[Symbol, str]] = {unit: {} for unit in self._units.values()}

    def link(self) -> list[Linked]:
        parts = {unit: [self._rewrite(module) for module in unit.modules] for unit in self._names}
        return [
            Linked(unit.name, unit.path, self._opening(unit), [at for at in own if at[1].body])
            for unit, own in parts.items()
        ]

    def _rewrite(self, module: Module) -> tuple[str, ast.Module]:
        unit, table = self._units[module.name], self._tables[module.name]

        def global_name(name: str) -> str:
            symbol = table.get(name)
            if not symbol:
                return name
            is_inlined = symbol.literal and not (symbol.keeps_name and symbol.module == module.name)
            return symbol.literal if is_inlined else self._name(unit, symbol)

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
        return f"from {home.name} import {self._name(home, symbol)} as {name}"

    def _opening(self, unit: Unit) -> list[str]:
        """A file's first lines, with one statement for each file that it uses."""
        wanted: dict[Unit, list[str]] = {}
        for symbol, name in self._names[unit].items():
            home = self._units[symbol.module]
            if home is not unit:
                wanted.setdefault(home, []).append(f"{self._name(home, symbol)} as {name}")
        lines = [f"from {home.name} import {', '.join(names)}" for home, names in wanted.items()]
        lines.append(_A_CONSTANT)
        return lines + [f"{name} = {name}" for name in _BUSY_BUILT_INS if len(unit.modules) > 4]
