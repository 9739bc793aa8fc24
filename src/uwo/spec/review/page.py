"""The report as one HTML file. The spec travels in it as JSON, and the script draws only what is in view."""

import json
import os
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from uwo.spec.findings import Diagnostic
from uwo.spec.model import DEPENDS, RISK, Item, Scenario
from uwo.spec.questions.order import waves
from uwo.spec.readers.source import Unreadable
from uwo.spec.reports.summary import summary
from uwo.spec.review.gherkin import written_steps
from uwo.spec.review.matrix import STATES, Matrix
from uwo.spec.review.prose import prose
from uwo.terminal import printable

PAGE_MARK = '<meta name="generator" content="uwo-spec report">'

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("model", "parts", "overview", "lists", "chain", "item", "app")
_STYLES = ("base", "views")
_WIDEST_SOURCE = 400


def as_page(matrix: Matrix, title: str | None = None, source_url: str = "") -> str:
    title = printable(title or os.path.basename(matrix.atlas.analysis.project.config.root))
    data = _Data(matrix).whole() | {"sourceUrl": source_url}
    script = "".join(['"use strict";\n', *(_asset(f"{name}.js") for name in _SCRIPTS)])
    style = "".join(_asset(f"{name}.css") for name in _STYLES)
    return Template(_asset("page.html")).substitute(
        mark=PAGE_MARK,
        title=escape(title),
        summary=escape(printable(summary(matrix.report))),
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; img-src data:",
        style=style,
        script=script,
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


class _Data:
    """Nodes are known by their positions, and words that repeat by theirs in `words`. See model.js."""

    def __init__(self, matrix: Matrix) -> None:
        self._matrix, self._atlas = matrix, matrix.atlas
        self._numbers = {key: number for number, key in enumerate(matrix.atlas.links.nodes)}
        self._words: dict[str, int] = {}
        self._lines_of = lru_cache(maxsize=1)(self._read_lines)

    def whole(self) -> dict[str, object]:
        matrix, atlas, report, numbers = self._matrix, self._atlas, self._matrix.report, self._numbers
        graph, links = atlas.graph, atlas.links
        return {
            "ready": report.ready,
            "passed": report.passed,
            "notes": report.notes,
            "states": STATES,
            "hasResults": atlas.evidence is not None,
            "hasWrappers": atlas.analysis.suite is not None,
            "nodes": [self._node(key, node) for key, node in links.nodes.items()],
            "rows": [
                [
                    *(numbers.get(key, -1) for key in row[:3]),
                    [numbers[task] for task in row.tasks],
                    self._word(row.gap),
                    self._word(row.state),
                ]
                for row in matrix.rows
            ],
            "depends": [
                [numbers[task], numbers[other]] for task, how, other in links.edges if how == DEPENDS
            ],
            "threats": [
                [numbers[risk], numbers[target]]
                for risk, _, target in links.edges
                if links.kind(risk) == RISK
            ],
            "waves": [[numbers[task] for task in wave] for wave in waves(graph)],
            "findings": [
                self._finding(*each) for each in zip(report.diagnostics, matrix.owners, strict=True)
            ],
            "words": list(self._words),
        }

    def _word(self, text: str) -> int:
        return self._words.setdefault(text, len(self._words))

    def _node(self, key: str, node: Item | Scenario) -> list[object]:
        atlas, word = self._atlas, self._word
        details: list[object]
        if isinstance(node, Item):
            title, rest = atlas.titles.split(node)
            # Where a name is a sentence, it serves better as the title.
            is_sentence = not title and (" " in node.name or not node.name.isascii() or node.name.istitle())
            name, title = (
                ("", node.name) if is_sentence and not node.name[-1:].isdigit() else (node.name, title)
            )
            details = [int(node.done), prose(rest) if rest else 0]
        else:
            name, title = atlas.label(key), node.name
            details = [
                [word(step) for step in written_steps(node, self._lines_of(node.path))],
                [[word(path), line] for path, line in atlas.wrappers(node)],
                [examples.table for examples in node.examples],
                sum(map(len, node.backgrounds)),
            ]
        return [
            word(atlas.links.kind(key)),
            atlas.label(key),
            0 if name == key else printable(name),
            printable(title),
            word(node.path),
            node.line,
            word(self._matrix.state_of(key)),
            word(atlas.outcome(key) or ""),
            *details,
        ]

    def _finding(self, diagnostic: Diagnostic, keys: list[str]) -> dict[str, object]:
        finding, severity, source, column, width, cause = diagnostic
        line, start = printable(source or ""), column - 1
        # Cut here, since a script counts characters in another way.
        parts = line[:start].lstrip(), line[start : start + width], line[start + width :]
        return {
            "rule": finding.rule,
            "severity": severity,
            "path": finding.path,
            "line": finding.line,
            "message": printable(finding.message),
            "help": printable(finding.help),
            "source": [parts[0][-_WIDEST_SOURCE:], parts[1][:_WIDEST_SOURCE], parts[2][:_WIDEST_SOURCE]],
            "cause": cause,
            "owners": [self._numbers[key] for key in keys],
        }

    def _read_lines(self, path: str) -> list[str]:
        try:
            return self._atlas.analysis.project.text(path).split("\n")
        except Unreadable:  # it changed since its scenarios were read
            return []
