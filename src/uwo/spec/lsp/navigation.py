"""Go to definition, find references, and search by id."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from uwo.spec.analysis import Analysis
from uwo.spec.coverage import scenarios_of
from uwo.spec.editing.edits import Span, lines_of
from uwo.spec.editing.mentions import MentionFinder
from uwo.spec.lsp.cursor import Cursor, links, spans_of
from uwo.spec.model import SCENARIO, Item, local_name
from uwo.spec.outlines import render, rows_of, steps_of
from uwo.spec.suite.definitions import StepDefinition
from uwo.spec.texts import Texts

_MOST_SYMBOLS = 200


class _Places:
    def __init__(self, analysis: Analysis) -> None:
        self._graph = analysis.graph
        self._lines = cache(lambda path: lines_of(analysis.project.tree, path))

    def line(self, path: str, line: int) -> Span:
        text = self._text(path, line)
        return Span(path, line, len(text) - len(text.lstrip()), len(text.rstrip()))

    def lines(self, places: Iterable[tuple[str, int]]) -> list[Span]:
        return [self.line(*place) for place in sorted(set(places))]

    def id(self, key: str, path: str, line: int) -> Span:
        return next(spans_of(self._graph, key, path, line, self._text(path, line)), self.line(path, line))

    def declaration(self, key: str) -> Span:
        if item := self._graph.items.get(key):
            return self.id(key, item.path, item.line)
        scenario = self._graph.named[key]
        return self.id(key, scenario.path, next(line for line, word in scenario.tags if word == key))

    def _text(self, path: str, line: int) -> str:
        return "".join(self._lines(path)[line - 1 : line])


def definitions(cursor: Cursor) -> list[Span]:
    """From an id to its declaration, a step to its code, and a scenario to its wrapper and back."""
    places = _Places(cursor.analysis)
    if cursor.named:
        return [places.declaration(cursor.named[0])]
    if scenario := cursor.scenario:
        runs = cursor.analysis.verdict.runs
        return places.lines(site for *target, site in runs if target == [scenario.path, scenario.name])
    if targets := {binding[:2] for binding in cursor.bindings}:
        return places.lines(
            (each.path, each.line) for each in cursor.graph.scenarios if (each.path, each.name) in targets
        )
    return places.lines((each.path, each.line) for each in cursor.resolved)


def references(cursor: Cursor, with_declaration: bool) -> list[Span]:
    places, graph = _Places(cursor.analysis), cursor.graph
    if cursor.named:
        key, declaration = cursor.named[0], places.declaration(cursor.named[0])
        found = {each.span for each in MentionFinder(cursor.analysis).of(key).meant} if _is_id(key) else set()
        seen = {span[:2] for span in found}
        found |= {
            places.id(key, path, line)
            for path, line, word in links(graph)
            if word == key and (path, line) not in seen
        }
        return sorted(found | {declaration} if with_declaration else found - {declaration})
    if scenario := cursor.scenario:
        tasks = [
            task for task in graph.by_kind["task"] if any(s is scenario for s in scenarios_of(graph, task.id))
        ]
        return [*definitions(cursor), *(places.declaration(task.id) for task in tasks)]
    if wanted := cursor.definitions or cursor.resolved:
        own = [(each.path, each.line) for each in wanted] * with_declaration
        return places.lines([*own, *steps_that_run(cursor.analysis, wanted)])
    return definitions(cursor)


def steps_that_run(analysis: Analysis, wanted: list[StepDefinition]) -> Iterator[tuple[str, int]]:
    if not (steps := analysis.steps):
        return
    for scenario in analysis.graph.scenarios:
        for row in rows_of(scenario):
            for line, step_type, template in steps_of(scenario):
                text = render(template, row)
                if any(each in wanted for each in steps.matching(text)):
                    if steps.resolve(scenario, step_type, text) in wanted:
                        yield scenario.path, line


def symbols(analysis: Analysis, query: str) -> Iterator[tuple[str, str, Span]]:
    """The label, kind and place of each item whose id or first line holds the query, and of such scenarios."""
    graph, project, query = analysis.graph, analysis.project, query.casefold()
    places, texts = _Places(analysis), Texts(project.specs, project.text)
    lines = cache(lambda path: [line.casefold() for line in lines_of(project.tree, path)])

    def is_found(item: Item) -> bool:
        return query in item.id.casefold() or query in "".join(lines(item.path)[item.line - 1 : item.line])

    for item in islice(filter(is_found, graph.items.values()), _MOST_SYMBOLS):
        title = texts.of(item).title
        yield item.name + f" {title}" * (title != item.name), item.kind, places.declaration(item.id)
    for each in islice((each for each in graph.scenarios if query in each.name.casefold()), _MOST_SYMBOLS):
        yield each.name, SCENARIO, places.line(each.path, each.line)


def _is_id(key: str) -> bool:
    """Whether it can be told from prose."""
    name = local_name(key)
    return name.isupper() and " " not in name and not name.isalpha()
