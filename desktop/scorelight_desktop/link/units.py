"""Which modules become one file. Each file costs the board memory, and time to find."""

import ast
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from scorelight_desktop.link.late import index_of
from scorelight_desktop.link.names import letters
from scorelight_desktop.link.plan import LATE, OPEN, TOGETHER
from scorelight_desktop.link.source import PACKAGES, Module, is_ours
from scorelight_desktop.link.symbols import Symbol, names_in


@dataclass(eq=False)
class Unit:
    name: str  # that the board imports it by
    modules: list[Module] = field(default_factory=list)  # each after those that it needs

    @property
    def path(self) -> str:
        """On the drive, with no suffix."""
        package, *rest = self.name.split(".")
        return "/".join([PACKAGES[package], *rest])


def is_open(module: str) -> bool:
    return any(fnmatchcase(module, pattern) for pattern in OPEN)


def group(modules: dict[str, Module], tables: dict[str, dict[str, Symbol]]) -> dict[str, Unit]:
    """Each module's unit. One that holds only constants has none."""
    units: dict[str, Unit] = {}
    names = letters({name.rpartition(".")[2] for name in modules})

    def add(module: str, unit: Unit) -> None:
        if module not in units:
            units[module] = unit
            for symbol in tables[module].values():
                if not symbol.literal and symbol.module not in LATE:
                    add(symbol.module, unit)
            unit.modules.append(modules[module])

    def has_code(module: Module) -> bool:
        return any(not is_bound_early(each, tables[module.name]) for each in module.tree.body)

    def new_unit(module: str) -> Unit:
        return Unit(module if is_open(module) else f"{module.partition('.')[0]}.{next(names)}")

    for together in TOGETHER:
        unit = new_unit(together[0])
        for name in together:
            add(name, unit)
    for module in modules.values():
        if module.name not in units and not module.is_made_up and has_code(module):
            units[module.name] = new_unit(module.name)
            units[module.name].modules.append(module)
    for file in LATE:
        add(index_of(file), units.get(file) or new_unit(file))
    return units


def is_bound_early(statement: ast.stmt, table: dict[str, Symbol]) -> bool:
    """Whether a statement at the top of a module is one that linking does the work of."""
    if isinstance(statement, ast.Assign):
        symbols = [table[name] for name in names_in(statement.targets[0])]
        return all(symbol.literal and not symbol.keeps_name for symbol in symbols)
    return isinstance(statement, ast.ImportFrom) and is_ours(statement.module or "")
