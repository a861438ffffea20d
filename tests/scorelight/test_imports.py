"""Imports run down the layers, and nowhere in a circle. Type-only and late ones count too."""

import ast
from graphlib import TopologicalSorter

from table import TESTS

ROOT = TESTS.parent
LAYERS = [
    "scorelight.app",
    "scorelight.games",
    "scorelight.screens",
    "scorelight.ui",
    "scorelight.store",
]
MODULES = {
    ".".join(path.relative_to(base).with_suffix("").parts).removesuffix(".__init__"): path
    for base, folder in ((ROOT, "rules"), (ROOT, "hardware"), (ROOT / "lib", "scorelight"))
    for path in (base / folder).rglob("*.py")
}


def imports(module):
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            children = {f"{node.module}.{alias.name}" for alias in node.names}
            found |= children & {*MODULES} | ({node.module} if children - {*MODULES} else set())
    return found


def layer(module):
    return next(
        (place for place, name in enumerate(LAYERS) if module.startswith(name)), len(LAYERS)
    )


def test_no_import_runs_up():
    assert [
        (module, other)
        for module in MODULES
        for other in imports(module)
        if layer(other) < layer(module)
    ] == []


def test_the_rules_are_pure_and_the_hardware_knows_no_game():
    for module in MODULES:
        tops = {name.partition(".")[0] for name in imports(module)}
        if module.startswith("rules"):
            assert tops <= {"rules", "collections", "typing"}, module
        elif module.startswith("hardware"):
            assert not tops & {"rules", "scorelight"}, module


def test_no_import_runs_in_a_circle():
    graph = {module: imports(module) & {*MODULES} for module in MODULES}
    assert len([*TopologicalSorter(graph).static_order()]) == len(MODULES)
