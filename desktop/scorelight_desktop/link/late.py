"""Moves functions that scoring does not need into files that are imported when they are called.

So one job stays in one source file, however seldom a part of it is used.
"""

import ast
from copy import copy
from fnmatch import fnmatchcase

from scorelight_desktop.link.methods import Calls, make_function, methods_of
from scorelight_desktop.link.plan import LATE
from scorelight_desktop.link.source import Module, is_ours
from scorelight_desktop.link.symbols import Tables, far_name, names_in

_SMALL = 20  # nodes of syntax, up to which a method is no larger than its stub


def move_late_functions(
    modules: dict[str, Module], tables: Tables, calls: Calls, keywords: set[str]
) -> dict[str, list[Module]]:
    """Gives what each new home takes. `keywords` are the arguments that some call gives by name."""
    homes: dict[str, list[Module]] = {}
    for home, patterns in LATE.items():
        for name, wanted in patterns.items():
            module, table = modules[name], tables[name]
            moved = []
            for owner, function in _matching(module, wanted.split(), calls):
                if owner and function not in calls:
                    owner.body.insert(
                        owner.body.index(function), _stub(module, owner, function, keywords)
                    )
                if owner:
                    make_function(module, owner, function, calls, tables)
                module.tree.body.remove(function)
                moved.append(function)
            part = Module(f"{name} in {home}", module.path, _with_imports(moved, module))
            for function in moved:
                table[function.name].module, table[function.name].is_late = part.name, True
            tables[part.name] = table
            homes.setdefault(home, []).append(part)
    return homes


def _matching(
    module: Module, patterns: list[str], calls: Calls
) -> list[tuple[ast.ClassDef | None, ast.FunctionDef]]:
    plain = [(None, each) for each in module.tree.body if isinstance(each, ast.FunctionDef)]
    found = []
    unused = set(patterns)
    for owner, function in [*plain, *methods_of(module)]:
        name = f"{owner.name}.{function.name}" if owner else function.name
        matching = {pattern for pattern in patterns if fnmatchcase(name, pattern)}
        is_small = len([*ast.walk(ast.Module(function.body, []))]) <= _SMALL
        if matching and not (owner and function not in calls and is_small):
            unused -= matching
            found.append((owner, function))
    if unused:
        raise ValueError(f"{module.path} has nothing to move for {', '.join(sorted(unused))}")
    return found


def _stub(
    module: Module, owner: ast.ClassDef, method: ast.FunctionDef, keywords: set[str]
) -> ast.stmt:
    """What stays of a method that must still be found in its class."""
    by_name = keywords & {argument.arg for argument in method.args.args}
    given = "*given, **named" if by_name else "*given"
    stub = ast.parse(f"def {method.name}({given}): return moved({given})").body[0]
    assert isinstance(stub, ast.FunctionDef)
    for node in ast.walk(stub):
        ast.copy_location(node, method)
        if isinstance(node, ast.Call):
            node.func = far_name(module.name, f"{owner.name}_of_{method.name}")
    stub.decorator_list = method.decorator_list
    return stub


def _with_imports(moved: list[ast.FunctionDef], source: Module) -> ast.Module:
    """The functions, after what they use of CircuitPython and of libraries."""
    used = {name for function in moved for name in names_in(function)}
    imports: list[ast.stmt] = [
        copy(statement)
        for statement in source.tree.body
        if isinstance(statement, ast.Import | ast.ImportFrom)
        and not is_ours(getattr(statement, "module", ""))
        and used & {alias.asname or alias.name for alias in statement.names}
    ]
    return ast.Module([*imports, *moved], [])
