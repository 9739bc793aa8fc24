"""Replays the project's modules as they are imported, each once."""

import ast
import sys
from collections.abc import Callable, Sequence

from uwo.spec.model import FeatureFile
from uwo.spec.readers.source import Unreadable
from uwo.spec.suite import library
from uwo.spec.suite.binding import Bindings
from uwo.spec.suite.expressions import OutOfFuel
from uwo.spec.suite.settings import PytestSettings
from uwo.spec.suite.sources import Sources
from uwo.spec.suite.statements import Statements
from uwo.spec.suite.values import (
    UNKNOWN,
    External,
    Imported,
    ModuleName,
    Scope,
    Site,
    Wrapper,
)
from uwo.spec.suite.verdict import Verdict
from uwo.spec.tree import ancestors, join

_FUEL_PER_MODULE = 500_000  # and one more for each byte of its source
_STAR_EXPORTS = {
    "pytest_bdd": ("given", "scenario", "scenarios", "step", "then", "when"),
    "os.path": ("abspath", "basename", "dirname", "join", "realpath"),
    "pathlib": ("Path", "PurePath"),
    "functools": ("partial", "wraps"),
}
_STEPLESS = frozenset(
    "_pytest aiohttp allure anyio celery django hamcrest hypothesis mock playwright pytest pytest_asyncio "
    "pytest_bdd pytest_cov pytest_django pytest_mock pytester selenium xdist".split()
)


def may_hold_steps(foreign_module: str) -> bool:
    package = foreign_module.partition(".")[0]
    return package not in _STEPLESS and package not in sys.stdlib_module_names


class Imports(Statements):
    def __init__(
        self, sources: Sources, settings: PytestSettings, load: Callable[[str], FeatureFile]
    ) -> None:
        super().__init__()
        self.sources = sources
        self.verdict = Verdict()
        self.namespaces = self.verdict.namespaces
        self.bindings = Bindings(sources.tree, settings.features_base, load, self.verdict)
        self._pythonpath = [*map(sources.tree.relative, settings.pythonpath), "", "src"]
        self._search_path: Sequence[str] = self._pythonpath
        self._modules: dict[str, Scope | None] = {}
        self._following: set[tuple[str, str]] = set()
        # The statement of the replayed module that is under way; a helper's bindings are reported there.
        self.site: Site = ("", 1)

    def entry_module(self, path: str) -> Scope | None:
        """Replays a file that pytest itself imports."""
        conftests = [
            file for folder in ancestors(path) if self.sources.exists(file := join(folder, "conftest.py"))
        ]
        self._search_path = [*map(self.sources.package_root, (path, *conftests)), *self._pythonpath]
        return self.module_at(path)

    def module_at(self, path: str) -> Scope | None:
        if path in self._modules:
            return self._modules[path]
        self.namespaces.pop(path, None)
        self.namespaces.of(path)
        try:
            body = self.sources.parse(path).body
        except Unreadable as error:
            self._modules[path] = None
            self.namespaces.doubt((path, 1))
            if path in self.sources.related:
                self.verdict.faults[path] = error.fault
            return None
        scope = self._modules[path] = Scope(path)
        scope.names = {"__file__": self.sources.tree.absolute(path), "__name__": path[:-3].replace("/", ".")}
        outer = self.fuel, self.depth, self.in_doubt, self.site
        self.fuel, self.depth, self.in_doubt = _FUEL_PER_MODULE + len(self.sources.read(path)), 0, False
        self.site = (path, 1)
        try:
            self.run(body, scope)
        except (OutOfFuel, RecursionError):
            if path in self.sources.related:
                self.verdict.doubt((path, 1), "this module does too much on import to be followed")
                self.namespaces.doubt((path, 1))
        finally:
            self.fuel, self.depth, self.in_doubt, self.site = outer
        return scope

    def module_scope(self, module: ModuleName) -> Scope | None:
        file = self.sources.file_of(module.stem)
        return self.module_at(file) if file else None

    def module_attribute(self, module: ModuleName, name: str) -> object:
        scope, key = self.module_scope(module), (module.stem, name)
        if scope and name in scope.names and key not in self._following:
            self._following.add(key)  # `from . import x` in a package's own __init__ leads back here
            try:
                return self.force(scope.names[name])
            finally:
                self._following.remove(key)
        stem = join(module.stem, name)
        return ModuleName(stem) if self.sources.file_of(stem) or self.sources.exists(stem) else UNKNOWN

    def is_foreign(self, package: str, scope: Scope) -> bool:
        return isinstance(self.find_module(package, 0, scope), External)

    def find_module(self, dotted: str, level: int, scope: Scope) -> ModuleName | External:
        if level:
            folders = list(ancestors(scope.path))
            return ModuleName(
                join(folders[min(level, len(folders)) - 1], dotted.replace(".", "/")).rstrip("/")
            )
        is_ours = dotted.partition(".")[0] not in ("pytest", "pytest_bdd", "os", "pathlib", "functools")
        stem = self.sources.find(dotted, self._search_path) if is_ours else None
        return External(dotted) if stem is None else ModuleName(stem)

    def import_names(self, node: ast.Import | ast.ImportFrom, scope: Scope) -> None:
        for alias in node.names:
            if isinstance(node, ast.Import):
                self._replay_if_related(module := self.find_module(alias.name, 0, scope))
                top = alias.name.partition(".")[0]
                self.store(
                    alias.asname or top,
                    module if alias.asname else self.find_module(top, 0, scope),
                    scope,
                    node.lineno,
                )
                continue
            module = self.find_module(node.module or "", node.level, scope)
            if alias.name == "*":
                names = self._exports(module)
                self._import_steps(module, scope, node.lineno)
            elif isinstance(module, External):
                names = {alias.asname or alias.name: self.attribute(module, alias.name)}
            else:
                # Other modules wait until a name of theirs is used: most are the application itself.
                is_related = self._replay_if_related(module)
                self._replay_if_related(ModuleName(join(module.stem, alias.name)))
                value = (
                    self.module_attribute(module, alias.name) if is_related else Imported(module, alias.name)
                )
                names = {alias.asname or alias.name: value}
            for name, value in names.items():
                if isinstance(value, Wrapper):
                    scope.imported_at[name] = node.lineno
                    if self.in_doubt:
                        self.replaced(value, name, node.lineno)
                        continue
                self.store(name, value, scope, node.lineno)

    def _import_steps(self, module: ModuleName | External, scope: Scope, line: int) -> None:
        """pytest-bdd keeps steps under names that only a star import brings, and no `__all__` lists."""
        if isinstance(module, External):
            if may_hold_steps(module.name):
                self.namespaces.doubt((scope.path, line))
        elif file := self.sources.file_of(module.stem):
            source = self.module_at(file)
            if not source or not library.is_known(source.names.get("__all__", UNKNOWN)):
                self.namespaces.of(scope.path).stars[file] = line

    def _replay_if_related(self, module: ModuleName | External) -> bool:
        is_related = (
            isinstance(module, ModuleName) and self.sources.file_of(module.stem) in self.sources.related
        )
        return is_related and isinstance(module, ModuleName) and bool(self.module_scope(module))

    def _exports(self, module: ModuleName | External) -> dict[str, object]:
        if isinstance(module, External):
            return {name: self.attribute(module, name) for name in _STAR_EXPORTS.get(module.name, ())}
        scope = self.module_scope(module)
        names = scope.names if scope else {}
        if isinstance(listed := names.get("__all__"), list | tuple) and library.is_known(listed):
            return {name: value for name, value in names.items() if name in listed}
        return {name: value for name, value in names.items() if not name.startswith(("_", "<"))}
