"""An analysis that takes over from the one before it all that an edit has left valid."""

import ast
import operator
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

from uwo.spec.analysis import Analysis
from uwo.spec.model import FeatureFile
from uwo.spec.project import Project
from uwo.spec.steps.lookup import StepLookup
from uwo.spec.steps.matching import Matches, StepTexts
from uwo.spec.steps.patterns import Matcher
from uwo.spec.suite.definitions import Pattern, StepDefinition
from uwo.spec.suite.plugins import Plugins
from uwo.spec.suite.runs import Suite
from uwo.spec.suite.sources import Sources, imports_in
from uwo.spec.suite.verdict import Target, Verdict
from uwo.spec.tree import Tree

Result = TypeVar("Result")


class WarmAnalysis(Analysis):
    def __init__(
        self, project: Project, before: "WarmAnalysis | None" = None, edited: Collection[str] = ()
    ) -> None:
        suite = before.warm_suite if before else _WarmSuite(project) if project.config.wrappers else None
        self.warm_suite: _WarmSuite | None = suite
        self._last_steps: StepLookup | None = (
            (vars(before).get("steps") or before._last_steps) if before else None
        )
        for path in edited:
            seen = _bindable(project.feature(path)) if before and path in before.verdict.features else None
            project.reread(path)
            if suite and (path.endswith(".py") or (seen and seen != _bindable(project.feature(path)))):
                suite.forget(path)
        if suite:
            suite.set_apart(project.buffers, before.verdict if before else None)
        super().__init__(project, suite=suite)
        self._is_same = bool(
            before and before.verdict is self.verdict and _are_same(before.features, self.features)
        )
        self._is_same = self._is_same and before is not None and "steps" in vars(before)

    @cached_property
    def steps(self) -> StepLookup | None:
        last, self._last_steps = self._last_steps, None
        if self._is_same:
            return last
        if lookup := super().steps:
            lookup.matches = _WarmMatches(lookup.definitions, last.matches if last else None)
        return lookup


def _are_same(these: Sequence[object], those: Sequence[object]) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


def _bindable(feature: FeatureFile) -> object:
    """All that a test module can learn of a feature file."""
    return feature.title, [each.name for each in feature.scenarios], not feature.fault, not feature.refusal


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


class _WarmSuite(Suite):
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
        self._plugins: tuple[Verdict, Plugins] | None = None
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
        if not self._plugins or self._plugins[0] is not verdict:
            self._collector = self._replay()  # the one that is there belongs to a verdict that is kept
            self._plugins = verdict, super().plugins(verdict)
        return self._plugins[1]

    def explain(self, paths: Iterable[str] | None = None) -> dict[Target, str]:
        explain = super().explain
        far = self._keep("far reasons", lambda: explain(self.related - self._near))
        return far | self._keep("near reasons", lambda: explain(self.related & self._near))

    def _shares(self, tests: list[tuple[str, str]]) -> list[Verdict]:
        far, near = (
            tuple(test for test in tests if (test[0] in self._near) == side) for side in (False, True)
        )
        return [self._keep(share, partial(self._collect, share)) for share in (far, near) if share]

    def _keep(self, key: Hashable, work: Callable[[], Result]) -> Result:
        outer = self._sources.touched
        if key not in self._kept:
            self._sources.touched = set()
            self._kept[key] = work(), self._sources.touched
        result: Result = self._kept[key][0]
        self._sources.touched = outer | self._kept[key][1]
        return result


class _WarmMatches(Matches):
    """A pattern is tried once on a text."""

    def __init__(self, definitions: Iterable[StepDefinition], last: Matches | None) -> None:
        super().__init__(definitions)
        self._tried: Collection[str] = ()
        self._found: dict[Pattern, list[str]] = {}
        self._untried: StepTexts | None = None
        if isinstance(last, _WarmMatches):
            self._tried, self._found = (
                last._tried,
                {p: found for p, found in last._found.items() if p in self.matchers},
            )
            self.undecided = last.undecided & self.matchers.keys()

    def of(self, texts: Collection[str]) -> dict[str, list[StepDefinition]]:
        if not isinstance(texts, set):  # one text that was asked about, and not the project's own
            return super().of(texts)
        self._untried = StepTexts(texts.difference(self._tried), len(texts) > 2 * len(self._tried))
        found, self._tried, self._untried = super().of(texts), texts, None
        return found

    def _matching(self, pattern: Pattern, matcher: Matcher, index: StepTexts) -> list[str]:
        if not self._untried:
            return super()._matching(pattern, matcher, index)
        kept = [text for text in self._found.get(pattern, ()) if text in index.folded]
        added = super()._matching(pattern, matcher, self._untried if pattern in self._found else index)
        self._found[pattern] = kept + added
        return self._found[pattern]
