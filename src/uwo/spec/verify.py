"""The gate: reads a project, applies the rules and gives a report."""

import os
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from uwo.errors import UwoError
from uwo.spec.config import Config
from uwo.spec.diagnostics import diagnose
from uwo.spec.findings import Finding, Report
from uwo.spec.graph import Graph
from uwo.spec.model import CRITERION, REQUIREMENT, TASK
from uwo.spec.project import Project
from uwo.spec.python_side import PythonSide, check_python, start_check
from uwo.spec.rules.catalog import PYTHON_RULES, RULES, rules_of
from uwo.spec.rules.trace import check_trace

if TYPE_CHECKING:
    from uwo.spec.analysis import Analysis
    from uwo.spec.evidence.rollup import Evidence

BASELINE_FILE = "uwo-spec.baseline.json"


def verify(
    config: Config,
    selected: Collection[str] = RULES,
    results: Sequence[str] = (),
    baseline: str | None = None,
    may_cache: bool = False,
) -> Report:
    project = Project(config, may_cache=may_cache)
    expects_wrappers = rules_of("trace").isdisjoint(selected) and not PYTHON_RULES.isdisjoint(selected)
    if results:
        from uwo.spec.analysis import Analysis

        return judge(Analysis(project, expects_wrappers), selected, results, baseline)
    wait = start_check(project, {*selected} - _switched_off(config), expects_wrappers)
    # Wrappers seldom name a feature file beyond the usual folders, so the links are traced meanwhile.
    traced = _trace(project, graph := project.graph(), selected)
    if project.features((side := wait()).features) != graph.features:
        traced = _trace(project, graph := project.graph(side.features), selected)
    return _report(project, side, graph, traced, selected, None, baseline)


def find_baseline(root: str) -> str | None:
    return file if os.path.lexists(file := os.path.join(root, BASELINE_FILE)) else None


def judge(
    analysis: "Analysis",
    selected: Collection[str] = RULES,
    results: Sequence[str] = (),
    baseline: str | None = None,
) -> Report:
    """`results` are files of test results; the evidence is checked if, and only if, there are any."""
    side = check_python(analysis, {*selected} - _switched_off(analysis.project.config))
    evidence = None
    if results:
        from uwo.spec.evidence.rollup import read_evidence

        evidence = read_evidence(analysis, results)
    project, graph = analysis.project, analysis.graph
    return _report(project, side, graph, _trace(project, graph, selected), selected, evidence, baseline)


def _trace(project: Project, graph: Graph, selected: Collection[str]) -> list[Finding]:
    is_selected = not rules_of("trace").isdisjoint(selected)
    return [*check_trace(graph, project.spec_folders[0] or ".")] if is_selected else []


def _switched_off(config: Config) -> set[str]:
    return {rule for rule in RULES if config.severity_of(rule) == "off"}


def _report(
    project: Project,
    side: PythonSide,
    graph: Graph,
    traced: list[Finding],
    selected: Collection[str],
    evidence: "Evidence | None",
    baseline: str | None,
) -> Report:
    config, has_python = project.config, side.features is not None
    switched_off = _switched_off(config)
    enabled = RULES.keys() - switched_off - (set() if has_python else PYTHON_RULES)
    enabled -= set() if evidence else rules_of("evidence")
    applied = enabled.intersection({*selected, *rules_of("evidence", "baseline")})
    if not evidence and selected is not RULES and not rules_of("evidence").isdisjoint(selected):
        raise UwoError("the evidence can't be checked without --results FILE")
    if applied - rules_of("baseline") == {"parse-error"} and set(selected) - applied:
        raise UwoError("every selected rule is switched off in pyproject.toml")

    is_partial = applied != enabled
    notes = project.notes() + ["wrappers were not checked"] * (not has_python)
    notes += [f"switched off: {', '.join(sorted(switched_off))}"] * bool(switched_off) + side.notes
    findings = side.findings + [fault.finding("parse-error", path) for path, fault in graph.faults.items()]
    findings += [
        fault.finding("mistyped-keyword", file.path) for file in graph.features for fault in file.mistyped
    ]
    if any(finding.scenarios for finding in side.findings):
        from uwo.spec.rules.ticked import escalated

        findings = escalated(findings, graph)
    findings += traced
    if evidence:
        from uwo.spec.rules.evidence import beyond_evidence, check_evidence

        findings += check_evidence(evidence)
        if beyond := beyond_evidence(graph):
            is_partial = True
            notes.append(f"ticked tasks with no scenario to show it: {len(beyond):,}")
    if "suspect-link" in applied and os.path.lexists(project.tree.absolute("uwo-spec.lock")):
        from uwo.spec.lock.suspects import check_lock

        suspects, unwatched = check_lock(project, graph)
        findings, notes = findings + suspects, notes + unwatched

    counts = {
        "requirements": len(graph.by_kind[REQUIREMENT]),
        "criteria": len(graph.by_kind[CRITERION]),
        "scenarios": len(graph.scenarios),
        "tasks": len(graph.by_kind[TASK]),
    }
    diagnostics = diagnose([finding for finding in findings if finding.rule in applied], config, project.tree)
    report = Report(diagnostics, counts, is_partial, notes, evidence, frozenset(applied))
    return _against_baseline(report, baseline, project) if baseline else report


def _against_baseline(report: Report, file: str, project: Project) -> Report:
    from uwo.spec.baseline import compare, load_baseline, stale_findings

    entries = load_baseline(file)
    new, stale = compare(report.diagnostics, entries, report.applied)
    findings = [diagnostic.finding for diagnostic in new]
    if "stale-baseline" in report.applied:
        findings += stale_findings(entries, stale, file, project.tree.relative(os.path.abspath(file)))
    diagnostics = diagnose(findings, project.config, project.tree)
    return report._replace(diagnostics=diagnostics, baselined=len(report.diagnostics) - len(new))
