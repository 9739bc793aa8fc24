"""Workflow commands, which GitHub Actions shows as annotations."""

from uwo.spec.findings import Report
from uwo.spec.reports.summary import summary
from uwo.terminal import printable


def render(report: Report) -> str:
    lines = []
    # GitHub shows only the first few annotations, so root causes go first.
    for finding, severity, _, column, _, _ in sorted(
        report.diagnostics, key=lambda entry: entry.cause is not None
    ):
        file = _escaped(finding.path).replace(":", "%3A").replace(",", "%2C")
        place = f"file={file},line={finding.line},col={column},title={finding.rule}"
        lines.append(f"::{severity} {place}::{_escaped(finding.message)}%0Ahelp: {_escaped(finding.help)}")
    return "\n".join([*lines, printable(summary(report))])


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25")
