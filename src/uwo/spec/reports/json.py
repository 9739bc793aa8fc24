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
            "notes": report.notes,
            "findings": findings,
        }
    )
