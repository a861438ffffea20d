"""Keeps a passing file's short strings out of the board's table of names, which never shrinks.

The compiler makes a name of every short string, unless it is part of a constant tuple.
"""

import ast

from scorelight_desktop.link.names import LOAD, STRINGS
from scorelight_desktop.link.source import is_named

_LONGEST_NAME = 10


class Strings(ast.NodeTransformer):
    """Gathers them into one such tuple, which goes when the file does."""

    def __init__(self) -> None:
        self.found: list[str] = []

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if not (isinstance(node.value, str) and 0 < len(node.value) <= _LONGEST_NAME):
            return node
        if node.value not in self.found:
            self.found.append(node.value)
        place = ast.Constant(self.found.index(node.value))
        return ast.Subscript(ast.Name(STRINGS, ast.Load()), place, ast.Load())

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        try:
            ast.literal_eval(node)
        except ValueError:
            return self.generic_visit(node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """The name of a file is one that the board has already."""
        return node if is_named(node.func, LOAD) else self.generic_visit(node)
