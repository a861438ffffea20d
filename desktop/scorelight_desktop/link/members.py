"""New names for attributes and methods. Those that never meet in one class share a name.

That is safe because mypy has proved that every attribute used is declared in its object's class.
"""

import array
import ast
import builtins
import io
from collections import Counter, defaultdict
from collections.abc import Iterator

from scorelight_desktop.link.names import cheap_names

# Only these modules handle objects of CircuitPython's and of libraries, whose names must stay.
_USE_FOREIGN_OBJECTS = ("hardware", "scorelight.ui.headline", "scorelight.app.start")
CALLED_BY_LIBRARIES = {"_transmit", "read", "readinto"}
_BUILT_IN_TYPES = (
    *(str, bytes, bytearray, memoryview, int, list, tuple, dict, set, range),
    *(StopIteration, array.array, io.BytesIO),
)


ClassName = tuple[str, str]  # with its module's


class Members:
    def __init__(self) -> None:
        self.kept = {name for kind in _BUILT_IN_TYPES for name in dir(kind)} | CALLED_BY_LIBRARIES
        self.keywords: set[str] = set()  # arguments that some call gives by name
        self._own: dict[ClassName, set[str]] = {}
        self._bases: dict[ClassName, list[ClassName]] = {}
        self._uses: Counter[str] = Counter()
        self._in_bodies: set[str] = set()  # what class bodies read, which no member may hide

    def note(self, module: str, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        origins = {
            alias.asname or alias.name: (node.module or "", alias.name)
            for node in nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        modules = {at.name for node in nodes if isinstance(node, ast.Import) for at in node.names}
        is_foreign = module.startswith(_USE_FOREIGN_OBJECTS)
        for node in nodes:
            if isinstance(node, ast.Attribute):
                self._uses[node.attr] += 1
                of_module = isinstance(node.value, ast.Name) and node.value.id in modules
                if of_module or (is_foreign and not node.attr.startswith("_")):
                    self.kept.add(node.attr)
        self.keywords |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                bases = [ast.unparse(base) for base in node.bases]
                self._bases[module, node.name] = [origins.get(at, (module, at)) for at in bases]
                self._own[module, node.name] = set(self._declared(node.body))

    def rename(self) -> dict[str, str]:
        neighbours: dict[str, set[str]] = defaultdict(set)
        for names in map(self._of_class, self._own):
            for name in names:
                neighbours[name] |= names
        kept = self.kept | {name for name in neighbours if name.startswith("__")}
        unchanged = kept | self._in_bodies | (self._uses.keys() - neighbours.keys())
        new: dict[str, str] = {}
        for name in sorted(neighbours.keys() - kept, key=lambda name: (-self._uses[name], name)):
            near = {new.get(other) for other in neighbours[name]}
            new[name] = next(cheap for cheap in cheap_names(unchanged) if cheap not in near)
        return new

    def are_kin(self, one: ClassName, other: ClassName) -> bool:
        """Whether an object can be of both classes."""
        return one in self._lineage(other) or other in self._lineage(one)

    def _lineage(self, which: ClassName) -> set[ClassName]:
        return {which}.union(*map(self._lineage, self._bases.get(which, ())))

    def _of_class(self, which: ClassName) -> set[str]:
        return {name for each in self._lineage(which) for name in self._own.get(each, ())}

    def _declared(self, body: list[ast.stmt]) -> Iterator[str]:
        for statement in body:
            if isinstance(statement, ast.If):
                yield from self._declared(statement.body)
                continue
            is_method = isinstance(statement, ast.FunctionDef)
            if isinstance(statement, ast.FunctionDef):
                yield statement.name
                if statement.decorator_list:  # a kind of entry is known by its method's name
                    self.kept.add(statement.name)
            for node in ast.walk(statement):
                match node:
                    case ast.Attribute(ast.Name("self"), name, ast.Store()):
                        yield name
                    case ast.Name(name, ast.Store()) if not is_method:
                        yield name
                    case ast.Name(name) if hasattr(builtins, name):
                        self._in_bodies.add(name)
