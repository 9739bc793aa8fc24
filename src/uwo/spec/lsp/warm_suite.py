"""The replay of the test modules, kept until a file that it has read is edited."""

import ast
from collections.abc import Callable, Collection, Hashable, Iterable
from functools import partial
from typing import Any, TypeVar

from uwo.spec.model import FeatureFile
from uwo.spec.project import Project
from uwo.spec.suite.plugins import Plugins
from uwo.spec.suite.replay import Replay
from uwo.spec.suite.runs import Suite
from uwo.spec.suite.sources import Sources, imports_in
from uwo.spec.suite.verdict import Target, Verdict
from uwo.spec.tree import Tree

Result = TypeVar("Result")


class _WarmSources(Sources):
    def __init__(self, tree: Tree, paths: Iterable[str]) -> None:
        self.touched: set[str] = set()
        self._paths = list(paths)
        self._trees: dict[str, ast.Module] = {}
        super().__init__(tree, self._paths)

    def read(self, path: str) -> bytes:
        self.touched.add(path)
        return super().read(path)

    def parse(self, path: str) -> ast.Module:
        self.touched.add(path)
        if path not in self._trees:
            self._trees[path] = super().parse(path)
        return self._trees[path]

    def forget(self, path: str) -> bool:
        """Says whether other files now concern pytest-bdd."""
        self._trees.pop(path, None)
        before, related = self._bytes.pop(path, b""), set(self.related)
        is_related = self.mentions(path, b"pytest_bdd")
        if is_related != (b"pytest_bdd" in before) or (
            not is_related and imports_in(before) != imports_in(self._bytes.get(path, b""))
        ):
            self.related = self._find_related(self._paths)
        return self.related != related


class WarmSuite(Suite):
    """Replays the modules that concern an open file apart from the rest, which typing then leaves valid."""

    sources_type = _WarmSources
    _sources: _WarmSources

    def __init__(self, project: Project) -> None:
        def load(path: str) -> FeatureFile:
            self._sources.touched.add(path)
            return project.feature(path)

        self._kept: dict[Hashable, tuple[Any, set[str]]] = {}  # each result, with the files behind it
        self._opened: set[str] = set()
        self._near: set[str] = set()
        self._plugins: tuple[object, Plugins] | None = None
        super().__init__(project.collection, load)

    def set_apart(self, opened: Collection[str], last: Verdict | None) -> None:
        if last and (is_new := set(opened) - self._opened):
            self._opened |= is_new
            near = is_new | {site[0] for feature, _, site in last.runs if feature in is_new}
            if not (near := near & self.related) <= self._near:
                self._near |= near
                self._kept.clear()

    def forget(self, path: str) -> None:
        is_all_stale = path.endswith(".py") and self._sources.forget(path)
        self._kept = {
            key: kept for key, kept in self._kept.items() if not is_all_stale and path not in kept[1]
        }
        if path.endswith(".py"):
            self._plugins = None

    def verdict(self) -> Verdict:
        return self._keep("verdict", super().verdict)

    def plugins(self, verdict: Verdict) -> Plugins:
        premises = verdict.namespaces, {site[0] for _, _, site in verdict.runs}
        if not self._plugins or self._plugins[0] != premises:
            self._collector = self._replay()  # the one that is there belongs to a verdict that is kept
            self._plugins = premises, super().plugins(verdict)
        return self._plugins[1]

    def explain(self, paths: Iterable[str] | None = None) -> dict[Target, str]:
        explain = super().explain
        far = self._keep("far reasons", lambda: explain(self.related - self._near))
        return far | self._keep("near reasons", lambda: explain(self.related & self._near))

    def _shares(self, tests: list[tuple[str, str]]) -> list[Verdict]:
        far, near = (
            tuple(test for test in tests if (test[0] in self._near) == side) for side in (False, True)
        )
        shares = [self._keep(share, partial(self._collect, share)) for share in (far, near) if share]
        return [*shares, self._keep(("conftests", *tests), partial(self._conftests, tests))]

    def _load_conftests(self, replay: Replay, path: str) -> None:
        """They have a share of their own, so that an edit to one leaves the others valid."""

    def _conftests(self, tests: list[tuple[str, str]]) -> Verdict:
        replay = self._replay()
        for path in {path.rpartition("/")[0]: path for path, reason in tests if not reason}.values():
            super()._load_conftests(replay, path)
        return replay.verdict

    def _keep(self, key: Hashable, work: Callable[[], Result]) -> Result:
        outer = self._sources.touched
        if key not in self._kept:
            self._sources.touched = set()
            self._kept[key] = work(), self._sources.touched
        result: Result = self._kept[key][0]
        self._sources.touched = outer | self._kept[key][1]
        return result
