"""SARIF 2.1.0, for code scanning."""

import json
import os
from importlib.metadata import version
from urllib.parse import quote

from uwo.spec.findings import Diagnostic, Report
from uwo.spec.reports.summary import summary
from uwo.spec.rules.catalog import RULES, explanations, summary_of


def render(report: Report) -> str:
    rules = [
        {
            "id": name,
            "shortDescription": {"text": summary_of(text)},
            "help": {"text": text, "markdown": text},
            "defaultConfiguration": {"level": RULES[name].severity},
        }
        for name, text in explanations().items()
    ]
    run = {
        "tool": {"driver": {"name": "uwo-spec", "version": version("uwo"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(diagnostic, report) for diagnostic in report.diagnostics],
        "properties": {"ready": report.ready, "summary": summary(report)},
    }
    return json.dumps(
        {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    )


def _result(diagnostic: Diagnostic, report: Report) -> dict[str, object]:
    finding = diagnostic.finding
    result: dict[str, object] = {
        "ruleId": finding.rule,
        "level": diagnostic.severity,
        "message": {"text": _literal(f"{finding.message}\nhelp: {finding.help}")},
        "locations": [_location(diagnostic)],
    }
    if diagnostic.cause is not None:
        cause = _location(report.diagnostics[diagnostic.cause])
        result["relatedLocations"] = [cause | {"message": {"text": "the root cause"}}]
    return result


def _location(diagnostic: Diagnostic) -> dict[str, object]:
    finding, _, _, column, width, _ = diagnostic
    return {
        "physicalLocation": {
            "artifactLocation": {"uri": quote(os.fsencode(finding.path)), "uriBaseId": "%SRCROOT%"},
            "region": {"startLine": finding.line, "startColumn": column, "endColumn": column + width},
        }
    }


def _literal(text: str) -> str:
    """In a SARIF message, brackets make a link and braces a placeholder."""
    return text.translate({ord("["): r"\[", ord("]"): r"\]", ord("{"): "{{", ord("}"): "}}"})
