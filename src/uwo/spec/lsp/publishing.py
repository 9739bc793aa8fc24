"""Sends each file's findings to the editor, whenever they differ from what it has."""

import logging
import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

from lsprotocol import types

from uwo.errors import UwoError
from uwo.spec.editing.edits import Span
from uwo.spec.findings import Diagnostic
from uwo.spec.lsp.live import LiveProject
from uwo.spec.lsp.positions import Positions
from uwo.spec.tree import Tree

SOURCE = "uwo-spec"
_MOST_IN_A_FILE = 1000
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class Mark(NamedTuple):
    span: Span
    source: str | None  # its line, on which the client's columns depend
    severity: str
    rule: str
    message: str
    cause: tuple[Span, str] | None = None


def span_of(diagnostic: Diagnostic) -> Span:
    start = diagnostic.column - 1
    return Span(diagnostic.finding.path, diagnostic.finding.line, start, start + diagnostic.width)


def mark_of(diagnostic: Diagnostic, cause: Diagnostic | None = None) -> Mark:
    finding = diagnostic.finding
    related = (span_of(cause), f"the cause: {cause.finding.message}") if cause else None
    message = finding.message + f"\nhelp: {finding.help}" * bool(finding.help)
    return Mark(span_of(diagnostic), diagnostic.source, diagnostic.severity, finding.rule, message, related)


def as_diagnostic(mark: Mark, positions: Positions) -> types.Diagnostic:
    related = None
    if mark.cause:
        related = [types.DiagnosticRelatedInformation(positions.location(mark.cause[0]), mark.cause[1])]
    return types.Diagnostic(
        positions.range(mark.span),
        mark.message,
        _SEVERITIES[mark.severity],
        mark.rule,
        source=SOURCE,
        tags=[types.DiagnosticTag.Unnecessary] if mark.rule == "unused-step" else None,
        related_information=related,
    )


class Publisher:
    def __init__(
        self, positions_in: Callable[[Tree], Positions], send: Callable[[str, list[types.Diagnostic]], None]
    ) -> None:
        self._positions_in = positions_in
        self._send = send
        self._sent: dict[str, list[Mark]] = {}  # by URI

    def publish(self, projects: Iterable[LiveProject], always: Iterable[str] = ()) -> None:
        """`always` are the URIs that were just edited, whose marks the editor may have moved."""
        now: dict[str, tuple[list[Mark], Positions]] = {}
        for live in sorted(projects, key=lambda live: len(live.root)):  # an inner project has the last word
            positions = self._positions_in(Tree(live.root, buffers=live.buffers))
            now |= {positions.uri(path): (marks, positions) for path, marks in _marks(live).items()}
        for uri in dict.fromkeys([*always, *now, *self._sent]):
            if uri not in now:
                self._send(uri, [])
            elif uri in always or now[uri][0] != self._sent.get(uri):
                marks, positions = now[uri]
                self._send(uri, [as_diagnostic(mark, positions) for mark in marks[:_MOST_IN_A_FILE]])
        self._sent = {uri: marks for uri, (marks, _) in now.items()}


def _marks(live: LiveProject) -> dict[str, list[Mark]]:
    """What no file can show goes to the open ones, lest silence be taken for a pass."""
    try:
        diagnostics = live.diagnostics
    except Exception as error:
        if not isinstance(error, UwoError | OSError):
            logging.getLogger(__name__).exception("%s could not be checked", live.root)
        message = f"nothing is checked: {error}"
        paths = [path for path in live.buffers if not path.endswith(".py")]
        return {path: [Mark(Span(path, 1), None, "error", "settings", message)] for path in paths}
    marks: dict[str, list[Mark]] = {}
    for each in diagnostics:
        mark, path = mark_of(each, None if each.cause is None else diagnostics[each.cause]), each.finding.path
        if each.source is None and not os.path.isfile(os.path.join(live.root, path)):
            for opened in (opened for opened in live.buffers if opened.startswith(f"{path}/")):
                marks.setdefault(opened, []).append(mark._replace(span=Span(opened, 1)))
        else:
            marks.setdefault(path, []).append(mark)
    return marks
