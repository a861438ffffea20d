"""Leaves out of a source file what the board would read at every start and never run."""

import ast
from itertools import takewhile


class _Trimmer(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node  # a docstring

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], node.value, lineno=node.lineno)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt) and getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.Pass()]
        return node


def trim(source: str) -> str:
    """The code alone, under its copyright notice if it has one; "" if there is no code."""
    code = ast.unparse(_Trimmer().visit(ast.parse(source)))
    notice = takewhile(lambda line: line.startswith("#"), source.splitlines())
    return code and "\n".join([*notice, code, ""])
