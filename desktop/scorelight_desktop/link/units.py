"""Which modules become one file. Each file costs the board memory, and time to find."""

import ast
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from scorelight_desktop.link.names import file_names
from scorelight_desktop.link.plan import IN_PLAY, OPEN, TOGETHER
from scorelight_desktop.link.source import PACKAGES, Module, is_ours
from scorelight_desktop.link.symbols import Symbol, Tables, names_in


@dataclass(eq=False)
class Unit:
    name: str  # that the board imports it by
    path: str  # on the drive, with no suffix
    stays: bool = False  # loaded, for as long as its game is played
    modules: list[Module] = field(default_factory=list)  # each after those that it needs


def is_open(module: str) -> bool:
    return any(fnmatchcase(module, pattern) for pattern in OPEN)


def group(
    modules: dict[str, Module], tables: Tables, late: dict[str, list[Module]]
) -> dict[str, Unit]:
    """Each module's unit. One that holds only constants has none."""
    units: dict[str, Unit] = {}
    names = file_names()
    listed = {module for together in IN_PLAY + TOGETHER for module in together}

    def add(module: str, unit: Unit) -> None:
        if module not in units:
            units[module] = unit
            for symbol in tables[module].values():
                if not (symbol.literal or symbol.is_late or symbol.module in listed):
                    add(symbol.module, unit)
            unit.modules.append(modules[module])

    def has_code(module: Module) -> bool:
        return any(not is_bound_early(each, tables[module.name]) for each in module.tree.body)

    def new_unit(module: str, stays: bool = False) -> Unit:
        if is_open(module):
            return Unit(module, modules[module].path.removesuffix(".py"), True)
        name = next(names)
        return Unit(name, f"{PACKAGES['scorelight']}/{name}", stays)

    for together in IN_PLAY + TOGETHER:
        unit = new_unit(together[0], together in IN_PLAY)
        for name in together:
            add(name, unit)
    for module in modules.values():
        if module.name not in units and has_code(module):
            units[module.name] = new_unit(module.name)
            units[module.name].modules.append(module)
    for home, parts in late.items():
        unit = units.get(home) or new_unit(home)
        unit.modules += parts
        units |= {part.name: unit for part in parts}
    return units


def is_bound_early(statement: ast.stmt, table: dict[str, Symbol]) -> bool:
    """Whether a statement at the top of a module is one that linking does the work of."""
    if isinstance(statement, ast.Assign):
        symbols = [table[name] for name in names_in(statement.targets[0])]
        return all(symbol.literal and not symbol.keeps_name for symbol in symbols)
    return isinstance(statement, ast.ImportFrom) and is_ours(statement.module or "")
