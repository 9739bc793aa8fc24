"""Which scenarios pytest would run, and why it would not run the others."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import chdir, suppress
from fnmatch import fnmatch
from pathlib import PurePath

from uwo.spec.model import FeatureFile
from uwo.spec.parallel import map_shares
from uwo.spec.readers.source import Unreadable
from uwo.spec.suite.collection import MAYBE_IGNORED, Collection, IgnoreList
from uwo.spec.suite.expressions import OutOfFuel, truth
from uwo.spec.suite.plugins import Plugins
from uwo.spec.suite.replay import SKIPPED, Replay, marks_in
from uwo.spec.suite.sources import Sources
from uwo.spec.suite.values import Class, Maybe, Scope, Wrapper
from uwo.spec.suite.verdict import Target, Verdict


class Suite:
    sources_type = Sources

    def __init__(self, collection: Collection, load: Callable[[str], FeatureFile]) -> None:
        self._collection = collection
        self._settings = collection.settings
        self._load = load
        tree = collection.tree
        elsewhere = tree.files("", ".py", lambda folder: folder.rpartition("/")[2].startswith("."))
        self._sources = self.sources_type(tree, sorted({*collection.python_files, *elsewhere}))
        self._collector = self._replay()

    @property
    def related(self) -> set[str]:
        """The Python files that concern pytest-bdd."""
        return self._sources.related

    def verdict(self) -> Verdict:
        sources, verdict = self._sources, Verdict()
        # The project's relative paths are relative to where pytest starts.
        with chdir(sources.tree.root):
            for share in self._shares(self._test_modules(self._replay())):
                verdict.absorb(share)
        verdict.runs.sort(key=lambda binding: binding[2][0])  # however the work was shared out
        return verdict

    def plugins(self, verdict: Verdict) -> Plugins:
        tests = {site[0] for _, _, site in verdict.runs}
        return Plugins(self._collector, self._collection, tests, verdict.namespaces)

    def node_ids(self) -> dict[str, list[tuple[str, str]]]:
        """The scenarios that each test runs, by its node id without parameters."""
        replay = self._replay()
        with chdir(self._sources.tree.root):
            scopes = [replay.entry_module(path) for path, reason in self._test_modules(replay) if not reason]
        return {
            f"{scope.path}::{name}": [binding[:2] for binding in wrapper.bindings]
            for scope in filter(None, scopes)
            for name, wrapper, _ in self._wrappers(scope)
        }

    def explain(self, paths: Iterable[str] | None = None) -> dict[Target, str]:
        """Why the bindings that pytest never reaches come to nothing."""
        replay, tests = self._replay(), set(self._collection.test_files)
        with chdir(self._sources.tree.root):
            for path in sorted(self.related if paths is None else paths):
                if self._sources.mentions(path, b"scenario") and (scope := replay.entry_module(path)):
                    with suppress(OutOfFuel, RecursionError, Unreadable):
                        self._explain_dead_code(replay, scope)
                    for _, wrapper, _ in self._wrappers(scope) if path not in tests else ():
                        replay.verdict.lose(wrapper.bindings, self._collection.why_no_test_file(path))
        for binder in replay.bindings.binders:
            if not binder.is_applied and binder.binding[:2] not in replay.verdict.reasons:
                replay.verdict.lose((binder.binding,), "it decorates no function: the @ is missing")
        return replay.verdict.reasons

    def _replay(self) -> Replay:
        return Replay(self._sources, self._settings, self._load)

    def _test_modules(self, replay: Replay) -> list[tuple[str, str]]:
        """The test files that concern pytest-bdd, each with the reason that it is not imported, or ""."""

        def read_list(conftest: str, name: str) -> IgnoreList | None:
            scope = replay.entry_module(conftest) if self._sources.mentions(conftest, name.encode()) else None
            if scope is None or name not in scope.names:
                return None
            entries = replay.iterations(replay.force(scope.names[name]))
            return [(_path_or_none(entry), not in_doubt) for entry, in_doubt in entries]

        tests: list[tuple[str, str]] = []
        imported: dict[str, str] = {}
        by_name = self._settings.options.get("--import-mode", [""])[-1] != "importlib"
        file_names = {path.rpartition("/")[2] for path in self._sources.related}
        for path in self._collection.test_files:
            if path.rpartition("/")[2] not in file_names:
                continue
            reason = self._collection.why_ignored(path, read_list)
            if not reason and by_name:
                first = imported.setdefault(
                    path.removeprefix(self._sources.package_root(path)).lstrip("/"), path
                )
                reason = f"pytest can't import it beside {first}, of the same module name" * (first != path)
            if path in self._sources.related:
                tests.append((path, reason))
        return tests

    def _shares(self, tests: list[tuple[str, str]]) -> list[Verdict]:
        size = sum(len(self._sources.read(path)) for path, _ in tests if self._sources.mentions(path, b""))
        tree = self._sources.tree
        shares = map_shares(lambda share: (self._collect(share), tree.observed), tests, size)
        for _, observed in shares:
            tree.observed |= observed
        return [verdict for verdict, _ in shares]

    def _collect(self, tests: Sequence[tuple[str, str]]) -> Verdict:
        replay = self._collector = self._replay()
        for path, reason in tests:
            if reason:
                self._pass_over(path, reason, replay.verdict)
                continue
            self._load_conftests(replay, path)
            if scope := replay.entry_module(path):
                self._collect_module(scope, replay.verdict)
        return replay.verdict

    def _load_conftests(self, replay: Replay, path: str) -> None:
        for conftest in self._collection.conftests(path):
            if conftest in self._sources.related:
                replay.entry_module(conftest)

    def _pass_over(self, path: str, reason: str, verdict: Verdict) -> None:
        """A replay of its own keeps the faults of a file that pytest never imports from being reported."""
        scope = self._replay().entry_module(path)
        for _, wrapper, _ in self._wrappers(scope) if scope else ():
            if reason == MAYBE_IGNORED:
                verdict.doubt(wrapper.bindings[0][2], reason, [binding[:2] for binding in wrapper.bindings])
            else:
                verdict.lose(wrapper.bindings, reason)

    def _collect_module(self, scope: Scope, verdict: Verdict) -> None:
        path, deselected = scope.path, tuple(self._settings.options.get("--deselect", ()))
        module_marks = marks_in(self._collector.force(scope.names.get("pytestmark", ())))
        for name, wrapper, obstacle in self._wrappers(scope):
            if module_marks or wrapper.marks:
                verdict.marks |= {binding[:2]: module_marks | wrapper.marks for binding in wrapper.bindings}
            if "::" in name:  # the steps in a test's class are fixtures of that class
                verdict.namespaces.of(path).stars[f"{path}::{name.partition('::')[0]}"] = 0
            if deselected and f"{path}::{name}".startswith(deselected):
                obstacle = "addopts has --deselect for it"
            if obstacle:
                verdict.lose(wrapper.bindings, obstacle)
            elif wrapper.bindings[0][2][0] == path:
                verdict.runs += wrapper.bindings
            else:
                site = (path, scope.imported_at.get(name, 1))
                verdict.runs += [(feature, scenario, site) for feature, scenario, _ in wrapper.bindings]

    def _wrappers(
        self, scope: Scope, obstacle: str = "", depth: int = 0
    ) -> Iterator[tuple[str, Wrapper, str]]:
        """Each wrapper in a module or class, with its node id and what keeps it from running, or ""."""
        settings, names = self._settings, scope.names
        if SKIPPED in names:
            obstacle = "its module calls pytest.skip"
        elif not truth(names.get("__test__", True)):
            obstacle = f"its {'class' if scope.name else 'module'} sets __test__"
        elif not settings.collects_imported and not scope.name:
            obstacle = "collect_imported_tests is off, and pytest-bdd's wrappers count as imported"
        prefixes = tuple(settings.python_functions)
        for name, value in names.items():
            if type(value) is Wrapper:
                own = value.obstacle
                if not (name.startswith(prefixes) or _matches(name, prefixes) or value.is_marked_as_test):
                    own = f"the name {name} does not match python_functions ({' '.join(prefixes)})"
                elif scope.name and not value.is_static:
                    own = "it is a method, which fails when it is run; move it out of the class"
                yield name, value, obstacle or own
            elif type(value) is Class and depth < 4:
                members = _members(value)
                own = "pytest collects no class with an __init__" * bool(
                    {"__init__", "__new__"} & set(members.names)
                )
                if not (_matches(name, settings.python_classes) or members.names.get("__test__") is True):
                    own = f"the class {name} does not match python_classes"
                for member, wrapper, reason in self._wrappers(members, obstacle or own, depth + 1):
                    yield f"{name}::{member}", wrapper, reason

    def _explain_dead_code(self, replay: Replay, scope: Scope) -> None:
        for statement in self._sources.parse(scope.path).body:
            if not isinstance(statement, ast.FunctionDef | ast.If):
                continue
            where = (
                "under a condition that is false" if isinstance(statement, ast.If) else "inside a function"
            )
            for node in (node for part in statement.body for node in ast.walk(part)):
                if isinstance(node, ast.Call) and "scenario" in ast.unparse(node.func):
                    replay.fuel, replay.site = 10_000, (scope.path, node.lineno)
                    known = len(replay.bindings.binders)
                    replay.evaluate(node, local := Scope(scope.path, scope))
                    bindings = [binder.binding for binder in replay.bindings.binders[known:]]
                    bindings += [
                        value.bindings[0] for value in local.names.values() if isinstance(value, Wrapper)
                    ]
                    replay.verdict.lose(tuple(bindings), f"that call is {where}, where it binds nothing")


def _path_or_none(entry: object) -> str | None:
    while isinstance(entry, Maybe):
        entry = entry.value
    return str(entry) if isinstance(entry, str | PurePath) else None


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(name.startswith(pattern) or fnmatch(name, pattern) for pattern in patterns)


def _members(definition: Class) -> Scope:
    """A class's names, with those that it inherits."""
    members = Scope(definition.scope.path, name=definition.scope.name)
    pending, seen = [definition], set[int]()
    while pending:
        if id(current := pending.pop()) not in seen:
            seen.add(id(current))
            members.names = current.scope.names | members.names
            pending += [base for base in reversed(current.bases) if isinstance(base, Class)]
    return members
