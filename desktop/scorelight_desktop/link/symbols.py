"""What each name at the top of a module stands for."""

import ast
from dataclasses import dataclass

from scorelight_desktop.link.source import Module, is_named, is_ours

_PLAIN = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.Name, ast.operator, ast.unaryop)


@dataclass(eq=False)
class Symbol:
    module: str
    name: str
    literal: str = ""  # its value as code, if that never changes
    keeps_name: bool = False
    is_late: bool = False  # its file is imported only when it is used


Tables = dict[str, dict[str, Symbol]]  # by module and name


def find_symbols(modules: dict[str, Module]) -> Tables:
    """Those of CircuitPython and of libraries are left out."""
    tables: Tables = {}

    def table_of(module: str) -> dict[str, Symbol]:
        if module in tables:
            return tables[module]
        table = tables[module] = {}
        for statement in modules[module].tree.body:
            match statement:
                case ast.ImportFrom(str(source), names) if is_ours(source):
                    table |= {at.asname or at.name: table_of(source)[at.name] for at in names}
                case ast.FunctionDef(name):
                    table[name] = Symbol(module, name)
                case ast.ClassDef(name, bases):  # the crash screen names the exception
                    is_exception = any(is_named(base, "Exception") for base in bases)
                    table[name] = Symbol(module, name, keeps_name=is_exception)
                case ast.Assign([target], value):
                    literals = _literals(target, value, table)
                    for name in names_in(target):
                        table[name] = Symbol(module, name, literals.get(name, ""))
        for node in ast.walk(modules[module].tree):
            for name in node.names if isinstance(node, ast.Global) else ():
                table[name].literal = ""
        return table

    return {name: table_of(name) for name in modules}


def far_name(module: str, name: str) -> ast.Name:
    """For a module's symbol, in any module."""
    return ast.Name(f"{module}:{name}", ast.Load())


def look_up(tables: Tables, module: str, name: str) -> Symbol | None:
    far, _, name = name.rpartition(":")
    return tables[far or module].get(name)


def names_in(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def _literals(target: ast.expr, value: ast.expr, table: dict[str, Symbol]) -> dict[str, str]:
    """Of an assignment that needs only arithmetic on constants, or numbers names by `range`."""
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Call):
        is_counting = is_named(value.func, "range")
        values = range(*map(ast.literal_eval, value.args)) if is_counting else range(0)
        return dict(zip(names_in(target), map(repr, values), strict=is_counting))
    needed = names_in(value)
    if not all(isinstance(node, (*_PLAIN, ast.Load)) for node in ast.walk(value)):
        return {}
    if not all(name in table and table[name].literal for name in needed):
        return {}
    known = {name: ast.literal_eval(table[name].literal) for name in needed}
    code = compile(ast.fix_missing_locations(ast.Expression(value)), "constant", "eval")
    found = eval(code, known)
    parts = found if isinstance(target, ast.Tuple) else [found]
    return dict(zip(names_in(target), map(repr, parts), strict=True))
