"""The firmware's modules as syntax trees, with only what runs on the board."""

import ast
from dataclasses import dataclass
from pathlib import Path

from scorelight_desktop.link.members import Members

PACKAGES = {"rules": "rules", "hardware": "hardware", "scorelight": "lib/scorelight"}  # and folders


@dataclass
class Module:
    name: str
    path: str  # from the firmware's root
    tree: ast.Module


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in PACKAGES


def read_modules(root: Path) -> tuple[dict[str, Module], Members]:
    """Members are noted first, as annotations declare some of them."""
    modules, members = {}, Members()
    for package, folder in PACKAGES.items():
        for path in sorted((root / folder).rglob("*.py"), key=Path.as_posix):
            parts = path.relative_to(root / folder).with_suffix("").parts
            name = ".".join((package, *parts)).removesuffix(".__init__")
            tree = ast.parse(path.read_bytes())
            members.note(name, tree)
            modules[name] = Module(name, path.relative_to(root).as_posix(), bare(tree))
    for module in modules.values():
        _import_by_name(module, modules)
    return modules, members


def bare(tree: ast.Module) -> ast.Module:
    """Drops docstrings, and all that is there for the type checker, asserts included."""
    _Bare().visit(tree)
    return tree


class _Bare(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt | ast.ExceptHandler) and getattr(node, "body", None) == []:
            node.body = [ast.copy_location(ast.Pass(), node)]  # type: ignore[union-attr]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assert(self, node: ast.Assert) -> None:
        return None

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if is_named(node.test, "TYPE_CHECKING") else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "micropython" else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return self.generic_visit(node.args[0] if is_named(node.func, "const") else node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if is_named(node.targets[0], "TYPE_CHECKING") else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if not node.value:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)


def is_named(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _import_by_name(module: Module, modules: dict[str, Module]) -> None:
    """Turns `from package import module` into imports of the names that are used of it."""
    imports = [node for node in ast.walk(module.tree) if isinstance(node, ast.ImportFrom)]
    used: dict[str, set[str]] = {
        alias.name: set()
        for node in imports
        for alias in node.names
        if f"{node.module}.{alias.name}" in modules
    }

    class Uses(ast.NodeTransformer):
        def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
            if isinstance(node.value, ast.Name) and node.value.id in used:
                used[node.value.id].add(node.attr)
                return ast.Name(f"{node.value.id}.{node.attr}", node.ctx)
            return self.generic_visit(node)

        def visit_Name(self, node: ast.Name) -> ast.AST:
            if node.id in used:
                raise ValueError(f"{module.path}:{node.lineno}: {node.id} is a module's name")
            return node

    class Imports(ast.NodeTransformer):
        def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.AST]:
            found = [
                ast.ImportFrom(f"{node.module}.{child}", [ast.alias(name, f"{child}.{name}")], 0)
                for child in [alias.name for alias in node.names]
                for name in sorted(used.get(child, ()))
            ]
            node.names = [alias for alias in node.names if alias.name not in used]
            return [ast.copy_location(each, node) for each in [*found, node] if each.names]

    if used:
        Imports().visit(Uses().visit(module.tree))
