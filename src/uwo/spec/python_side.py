"""What the rules about wrappers and steps find. It needs no Markdown, so an edit there leaves it cached."""

import marshal
from collections.abc import Callable, Set
from typing import TYPE_CHECKING, NamedTuple

from uwo.spec.facts.packing import finding_from, plain_finding
from uwo.spec.findings import Finding
from uwo.spec.parallel import start_if_worthwhile
from uwo.spec.project import Project
from uwo.spec.rules.catalog import PYTHON_RULES, rules_of
from uwo.spec.tree import UNTRACKED

if TYPE_CHECKING:
    from uwo.spec.analysis import Analysis

_FEWEST_SHARED_BYTES = 50_000  # with less, a fork costs more than it saves


class PythonSide(NamedTuple):
    features: list[str] | None  # those that wrappers name; None if wrappers are not checked
    findings: list[Finding]
    notes: list[str]


def check_python(analysis: "Analysis", rules: Set[str]) -> PythonSide:
    from uwo.spec.rules.steps import check_steps, unchecked_steps
    from uwo.spec.rules.wrappers import check_wrappers

    if not (suite := analysis.suite):
        return PythonSide(None, [], [])
    verdict, notes = analysis.verdict, []
    findings = [fault.finding("parse-error", path) for path, fault in verdict.faults.items()]
    if rules & rules_of("wrappers"):
        findings += check_wrappers(analysis.features, verdict, suite.explain, analysis.project.syntax)
    if rules & rules_of("steps") & PYTHON_RULES and (steps := analysis.steps):
        findings += check_steps(analysis, steps)
        notes = unchecked_steps(steps)
    return PythonSide(sorted(verdict.features), findings, notes)


def start_check(project: Project, rules: Set[str], expects_wrappers: bool) -> Callable[[], PythonSide]:
    """Gives a function that waits for the result. A large project is checked meanwhile, by another process."""

    def check() -> bytes:
        from uwo.spec.analysis import Analysis

        features, findings, notes = check_python(Analysis(project, expects_wrappers), rules)
        packed = marshal.dumps((features, [*map(plain_finding, findings)], notes))
        if project.cache and UNTRACKED not in project.tree.observed:
            project.cache.save("python", lambda: (key, _observed(project), packed))
        return packed

    collection = project.collection
    settings = ascii(collection.settings), sorted(collection.starts), sorted(rules), expects_wrappers
    key = (*settings, project.is_native, project.feature_paths)
    if recalled := _recall(project, key):
        return lambda: _unpack(recalled)
    collect = start_if_worthwhile(check) if project.has_bytes(_FEWEST_SHARED_BYTES) else check
    return lambda: _unpack(collect())


def _unpack(packed: bytes) -> PythonSide:
    features, findings, notes = marshal.loads(packed)
    return PythonSide(features, [*map(finding_from, findings)], notes)


def _recall(project: Project, key: object) -> bytes | None:
    """The last result, if the disk still gives every answer that it gave then."""
    kept_key, observed, packed = (project.cache and project.cache.load("python")) or [None] * 3
    holds = kept_key == key and all(project.tree.ask(*asked) == answer for asked, answer in observed)
    return packed if holds else None


def _observed(project: Project) -> list[tuple[tuple[str, str], object]]:
    return [
        (asked, answer)
        for asked, answer in project.tree.observed.items()
        if asked[0] != "digest" or asked[1] not in project.markdown_paths
    ]
