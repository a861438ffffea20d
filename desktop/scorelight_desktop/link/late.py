"""Moves functions that scoring does not need into files that are imported when they are called.

A stub stays in each one's place. So one job stays in one source file, however seldom a part of
it is used.
"""

import ast
from collections import Counter
from copy import copy
from fnmatch import fnmatchcase

from scorelight_desktop.link.plan import LATE
from scorelight_desktop.link.source import Module, is_named, is_ours

_SMALL = 14  # nodes of syntax, up to which a function is no larger than its stub


def index_of(file: str) -> str:
    """The made-up module that lists all the functions moved to that file."""
    return f"{file}_late"


def move_late_functions(modules: dict[str, Module], keywords: set[str]) -> None:
    """`keywords` are the arguments that some call gives by name."""
    added: dict[str, Module] = {}
    classes = [
        at for each in modules.values() for at in each.tree.body if isinstance(at, ast.ClassDef)
    ]
    methods = Counter(
        at.name for each in classes for at in each.body if isinstance(at, ast.FunctionDef)
    )
    for file, patterns in LATE.items():
        index, finder = index_of(file), f"{file}_finder"
        imports: list[str] = []
        for name, wanted in patterns.items():
            module = modules[name]
            moved = _take(module, wanted.split(), finder, len(imports), keywords)
            _call_directly(moved, methods)
            home = f"{index}_{name.replace('.', '_')}"
            added[home] = _module_for(home, moved, module)
            module.tree.body.insert(0, _import(finder, {"find": finder}))
            imports += [
                f"from {home} import {function.name} as f{number}"
                for number, function in enumerate(moved, len(imports))
            ]
        listed = "".join(f"f{number}," for number in range(len(imports)))
        find = f"def find(number):\n from {index} import ALL\n return ALL[number]"
        added[index] = Module(index, "", ast.parse("\n".join([*imports, f"ALL = {listed}"])), True)
        added[finder] = Module(finder, "", ast.parse(find), True)
    modules |= added
    _drop_unused_methods(modules, classes)


def _drop_unused_methods(modules: dict[str, Module], classes: list[ast.ClassDef]) -> None:
    """Stubs that every call now goes past, and what only the desktop and the tests use."""
    nodes = [node for module in modules.values() for node in ast.walk(module.tree)]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    for each in classes:
        each.body = [
            at
            for at in each.body
            if not isinstance(at, ast.FunctionDef)
            or at.name in used
            or at.name.startswith("__")
            or at.decorator_list
        ]


def _take(
    module: Module, patterns: list[str], finder: str, first: int, keywords: set[str]
) -> list[ast.FunctionDef]:
    """Methods become plain functions. They are numbered from `first`."""
    scopes = [("", module.tree.body)]
    scopes += [(at.name, at.body) for at in module.tree.body if isinstance(at, ast.ClassDef)]
    moved: list[ast.FunctionDef] = []
    unused = set(patterns)
    for owner, body in scopes:
        for place, function in enumerate(body):
            if not isinstance(function, ast.FunctionDef):
                continue
            name = f"{owner}.{function.name}".lstrip(".")
            matching = {pattern for pattern in patterns if fnmatchcase(name, pattern)}
            if matching and len([*ast.walk(ast.Module(function.body, []))]) > _SMALL:
                unused -= matching
                body[place] = _stub(function, finder, first + len(moved), keywords)
                function.name, function.decorator_list = name.replace(".", "_of_"), []
                for node in ast.walk(function):
                    if isinstance(node, ast.Call) and is_named(node.func, "super"):
                        node.args = [ast.Name(at, ast.Load()) for at in (owner, "self")]
                moved.append(function)
    if unused:
        raise ValueError(f"{module.path} has nothing to move for {', '.join(sorted(unused))}")
    return moved


def _stub(function: ast.FunctionDef, finder: str, number: int, keywords: set[str]) -> ast.stmt:
    by_name = keywords & {argument.arg for argument in function.args.args}
    given = "*given, **named" if by_name else "*given"
    stub = ast.parse(f"def {function.name}({given}): return finder({number})({given})").body[0]
    assert isinstance(stub, ast.FunctionDef)
    for node in ast.walk(stub):
        ast.copy_location(node, function)
        if isinstance(node, ast.Name) and node.id == "finder":
            node.id = finder
    stub.decorator_list = function.decorator_list
    return stub


def _call_directly(moved: list[ast.FunctionDef], methods: Counter[str]) -> None:
    """Past the stubs, from one to another that no class overrides."""
    names = {function.name for function in moved}
    for function in moved:
        owner = function.name.partition("_of_")[0]
        for node in ast.walk(function):
            match node:
                case ast.Call(ast.Attribute(ast.Name("self") as own, name), given):
                    if methods[name] == 1 and f"{owner}_of_{name}" in names:
                        node.func = ast.Name(f"{owner}_of_{name}", ast.Load())
                        node.args = [own, *given]


def _module_for(name: str, moved: list[ast.FunctionDef], source: Module) -> Module:
    """It imports what the functions use of the module that they came from."""
    used = {at.id for function in moved for at in ast.walk(function) if isinstance(at, ast.Name)}
    used -= {function.name for function in moved}
    body: list[ast.stmt] = []
    for statement in source.tree.body:
        match statement:
            case ast.Import(names) | ast.ImportFrom(_, names):
                bound = {alias.asname or alias.name for alias in names}
                if not is_ours(getattr(statement, "module", "")):
                    body += [copy(statement)] * bool(bound & used)
                    continue
            case ast.FunctionDef(own) | ast.ClassDef(own):
                bound = {own}
            case _:
                stores = [at for at in ast.walk(statement) if isinstance(at, ast.Name)]
                bound = {at.id for at in stores if isinstance(at.ctx, ast.Store)}
        body += [_import(source.name, {each: each}) for each in sorted(bound & used)]
    return Module(name, source.path, ast.Module([*body, *moved], []), True)


def _import(module: str, names: dict[str, str]) -> ast.stmt:
    return ast.ImportFrom(module, [ast.alias(name, alias) for name, alias in names.items()], 0)
