"""Leaves out of a source file what would cost the board time and memory at every start."""

import ast
from itertools import takewhile

from python_minifier import minify


class _Folder(ast.NodeTransformer):
    """Drops the type checker's imports, and writes private numbers in where they are used."""

    def __init__(self) -> None:
        self._numbers: dict[str, ast.Constant] = {}

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        name = ast.unparse(node.targets[0])
        if node.col_offset == 0 and isinstance(node.value, ast.Constant):
            if name == "TYPE_CHECKING":
                return None
            if name.startswith("_") and isinstance(node.value.value, int):
                self._numbers[name] = node.value
                return None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], self.visit(node.value), lineno=node.lineno)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._numbers.get(node.id, node)


def trim(source: str) -> str:
    """The code alone, under its copyright notice if it has one; "" if there is no code."""
    folded = ast.unparse(_Folder().visit(ast.parse(source)))
    # Hoisted literals would be looked up at run time, where a literal costs nothing.
    code: str = minify(folded, remove_literal_statements=True, hoist_literals=False)
    notice = takewhile(lambda line: line.startswith("#"), source.splitlines())
    return code and "\n".join([*notice, code, ""])
