"""The gate: reads a project, applies the rules and gives a report."""

from collections.abc import Collection, Sequence

from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.config import Config
from uwo.spec.diagnostics import diagnose
from uwo.spec.findings import Report
from uwo.spec.model import CRITERION, REQUIREMENT, TASK
from uwo.spec.project import Project
from uwo.spec.rules.catalog import RULES, rules_of
from uwo.spec.rules.trace import check_trace
from uwo.spec.rules.wrappers import check_wrappers


def verify(config: Config, selected: Collection[str] = RULES, results: Sequence[str] = ()) -> Report:
    return judge(
        Analysis(Project(config), expects_wrappers=rules_of("trace").isdisjoint(selected)), selected, results
    )


def judge(analysis: Analysis, selected: Collection[str] = RULES, results: Sequence[str] = ()) -> Report:
    """`results` are files of test results; the evidence is checked if, and only if, there are any."""
    project, suite, verdict, graph = analysis.project, analysis.suite, analysis.verdict, analysis.graph
    config, features = project.config, analysis.features
    switched_off = {rule for rule in RULES if config.severity_of(rule) == "off"}
    unchecked = set() if suite else rules_of("wrappers")
    enabled = RULES.keys() - switched_off - unchecked - (set() if results else rules_of("evidence"))
    applied = enabled.intersection({*selected, *rules_of("evidence")})
    if not results and selected is not RULES and not rules_of("evidence").isdisjoint(selected):
        raise UwoError("the evidence can't be checked without --results FILE")
    if applied == {"parse-error"} and len(selected) > 1:
        raise UwoError("every selected rule is switched off in pyproject.toml")

    findings = [fault.finding("parse-error", path) for path, fault in analysis.faults.items()]
    if applied & rules_of("trace"):
        findings += check_trace(graph, project.spec_folders[0] or ".")
    if suite and applied & rules_of("wrappers"):
        findings += check_wrappers(features, verdict, suite.explain, project.syntax)
    evidence = None
    if results:
        from uwo.spec.evidence.rollup import read_evidence
        from uwo.spec.rules.evidence import check_evidence

        findings += check_evidence(evidence := read_evidence(analysis, results))

    notes = project.notes() + ["wrappers were not checked"] * bool(unchecked)
    notes += [f"switched off: {', '.join(sorted(switched_off))}"] * bool(switched_off)
    counts = {
        "requirements": len(graph.by_kind[REQUIREMENT]),
        "criteria": len(graph.by_kind[CRITERION]),
        "scenarios": len(graph.scenarios),
        "tasks": len(graph.by_kind[TASK]),
    }
    diagnostics = diagnose([finding for finding in findings if finding.rule in applied], config, project.tree)
    return Report(diagnostics, counts, is_partial=applied != enabled, notes=notes, evidence=evidence)
