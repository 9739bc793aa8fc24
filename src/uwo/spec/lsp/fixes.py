"""Quick fixes. None writes a claim for the author: a stub still has its finding, until it is filled in."""

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.editing.edits import Edit, Span, appended, exists, inserted, lines_of
from uwo.spec.editing.layout import features_folder, stem_of, unused
from uwo.spec.editing.modules import literal
from uwo.spec.editing.numbering import next_id
from uwo.spec.editing.scaffold import plan_scaffold
from uwo.spec.findings import Finding
from uwo.spec.lsp.cursor import spans_of
from uwo.spec.model import COVERS, CRITERION, NATIVE, TASK, Item, Scenario, scope_of
from uwo.spec.readers import gherkin_tokens as gherkin
from uwo.spec.texts import Texts
from uwo.spec.tree import join

_MOST_CHOICES = 5


class Fix(NamedTuple):
    title: str
    edits: list[Edit]


def fixes_for(analysis: Analysis, finding: Finding) -> list[Fix]:
    with suppress(UwoError):  # the finding stays, and says what is wrong
        if fix := _FIXES.get(finding.rule):
            return [each for each in fix(_Fixer(analysis, finding)) if each.edits]
    return []


class _Fixer:
    def __init__(self, analysis: Analysis, finding: Finding) -> None:
        self.analysis = analysis
        self.graph = analysis.graph
        self.project = analysis.project
        self.tree = analysis.project.tree
        self.texts = Texts(self.project.specs, self.project.text)
        self.finding = finding
        self.path, self.line = self.place = finding.path, finding.line
        self.text = "".join(lines_of(self.tree, self.path)[self.line - 1 : self.line])
        self.home = self.graph.homes.get(self.path, NATIVE)
        self.item = next((item for item in self.graph.items.values() if item[2:4] == self.place), None)
        self.scenario = next((each for each in self.graph.scenarios if each[1:3] == self.place), None)

    def correct_id(self) -> Iterator[Fix]:
        if meant := re.fullmatch(r"did you mean (.+)\?", self.finding.help):
            yield Fix(f"Change to {meant[1]}", self._in_place_of_subject(meant[1]))

    def renumber(self) -> Iterator[Fix]:
        if self.home == NATIVE:
            name = next_id(self.graph, self.finding.subject.partition("-")[0], *self.place)
            yield Fix(f"Make this one {name}", self._in_place_of_subject(name)[:1])

    def correct_keyword(self) -> Iterator[Fix]:
        if not (meant := re.match(r"start it with `(.+?)`", self.finding.help)):
            return
        words = len(meant[1].split())
        if typed := re.match(rf"(\s*)(?:[^\s:：]+\s+){{{words - 1}}}[^\s:：]+[\s:：]*", self.text):
            span = Span(*self.place, typed.end(1), typed.end())
            yield Fix(f"Change to {meant[1].strip()}", [Edit(span, f"{meant[1].strip()} ")])

    def correct_scenario_name(self) -> Iterator[Fix]:
        wrong = re.search(r" has no scenario (['\"].*)", self.finding.message)
        if wrong and (meant := re.fullmatch(r"did you mean (['\"].*)\?", self.finding.help)):
            old, new = (ast.literal_eval(match[1]) for match in (wrong, meant))
            for line, text in enumerate(lines_of(self.tree, self.path)[self.line - 1 :][:4], self.line):
                if found := re.search(rf"(['\"]){re.escape(old)}\1", text):
                    yield Fix(
                        f"Change to {new!r}", [Edit(Span(self.path, line, *found.span()), literal(new))]
                    )
                    return

    def add_criterion(self) -> Iterator[Fix]:
        if self.item and self.home == NATIVE and not self.item.in_table:
            text = self.texts.of(self.item)
            last = self._last_written(self.item)
            name = next_id(self.graph, self._prefix(CRITERION), self.path, last + 1)
            if bullet := re.match(r"\s*(?:[-+*]|\d+[.)])\s+", self.text):
                code = f"{' ' * len(bullet[0].expandtabs(4))}- {name}: \n"
            else:  # before any heading under it, which may be another item's
                last = min(last, self.line + text.markdown.count("\n"))
                code = f"\n- {name}: \n"
            yield Fix(f"Add the criterion {name}", [inserted(self.tree, self.path, last, code)])

    def add_scenario(self) -> Iterator[Fix]:
        if not (item := self.item):
            return
        path = self._feature_for(item)
        lines = lines_of(self.tree, path)
        keyword = gherkin.parse("\n".join(lines))[0].scenario
        own = [each for each in self.graph.scenarios if each.path == path]
        indent = re.split(r"\S", lines[own[-1].line - 1])[0] if own else "  "
        title = unused(self.texts.of(item).title.rstrip(".") or item.name, {each.name for each in own})
        code = f"{indent}@{item.name}\n{indent}{keyword}: {title}\n"
        if not "".join(lines).strip():
            owner = next((self.graph.items[key] for key in self.graph.requirements_of(item)), None)
            code = f"Feature: {(owner and self.texts.of(owner).title) or stem_of(path)}\n\n{code}"
        yield Fix(f"Add a scenario for {item.name} to {path}", [appended(self.tree, path, code)])

    def add_tag(self) -> Iterator[Fix]:
        wanting = [
            item
            for item in self.graph.by_kind[CRITERION]
            if item.id not in self.graph.tagged and scope_of(item.id) == self.home.scope
        ]
        words = set(re.findall(r"\w+", self.text.casefold()))
        titles = {item.id: self.texts.of(item).title for item in wanting[:200]}
        wanting.sort(
            key=lambda item: -len(words.intersection(re.findall(r"\w+", titles.get(item.id, "").casefold())))
        )
        indent = re.split(r"\S", self.text)[0]
        for item in wanting[:_MOST_CHOICES]:
            tag = inserted(self.tree, self.path, self.line - 1, f"{indent}@{item.name}\n")
            yield Fix(f"Tag it @{item.name}: {titles[item.id]}", [tag])

    def add_task(self) -> Iterator[Fix]:
        if not self.scenario or self.home != NATIVE:
            return
        graph = self.graph
        criterion = next(
            graph.items[key] for _, key in self.scenario.tags if graph.kinds.get(key) == CRITERION
        )
        tasks = [task for task in graph.by_kind[TASK] if not scope_of(task.id) and not task.in_table]
        near = [task for task in tasks if task.path == criterion.path]
        yield from self._new_task(self.scenario, criterion, near)
        # A ticked task would claim work that nobody has done.
        for task in [task for task in reversed(near or tasks) if not task.done][:_MOST_CHOICES]:
            covered = [(line, word) for field, line, word in task.references if field == COVERS]
            for line, word in covered[-1:]:
                text = lines_of(self.tree, task.path)[line - 1]
                for span in list(spans_of(graph, word, task.path, line, text))[-1:]:
                    if not text[span.end :].strip(" ."):
                        edit = Edit(span._replace(start=span.end), f", {criterion.name}")
                        yield Fix(
                            f"Let {task.name} cover {criterion.name}: {self.texts.of(task).title}", [edit]
                        )

    def scaffold(self) -> Iterator[Fix]:
        plan = plan_scaffold(self.analysis, {self.path})
        parts = ["wrappers"] * bool(plan.wrappers) + ["step skeletons"] * bool(plan.steps)
        yield Fix(f"Write this file's missing {' and '.join(parts)}", plan.edits)

    def _new_task(self, scenario: Scenario, criterion: Item, near: list[Item]) -> Iterator[Fix]:
        path, lines = criterion.path, lines_of(self.tree, criterion.path)
        listed = [task for task in near if re.match(r"[-+*] ", lines[task.line - 1])]
        last = self._last_written(listed[-1]) if listed else len(lines)
        name = next_id(self.graph, self._prefix(TASK), path, last + 1)
        bullet = lines[listed[-1].line - 1][0] if listed else "-"
        code = f"{bullet} [ ] {name}: {scenario.name}\n  {bullet} Covers: {criterion.name}\n"
        edit = (
            inserted(self.tree, path, last, code)
            if listed
            else appended(self.tree, path, f"## Tasks\n\n{code}")
        )
        yield Fix(f"Add the task {name} to {path}", [edit])

    def _feature_for(self, criterion: Item) -> str:
        """Where its siblings are proved, or else a file named after its own."""
        graph = self.graph
        siblings = [key for owner in graph.requirements_of(criterion) for key in graph.criteria[owner]]
        siblings += [item.id for item in graph.by_kind[CRITERION] if item.path == criterion.path]
        if path := next((each.path for key in siblings for each in graph.tagged.get(key, ())), None):
            return path
        folder = criterion.path.rpartition("/")[0]
        if self.home != NATIVE:
            return join(folder, f"{stem_of(folder)}.feature")
        is_generic = stem_of(criterion.path).lower() in ("requirements", "spec", "readme", "index")
        path = join(
            features_folder(self.project), f"{stem_of(folder if is_generic else criterion.path)}.feature"
        )
        if exists(self.tree, path) and path not in graph.homes:
            raise UwoError(f"{path} is excluded")
        return path

    def _last_written(self, item: Item) -> int:
        lines, last = lines_of(self.tree, item.path), self.texts.of(item).last_line
        return next(line for line in range(min(last, len(lines)), 0, -1) if lines[line - 1].strip())

    def _in_place_of_subject(self, name: str) -> list[Edit]:
        spans = spans_of(self.graph, self.home.key(self.finding.subject), *self.place, self.text)
        return [Edit(span, name) for span in spans]

    def _prefix(self, kind: str) -> str:
        return self.project.config.prefixes[kind][0]


_FIXES: dict[str, Callable[[_Fixer], Iterator[Fix]]] = {
    "unknown-reference": _Fixer.correct_id,
    "duplicate-id": _Fixer.renumber,
    "mistyped-keyword": _Fixer.correct_keyword,
    "wrapper-without-scenario": _Fixer.correct_scenario_name,
    "requirement-without-criterion": _Fixer.add_criterion,
    "criterion-without-scenario": _Fixer.add_scenario,
    "scenario-without-criterion": _Fixer.add_tag,
    "scenario-without-task": _Fixer.add_task,
    "scenario-without-wrapper": _Fixer.scaffold,
    "undefined-step": _Fixer.scaffold,
}
