"""What the rules about wrappers and steps find. It needs no Markdown, so an edit there leaves it cached."""

from collections.abc import Set
from typing import TYPE_CHECKING, NamedTuple

from uwo.spec.facts.cache import Cache
from uwo.spec.facts.packing import finding_from, plain_finding
from uwo.spec.findings import Finding
from uwo.spec.project import Project
from uwo.spec.rules.catalog import PYTHON_RULES, rules_of
from uwo.spec.tree import UNTRACKED

if TYPE_CHECKING:
    from uwo.spec.analysis import Analysis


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


def recall(project: Project, cache: Cache, rules: Set[str]) -> PythonSide | None:
    """The last result, if the disk still gives every answer that it gave then."""
    key, observed, features, findings, notes = cache.load("python") or [None] * 5
    if key == _key(project, rules) and all(project.tree.ask(*asked) == answer for asked, answer in observed):
        return PythonSide(features, [*map(finding_from, findings)], notes)
    return None


def remember(project: Project, cache: Cache, rules: Set[str], side: PythonSide) -> None:
    observed = [
        entry
        for entry in project.tree.observed.items()
        if entry[0][0] != "digest" or entry[0][1] not in project.markdown_paths
    ]
    if UNTRACKED not in project.tree.observed:
        findings = [*map(plain_finding, side.findings)]
        cache.save("python", lambda: (_key(project, rules), observed, side.features, findings, side.notes))


def _key(project: Project, rules: Set[str]) -> object:
    collection = project.collection
    return (
        sorted(rules),
        ascii(collection.settings),
        sorted(collection.starts),
        project.is_native,
        project.feature_paths,
    )
