"""What a cursor stands on."""

import re
from collections.abc import Iterator
from functools import cached_property

from uwo.spec.analysis import Analysis
from uwo.spec.editing.edits import Span, lines_of, whole_line
from uwo.spec.editing.mentions import MentionFinder
from uwo.spec.editing.spelling import word_at
from uwo.spec.graph import Graph
from uwo.spec.ids import plain_hyphens
from uwo.spec.model import Home, Scenario, local_name
from uwo.spec.outlines import render, rows_of, steps_of
from uwo.spec.suite.definitions import StepDefinition
from uwo.spec.suite.values import Binding

Link = tuple[str, int, str]  # path, line, and the id that is named there


class Cursor:
    def __init__(self, analysis: Analysis, path: str, line: int, column: int) -> None:
        self.analysis = analysis
        self.graph = analysis.graph
        self.tree = analysis.project.tree
        self.path = path
        self.line = line
        self.column = column
        self.lines = lines_of(self.tree, path)
        self.text = "".join(self.lines[line - 1 : line])

    @cached_property
    def named(self) -> tuple[str, Span] | None:
        """The declared id under the cursor, and where it stands."""
        graph = self.graph
        keys = [key for _, line, key in links(graph, self.path) if line == self.line and key in graph.kinds]
        keys += [
            item.id for item in graph.items.values() if item.line == self.line and item.path == self.path
        ]
        spans = {key: list(self._spans_of(key)) for key in keys}
        for key, span in ((key, span) for key, found in spans.items() for span in found):
            if span.start <= self.column <= span.end:
                return key, span
        if found := word_at(self.path, self.line, self.text, self.column):
            word, span = found
            if re.match(r"[^\W\d].*\d", word):  # in prose, a bare number or word is no id
                key = Home("", MentionFinder(self.analysis).scope_at(span, self.text)).key(word.upper())
                if key in graph.kinds:
                    return key, span
        # A dialect's item may be known by its place alone.
        placed = [
            key
            for key in keys
            if not spans[key] and key in graph.items and graph.items[key][2:4] == self.place
        ]
        return (placed[0], whole_line(self.tree, *self.place)) if placed else None

    @property
    def place(self) -> tuple[str, int]:
        return self.path, self.line

    @cached_property
    def scenarios(self) -> list[Scenario]:
        """Those of this file."""
        return next((file.scenarios for file in self.graph.features if file.path == self.path), [])

    @property
    def scenario(self) -> Scenario | None:
        return next((each for each in self.scenarios if each.line == self.line), None)

    @property
    def bindings(self) -> list[Binding]:
        """Those that the call on this line makes. It may run on over the next lines."""
        runs = [binding for binding in self.analysis.verdict.runs if binding[2][0] == self.path]
        start = max((line for *_, (_, line) in runs if line <= self.line), default=0)
        return [binding for binding in runs if binding[2][1] == start] if self._is_in_call(start) else []

    @property
    def definitions(self) -> list[StepDefinition]:
        """Those whose decorator is on this line, or whose function starts on it."""
        steps = self.analysis.steps
        own = [each for each in (steps.definitions if steps else ()) if each.path == self.path]
        if not re.match(r"\s*(?:async\s+)?def\s", self.text):
            return [each for each in own if self._is_in_call(each.line)]
        above = (
            n
            for n in range(self.line - 1, 0, -1)
            if re.match(r"\s*(?:$|(?:async\s+)?def\s)", self.lines[n - 1])
        )
        top = next(above, 0)
        return [each for each in own if top < each.line < self.line]

    @property
    def resolved(self) -> list[StepDefinition]:
        """The definitions that the step on this line runs."""
        steps = self.analysis.steps
        found = (
            steps.resolve(scenario, step_type, text)
            for scenario in self.scenarios
            for line, step_type, template in steps_of(scenario)
            if steps and line == self.line
            for text in dict.fromkeys(render(template, row) for row in rows_of(scenario))
        )
        return list(dict.fromkeys(filter(None, found)))

    def _is_in_call(self, start: int) -> bool:
        if not 0 < start <= self.line <= start + 20:
            return False
        between = "".join(self.lines[start - 1 : self.line - 1])
        return start == self.line or between.count("(") > between.count(")")

    def _spans_of(self, key: str) -> Iterator[Span]:
        return spans_of(self.graph, key, self.path, self.line, self.text)


def links(graph: Graph, path: str | None = None) -> Iterator[Link]:
    """Each reference and tag that the checker has read, in one file or in all."""
    for spec in graph.specs:
        if path in (None, spec.path):
            references = [*spec.stray, *(each for item in spec.items for each in item.references)]
            yield from ((spec.path, line, word) for _, line, word in references)
    for feature in graph.features:
        if path in (None, feature.path):
            tags = {*feature.tags, *(tag for each in feature.scenarios for tag in each.tags)}
            yield from ((feature.path, line, word) for line, word in sorted(tags))


def spans_of(graph: Graph, key: str, path: str, line: int, text: str) -> Iterator[Span]:
    """Where an id stands in a line that is known to name it. A range may name it without that."""
    name = graph.items[key].name if key in graph.items else local_name(key)
    pattern = rf"(?<![^\W_])(?<!\d\.){re.escape(name)}(?![^\W_]|\.\d)"
    return (Span(path, line, *match.span()) for match in re.finditer(pattern, plain_hyphens(text), re.I))
