"""Leaves out of a source file what would cost the board time and memory at every start."""

import ast
from collections.abc import Iterable
from itertools import takewhile

from python_minifier import minify


class _Folder(ast.NodeTransformer):
    """Drops the type checker's imports, and writes private numbers in where they are used."""

    def __init__(self, keywords: set[str]) -> None:
        self._keywords = keywords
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

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Arguments that no call names become positional, so that their names can be shortened."""
        while node.args.args and node.args.args[0].arg not in self._keywords:
            node.args.posonlyargs.append(node.args.args.pop(0))
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._numbers.get(node.id, node)


def keywords_in(sources: Iterable[str]) -> set[str]:
    """The arguments that some call passes by name."""
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    return {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}


def trim(source: str, keywords: set[str]) -> str:
    """The code alone, under its copyright notice if it has one; "" if there is no code."""
    folded = ast.unparse(_Folder(keywords).visit(ast.parse(source)))
    # Hoisted literals would be looked up at run time, where a literal costs nothing.
    code: str = minify(folded, remove_literal_statements=True, hoist_literals=False)
    notice = takewhile(lambda line: line.startswith("#"), source.splitlines())
    return code and "\n".join([*notice, code, ""])
