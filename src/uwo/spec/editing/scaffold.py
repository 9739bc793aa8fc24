"""Plans the wrappers and step definitions that are missing."""

import posixpath
from collections import Counter
from collections.abc import Callable, Container
from functools import cache
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.editing.edits import Edit, lines_of, tried
from uwo.spec.editing.layout import ModuleNames, feature_argument, slug
from uwo.spec.editing.modules import Module, literal
from uwo.spec.editing.skeletons import Skeleton, skeletons
from uwo.spec.model import FeatureFile
from uwo.spec.project import Project
from uwo.spec.rules.wrappers import check_wrappers
from uwo.spec.steps.lookup import uses_in
from uwo.spec.suite.definitions import EXACT, REGEX
from uwo.spec.tree import join


class Scaffolding(NamedTuple):
    edits: list[Edit]
    wrappers: int
    steps: int
    obstacles: list[str]  # what keeps other scenarios from being served
    near_misses: list[str]  # the new steps that a definition elsewhere would match


def plan_scaffold(analysis: Analysis, only: Container[str] | None = None) -> Scaffolding:
    """`only` are the feature files to serve."""
    project = analysis.project
    if not analysis.suite:
        raise UwoError("pyproject.toml has wrappers = false, so there is no Python to write")
    modules = _Modules(project)
    unbound, obstacles = _unbound(analysis, only)
    _bind(analysis, unbound, modules)
    bound = Analysis(tried(project, modules.edits())) if unbound else analysis
    _refuse_misfire(analysis, bound, unbound)

    assert bound.steps
    undefined = [
        step
        for step in bound.steps.undefined()
        if step.module and (only is None or step.scenario.path in only)
    ]
    made = skeletons(undefined, uses_in(bound.graph.scenarios)) if undefined else []
    lines = cache(lambda path: lines_of(project.tree, path))
    near_misses = []
    for skeleton in made:
        _define(modules[_home_of(skeleton)], skeleton, lines)
        step = skeleton.steps[0]
        for other in bound.steps.matching(step.text)[:1]:
            near_misses.append(f"{step.scenario.path}:{step.line}: see {other.path}:{other.line}")
    return Scaffolding(modules.edits(), sum(map(len, unbound.values())), len(made), obstacles, near_misses)


class _Modules(dict[str, Module]):
    def __init__(self, project: Project) -> None:
        self._tree = project.tree

    def __missing__(self, path: str) -> Module:
        return self.setdefault(path, Module(self._tree, path))

    def edits(self) -> list[Edit]:
        return [edit for module in self.values() for edit in module.edits()]


def _unbound(analysis: Analysis, only: Container[str] | None) -> tuple[dict[str, list[str]], list[str]]:
    """The names that nothing binds, by feature file. A binding that is there but broken is the user's to mend."""
    assert analysis.suite
    verdict, explain = analysis.verdict, cache(analysis.suite.explain)
    features = [feature for feature in analysis.features if only is None or feature.path in only]
    names = {(each.path, each.line): each.name for feature in features for each in feature.scenarios}
    faults = verdict.faults | {feature.path: feature.fault for feature in features if feature.fault}
    notes = [f"{path}:{fault.line}: {fault.message}" for path, fault in faults.items()]
    unbound: dict[str, list[str]] = {}
    for finding in check_wrappers(features, verdict, explain, analysis.project.syntax):
        place = f"{finding.path}:{finding.line}"
        if finding.rule == "scenario-without-wrapper":
            target = finding.path, names[finding.path, finding.line]
            if finding.cause or target in verdict.reasons or target in explain():
                notes.append(
                    f"{place}: {finding.message}: {finding.cause.message if finding.cause else finding.help}"
                )
            else:
                unbound.setdefault(finding.path, []).append(target[1])
        elif finding.rule in ("unresolved-wrapper", "unloadable-feature", "duplicate-scenario"):
            notes.append(f"{place}: {finding.message}")
    return unbound, notes


def _bind(analysis: Analysis, unbound: dict[str, list[str]], modules: _Modules) -> None:
    assert analysis.suite
    project, runs = analysis.project, analysis.verdict.runs
    binders = {feature: site[0] for feature, _, site in runs}
    folders = ModuleNames(project, binders.items())
    # A module with steps and no binding was written for a feature of its name.
    idle = analysis.suite.related.intersection(project.collection.test_files) - {site[0] for *_, site in runs}
    for path, names in unbound.items():
        module = modules[binders.get(path) or folders.new_module(path, idle)]
        idle.discard(module.path)
        bind(project, module, project.feature(path), names)


def bind(project: Project, module: Module, feature: FeatureFile, names: list[str]) -> None:
    argument = literal(feature_argument(project, module.path, feature.path))
    prefixes = project.collection.settings.python_functions
    # `scenarios` names its tests `test_…`, whatever pytest is told to collect.
    prefix = (
        "test_" if {"test", "test_", "test*", "test_*"}.intersection(prefixes) else prefixes[0].rstrip("*")
    )
    if prefix == "test_" and set(names) == {scenario.name for scenario in feature.scenarios}:
        module.add(f"{module.bdd('scenarios')}({argument})\n")
        return
    for name in names:
        function = module.reserve(prefix + (slug(name) or "scenario"))
        module.add(f"@{module.bdd('scenario')}({argument}, {literal(name)})\ndef {function}():\n    pass\n")


def _refuse_misfire(before: Analysis, after: Analysis, unbound: dict[str, list[str]]) -> None:
    """Each new wrapper must run once, and no other be lost."""
    expected = Counter(binding[:2] for binding in before.verdict.runs)
    expected.update((path, name) for path, names in unbound.items() for name in names)
    found = Counter(binding[:2] for binding in after.verdict.runs)
    if wrong := (expected - found) + (found - expected):
        path, name = target = min(wrong)
        reason = after.verdict.reasons.get(target, "pytest would not run it exactly once")
        raise UwoError(f"nothing was written, since {name!r} in {path} would go wrong: {reason}")


def _home_of(skeleton: Skeleton) -> str:
    """A step that several modules need goes into the conftest.py that they share."""
    modules = {step.module or "" for step in skeleton.steps}
    return join(posixpath.commonpath(modules), "conftest.py") if len(modules) > 1 else modules.pop()


def _define(module: Module, skeleton: Skeleton, lines: Callable[[str], list[str]]) -> None:
    kind, text, *_ = skeleton.pattern
    pattern = literal(text)
    if kind != EXACT:
        pattern = f"{module.bdd('parsers')}.{'re' if kind == REGEX else 'parse'}({pattern})"
    attached = {_attachment(lines(step.scenario.path), step.line) for step in skeleton.steps}
    parameters = skeleton.parameters + [name for name in attached if name and len(attached) == 1]
    module.add(
        f"@{module.bdd(skeleton.type)}({pattern})\ndef _({', '.join(parameters)}):\n"
        '    raise NotImplementedError("this step is not written yet")\n'
    )


def _attachment(lines: list[str], line: int) -> str:
    """The parameter by which pytest-bdd passes the table or doc string under a step."""
    following = (lines[index].strip() for index in range(line, len(lines)))
    text = next((text for text in following if text[:1] not in ("", "#")), "")
    return "datatable" if text[:1] == "|" else "docstring" if text[:3] in ('"""', "```") else ""
