"""The gate: reads a project, applies the rules and gives a report."""

from collections.abc import Collection

from uwo.errors import UwoError
from uwo.spec.config import Config
from uwo.spec.diagnostics import diagnose
from uwo.spec.findings import Report
from uwo.spec.graph import Graph
from uwo.spec.model import CRITERION, REQUIREMENT, TASK
from uwo.spec.project import Project
from uwo.spec.rules.catalog import RULES, rules_of
from uwo.spec.rules.trace import check_trace
from uwo.spec.rules.wrappers import check_wrappers
from uwo.spec.suite.runs import Suite
from uwo.spec.suite.verdict import Verdict


def verify(config: Config, selected: Collection[str] = RULES) -> Report:
    switched_off = {rule for rule in RULES if config.severity_of(rule) == "off"}
    unchecked = set() if config.wrappers else rules_of("wrappers")
    enabled = RULES.keys() - switched_off - unchecked
    applied = enabled.intersection(selected)
    if applied == {"parse-error"} and len(selected) > 1:
        raise UwoError("every selected rule is switched off in pyproject.toml")

    project = Project(config)
    suite = Suite(project.collection, project.feature) if config.wrappers else None
    verdict = suite.verdict() if suite else Verdict()
    features = [project.feature(path) for path in sorted({*project.feature_paths, *verdict.features})]
    graph = Graph(project.specs, features, project.syntax)

    faults = {spec.path: spec.fault for spec in project.specs if spec.fault} | verdict.faults
    faults |= {feature.path: feature.fault for feature in features if feature.fault}
    findings = [fault.finding("parse-error", path) for path, fault in faults.items()]
    if applied & rules_of("trace"):
        findings += check_trace(graph, project.spec_folders[0] or ".")
    if suite and applied & rules_of("wrappers"):
        findings += check_wrappers(features, verdict, suite.explain, project.syntax)

    notes = ["wrappers were not checked"] * bool(unchecked)
    notes += [f"switched off: {', '.join(sorted(switched_off))}"] * bool(switched_off)
    counts = {
        "requirements": len(graph.by_kind[REQUIREMENT]),
        "criteria": len(graph.by_kind[CRITERION]),
        "scenarios": len(graph.scenarios),
        "tasks": len(graph.by_kind[TASK]),
    }
    diagnostics = diagnose([finding for finding in findings if finding.rule in applied], config)
    return Report(diagnostics, counts, is_partial=applied != enabled, notes=notes)
