"""Gives a module's code its short names, and puts each constant's value where it is used."""

import ast
from collections.abc import Callable, Iterator
from itertools import count

from scorelight_desktop.link.source import is_ours
from scorelight_desktop.link.symbols import Symbol

_Function = ast.FunctionDef | ast.Lambda
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Rewriter(ast.NodeTransformer):
    """It follows Python's scopes. Locals are `v0`, `v1` and on, which no other name can be."""

    def __init__(
        self,
        members: dict[str, str],
        keywords: set[str],
        global_name: Callable[[str], str],
        late_import: Callable[[str, str, str], str],
    ) -> None:
        """`global_name` gives code for a name. `late_import` gives a statement that binds one."""
        self._members = members
        self._keywords = keywords
        self._global_name = global_name
        self._late_import = late_import
        self._locals: dict[str, str] = {}
        self._in_class: set[str] | None = None  # the names that its body has bound so far

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = self._members.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        code = self._bind(node.id) if isinstance(node.ctx, ast.Store) else self._look_up(node.id)
        return (
            ast.Name(code, node.ctx) if code.isidentifier() else ast.parse(code, mode="eval").body
        )

    def visit_Global(self, node: ast.Global) -> ast.AST:
        node.names = [self._global_name(name) for name in node.names]
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        node.value = self.visit(node.value)  # first: in a class, `X = X` reads the module's
        node.targets = [self.visit(target) for target in node.targets]
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and self._bind(node.name)
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        if not (node.module and is_ours(node.module)):
            return node
        lines = [
            self._late_import(node.module, alias.name, self._bind(alias.asname or alias.name))
            for alias in node.names
        ]
        return [ast.copy_location(each, node) for each in ast.parse("\n".join(lines)).body]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.name, node.bases = self._bind(node.name), [self.visit(base) for base in node.bases]
        self._in_class = set()
        node.body = self._statements(node.body)
        self._in_class = None
        return node

    def _function(self, node: _Function) -> ast.AST:
        given = node.args
        given.defaults = [self.visit(default) for default in given.defaults]
        arguments = [each for each in (*given.args, given.vararg, given.kwarg) if each]
        names = [argument.arg for argument in arguments]
        if isinstance(node, ast.FunctionDef):
            node.decorator_list = [self.visit(each) for each in node.decorator_list]
            node.name = self._bind(node.name)
            names += _bound(node)
        outer = self._enter(names)
        for argument in arguments:
            argument.arg = self._locals[argument.arg]
        if isinstance(node, ast.Lambda):
            node.body = self.visit(node.body)
        else:
            node.body = self._statements(node.body)
        self._locals, self._in_class = outer
        return node

    def _comprehension(self, node: _Comprehension) -> ast.AST:
        first = node.generators[0]
        source, first.iter = self.visit(first.iter), ast.Constant(None)  # it lies outside
        outer = self._enter([name for each in node.generators for name in _bound(each)])
        self.generic_visit(node)
        self._locals, self._in_class = outer
        first.iter = source
        return node

    visit_FunctionDef = visit_Lambda = _function
    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension

    def _statements(self, body: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(body, [])
        self.generic_visit(block)
        return block.body

    def _enter(self, names: list[str]) -> tuple[dict[str, str], set[str] | None]:
        """A new scope. Gives what to restore at its end."""
        outer = self._locals, self._in_class
        taken = set(self._locals.values())
        free = (f"v{number}" for number in count() if f"v{number}" not in taken)
        own = {at: at if at in self._keywords else next(free) for at in dict.fromkeys(names)}
        self._locals, self._in_class = self._locals | own, None
        return outer

    def _bind(self, name: str) -> str:
        if self._in_class is not None:
            self._in_class.add(name)
        return self._look_up(name)

    def _look_up(self, name: str) -> str:
        if self._in_class and name in self._in_class:
            return self._members.get(name, name)
        return self._locals.get(name) or self._global_name(name)


def _bound(scope: ast.AST) -> list[str]:
    """The names that a scope binds, but for its arguments and its imports from outside."""
    names: list[str] = []
    shared: list[str] = []
    for node in _own_nodes(scope):
        match node:
            case ast.Name(name, ast.Store()) | ast.ExceptHandler(_, str(name)):
                names.append(name)
            case ast.FunctionDef(name):
                names.insert(0, name)  # the compiler keeps these, so they get low numbers
            case ast.ImportFrom(str(module), aliases) if is_ours(module):
                names += [alias.asname or alias.name for alias in aliases]
            case ast.Global(shared):
                pass
    return [name for name in names if name not in shared]


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(scope):
        yield node
        if not isinstance(node, _Function | _Comprehension):
            yield from _own_nodes(node)


def read_in_class_bodies(tree: ast.Module, table: dict[str, Symbol]) -> set[Symbol]:
    """A member of the same short name would hide these."""
    found = set()
    for statement in [each for at in tree.body if isinstance(at, ast.ClassDef) for each in at.body]:
        parts: list[ast.AST] = [statement]
        if isinstance(statement, ast.FunctionDef):
            parts = [*statement.decorator_list, *statement.args.defaults]
        names = [node.id for part in parts for node in ast.walk(part) if isinstance(node, ast.Name)]
        found |= {table[name] for name in names if name in table}
    return found
