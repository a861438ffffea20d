"""Turns methods into plain functions, where every call is known to mean that one.

The board finds a method by searching the object and then each of its classes. A function is
found at once, and can lie in another file with nothing left in its place.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator

from scorelight_desktop.link.members import CALLED_BY_LIBRARIES, ClassName, Members
from scorelight_desktop.link.source import Module, is_named
from scorelight_desktop.link.symbols import Symbol, Tables, far_name

Calls = dict[ast.FunctionDef, list[ast.Call]]


def find_calls(modules: dict[str, Module], members: Members) -> Calls:
    """Of each method that is only ever called, and only where no other member could be meant."""
    declared: dict[str, list[tuple[ClassName, ast.AST]]] = defaultdict(list)
    calls: Calls = {}
    for module in modules.values():
        for owner, statement in _statements(module):
            for name, member in _declared(statement) if owner else ():
                declared[name].append(((module.name, owner), member))
        for _, method in methods_of(module):
            is_called_unseen = method.name.startswith("__") or method.name in CALLED_BY_LIBRARIES
            if not (method.decorator_list or is_called_unseen):
                calls[method] = []
    for module in modules.values():
        for owner, statement in _statements(module):
            nodes = list(ast.walk(statement))
            called = {node.func: node for node in nodes if isinstance(node, ast.Call)}
            for use in [node for node in nodes if isinstance(node, ast.Attribute)]:
                is_own = bool(owner) and is_named(use.value, "self")
                meant = [
                    member
                    for which, member in declared[use.attr]
                    if not is_own or members.are_kin(which, (module.name, owner))
                ]
                is_plain = len(meant) == 1 and (is_own or use.attr not in members.kept)
                for method in [each for each in meant if isinstance(each, ast.FunctionDef)]:
                    if is_plain and use in called and method in calls:
                        calls[method].append(called[use])
                    else:
                        calls.pop(method, None)
    return calls | _constructions(modules, members, declared["__init__"])


def _constructions(
    modules: dict[str, Module], members: Members, inits: list[tuple[ClassName, ast.AST]]
) -> Calls:
    """The calls of each class that has the only `__init__` of its kin, and is only ever called."""
    nodes = [node for module in modules.values() for node in ast.walk(module.tree)]
    uses = Counter(node.id for node in nodes if isinstance(node, ast.Name))
    classes = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    every_call = [node for node in nodes if isinstance(node, ast.Call)]
    found: Calls = {}
    for which, init in inits:
        calls = [call for call in every_call if is_named(call.func, which[1])]
        is_alone = (
            sum(members.are_kin(which, other) for other, _ in inits) == classes[which[1]] == 1
        )
        returns = any(isinstance(node, ast.Return) for node in ast.walk(init))
        if is_alone and len(calls) == uses[which[1]] and not returns:
            assert isinstance(init, ast.FunctionDef)
            found[init] = calls
    return found


def call_directly(modules: list[Module], calls: Calls, tables: Tables) -> None:
    """Makes functions of the methods that only this one file calls. Unused ones are dropped."""
    own = {node for module in modules for node in ast.walk(module.tree)}
    for module in modules:
        for owner, method in methods_of(module):
            if method.name != "__init__" and method in calls and own.issuperset(calls[method]):
                is_used = bool(calls[method])
                make_function(module, owner, method, calls, tables)
                if not is_used:
                    module.tree.body.remove(method)


def make_function(
    module: Module, owner: ast.ClassDef, method: ast.FunctionDef, calls: Calls, tables: Tables
) -> None:
    """Puts it after its class, and has its known calls go straight to it."""
    owner.body = [each for each in owner.body if each is not method] or [
        ast.copy_location(ast.Pass(), owner)
    ]
    module.tree.body.insert(module.tree.body.index(owner) + 1, method)
    if method.name == "__init__" and method in calls:  # it is given an object with nothing in it
        method.body.append(ast.copy_location(ast.Return(ast.Name("self", ast.Load())), method))
    method.name, method.decorator_list = f"{owner.name}_of_{method.name}", []
    tables[module.name][method.name] = Symbol(module.name, method.name)
    for node in ast.walk(method):
        if isinstance(node, ast.Call) and is_named(node.func, "super"):
            node.args = [ast.Name(name, ast.Load()) for name in (owner.name, "self")]
    for call in calls.pop(method, ()):
        called = call.func
        call.args.insert(
            0, called.value if isinstance(called, ast.Attribute) else ast.Call(called, [], [])
        )
        call.func = far_name(module.name, method.name)


def methods_of(module: Module) -> list[tuple[ast.ClassDef, ast.FunctionDef]]:
    return [
        (owner, method)
        for owner in module.tree.body
        if isinstance(owner, ast.ClassDef)
        for method in owner.body
        if isinstance(method, ast.FunctionDef)
    ]


def _statements(module: Module) -> Iterator[tuple[str, ast.stmt]]:
    """Each with the name of the class that it is in, if any."""
    for statement in module.tree.body:
        if isinstance(statement, ast.ClassDef):
            yield from ((statement.name, each) for each in statement.body)
        else:
            yield "", statement


def _declared(statement: ast.stmt) -> Iterator[tuple[str, ast.AST]]:
    """The members that a statement in a class's body gives it."""
    is_method = isinstance(statement, ast.FunctionDef)
    for node in ast.walk(statement):
        match node:
            case ast.FunctionDef(name) if node is statement:
                yield name, node
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name, node
            case ast.Name(name, ast.Store()) if not is_method:
                yield name, node
