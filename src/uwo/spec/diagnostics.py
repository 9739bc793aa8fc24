"""Puts findings in order, and gives each its severity, source line and column."""

import re
from collections.abc import Iterable
from functools import lru_cache

from uwo.spec.config import Config
from uwo.spec.findings import Diagnostic, Finding
from uwo.spec.ids import plain_hyphens
from uwo.spec.readers.source import Unreadable
from uwo.spec.tree import Tree


def diagnose(findings: Iterable[Finding], config: Config, tree: Tree) -> list[Diagnostic]:
    @lru_cache(maxsize=1)
    def lines_of(path: str) -> list[bytes]:
        try:
            return tree.read(path).splitlines()
        except Unreadable:
            return []

    unique: dict[tuple[str, int, str, str], Finding] = {}
    for finding in sorted(findings, key=lambda finding: (finding.key, finding.message)):
        unique.setdefault(finding.key, finding)
    positions = {key: position for position, key in enumerate(unique)}
    diagnostics = []
    for finding in unique.values():
        lines = lines_of(finding.path)
        source = (
            lines[finding.line - 1].decode("utf-8-sig", "replace") if finding.line <= len(lines) else None
        )
        start, end = _span(source or "", finding.mark or finding.subject)
        cause = positions.get(finding.cause.key) if finding.cause else None
        severity = config.severity.get(finding.rule) or finding.severity or config.severity_of(finding.rule)
        diagnostics.append(Diagnostic(finding, severity, source, start + 1, end - start, cause))
    return diagnostics


def _span(line: str, mark: str) -> tuple[int, int]:
    """Where the mark stands as a word of its own; failing that, the line without its indent."""
    text, mark = plain_hyphens(line).upper(), mark.upper()
    if len(text) != len(line):  # as where ß became SS
        text = "".join(letter.upper()[0] for letter in plain_hyphens(line))
    start = text.find(mark)
    while start >= 0:
        end = start + len(mark)
        if not text[start - 1 : start].isalnum() and not re.match(r"[-.]?[^\W_]", text[end : end + 2]):
            return start, end
        start = text.find(mark, start + 1)
    indent = len(line) - len(line.lstrip())
    return (indent, len(line.rstrip())) if line.strip() else (0, 0)
