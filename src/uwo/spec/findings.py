"""What the checker says."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from uwo.spec.evidence.rollup import Evidence

WHOLE_LINE = "\n"  # a mark that no line holds


class Finding(NamedTuple):
    rule: str
    subject: str
    path: str
    line: int
    message: str
    help: str
    cause: Finding | None = None  # the root cause, if this is a knock-on
    mark: str = ""  # the text to point at in the line, if it is not the subject
    severity: str = ""  # if it is not the rule's default
    scenarios: tuple[
        tuple[str, int], ...
    ] = ()  # by path and line: it is an error once a task of theirs is ticked

    @property
    def root(self) -> Finding:
        return self.cause or self

    @property
    def key(self) -> tuple[str, int, str, str]:
        """Findings are sorted by this, and are the same if it is."""
        return self.path, self.line, self.rule, self.subject


class Diagnostic(NamedTuple):
    """A finding as it is reported."""

    finding: Finding
    severity: str
    source: str | None  # the text of its line
    column: int
    width: int
    cause: int | None  # the position of its root cause in the report


class Report(NamedTuple):
    diagnostics: list[Diagnostic]
    counts: dict[str, int]
    is_partial: bool
    notes: list[str]  # what was left unchecked
    evidence: Evidence | None = None
    applied: frozenset[str] = frozenset()  # the rules
    baselined: int = 0  # how many findings the baseline hides
    is_strict: bool = False

    @property
    def passed(self) -> bool:
        return not any(self.is_strict or diagnostic.severity == "error" for diagnostic in self.diagnostics)

    @property
    def ready(self) -> bool:
        return self.passed and not self.is_partial and not self.baselined
