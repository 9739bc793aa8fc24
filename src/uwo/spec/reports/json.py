"""The report for programs."""

import json

from uwo.spec.findings import Report


def render(report: Report) -> str:
    findings = [
        {
            "rule": finding.rule,
            "severity": severity,
            "subject": finding.subject,
            "path": finding.path,
            "line": finding.line,
            "column": column,
            "message": finding.message,
            "help": finding.help,
            "cause": cause,
        }
        for finding, severity, _, column, _, cause in report.diagnostics
    ]
    return json.dumps(
        {
            "version": 1,
            "ready": report.ready,
            "passed": report.passed,
            "counts": report.counts,
            "baselined": report.baselined,
            "notes": report.notes,
            "findings": findings,
        }
        | _evidence(report)
    )


def _evidence(report: Report) -> dict[str, object]:
    if not (evidence := report.evidence):
        return {}
    scenarios = [
        {"name": each.name, "path": each.path, "line": each.line, "outcome": evidence.of_scenario(each)}
        for each in evidence.graph.scenarios
    ]
    items = {key: evidence.of_item(key) for key in evidence.graph.items}
    return {"evidence": {"scenarios": scenarios, "items": items}}
