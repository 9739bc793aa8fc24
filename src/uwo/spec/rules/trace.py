"""The group `trace`: requirement, criterion, scenario and task each have their links."""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from uwo.spec.findings import WHOLE_LINE, Finding
from uwo.spec.graph import Graph
from uwo.spec.ids import RANGE_LIMIT, IdSyntax
from uwo.spec.model import CRITERION, REQUIREMENT, SCENARIO, TASK, Item, Scenario


def scenario_finding(
    rule: str, scenario: Scenario, syntax: IdSyntax, problem: str, help: str, cause: Finding | None = None
) -> Finding:
    subject = next((word for _, word in scenario.tags if syntax.kind(word) == SCENARIO), scenario.name)
    message = f"scenario {scenario.name!r} {problem}"
    return Finding(rule, subject, scenario.path, scenario.line, message, help, cause, mark=WHOLE_LINE)


def check_trace(graph: Graph, spec_folder: str) -> Iterator[Finding]:
    check = _Trace(graph)
    yield from check.empty_spec(spec_folder)
    yield from check.repeats()
    yield from check.references()
    yield from check.requirements()
    yield from check.criteria()
    yield from check.tasks()
    yield from check.scenarios()
    yield from check.cycles()


class _Trace:
    """The checks run from causes to effects, so that each can name the finding behind it."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.empty: Finding | None = None
        self.wrong: dict[tuple[str, int, str], Finding] = {}  # by path, line and word
        self.mistyped: dict[str, Finding] = {}  # by the id that was probably meant
        self.unproven: dict[str, Finding] = {}
        self.covered: set[str] = set()

    def empty_spec(self, folder: str) -> Iterator[Finding]:
        if not self.graph.by_kind[REQUIREMENT] and not self.graph.has_lost_spec:
            help = (
                f"write a heading such as `## {self._example(REQUIREMENT)}: Title` in a Markdown file under "
                f"{folder}/, or check wrappers alone with --select wrappers"
            )
            self.empty = Finding("empty-spec", folder, folder, 1, "no requirement was found", help)
            yield self.empty

    def repeats(self) -> Iterator[Finding]:
        for word, path, line in self.graph.repeats:
            first = self.graph.items.get(word) or self.graph.named[word]
            help = f"it is first declared at {first.path}:{first.line}; give one of them another id"
            yield Finding("duplicate-id", word, path, line, f"{word} is declared again", help)

    def references(self) -> Iterator[Finding]:
        graph = self.graph
        dangling = [
            entry for entry in graph.dangling if graph.is_meant(entry[0]) and not graph.may_be_lost(entry[0])
        ]
        if not dangling:
            return
        from uwo.spec.rules.near_ids import NearIds

        linked = {target for targets in graph.covers.values() for target in targets}
        near = NearIds(graph.kinds, lambda key: key not in linked or self._lacks_proof(key))
        for word, path, line, allowed in dangling:
            meant, cause = None, None
            if kind := graph.kinds.get(word):
                message = f"{word} is a {kind}, which can't be named here"
                help = (
                    f"name a {' or '.join(allowed)}"
                    if allowed
                    else "indent this line under the task that it is for"
                )
            elif ".." in word:
                message = f"the range {word} can't be expanded"
                help = f"its ends must differ in the last number alone, and rise by less than {RANGE_LIMIT}"
            else:
                meant, cause = near.to(word, allowed), self.empty
                message = f"{word} is not declared"
                help = f"did you mean {meant}?" if meant else "declare it, or remove the reference"
            finding = self.wrong[path, line, word] = Finding(
                "unknown-reference", word, path, line, message, help, cause
            )
            if meant:
                self.mistyped.setdefault(meant, finding.root)
            yield finding

    def requirements(self) -> Iterator[Finding]:
        for item in self.graph.by_kind[REQUIREMENT]:
            if not self.graph.criteria[item.id] and not self.graph.has_lost_spec:
                help = f"add a list item such as `- {self._example(CRITERION)}: …` under it"
                message, cause = f"{item.id} has no criterion", self.mistyped.get(item.id)
                self.unproven[item.id] = finding = _at(
                    item, "requirement-without-criterion", message, help, cause
                )
                yield finding

    def criteria(self) -> Iterator[Finding]:
        graph = self.graph
        owned = {criterion for criteria in graph.criteria.values() for criterion in criteria}
        for item in graph.by_kind[CRITERION]:
            if item.id not in owned and not (
                self._awaits_lost(item) or (graph.has_lost_spec and item.in_table)
            ):
                help = f"move it under a requirement, or name one: `{item.id} ({self._example(REQUIREMENT)})`"
                message, cause = f"{item.id} belongs to no requirement", self._own_mistake(item) or self.empty
                yield _at(item, "criterion-without-requirement", message, help, cause)
            if item.id not in graph.tagged and not graph.has_lost_feature:
                message, help = f"no scenario proves {item.id}", f"tag a scenario with @{item.id}"
                finding = _at(item, "criterion-without-scenario", message, help, self.mistyped.get(item.id))
                self.unproven[item.id] = finding
                yield finding

    def tasks(self) -> Iterator[Finding]:
        graph = self.graph
        for item in graph.by_kind[TASK]:
            reach = graph.reach(item.id)
            self.covered.update(reach)
            if not graph.tagged.keys().isdisjoint(reach) or graph.has_lost_feature or self._awaits_lost(item):
                continue
            targets = graph.covers.get(item.id, [])
            if graph.has_lost_spec and any(target in graph.criteria for target in targets):
                continue
            cause = self._own_mistake(item) or _first_root(map(self.unproven.get, [*targets, *reach]))
            help = (
                f"add a line such as `Covers: {self._example(CRITERION)}`, or tag a scenario with @{item.id}"
            )
            yield _at(item, "task-without-scenario", f"{item.id} covers no scenario", help, cause)

    def scenarios(self) -> Iterator[Finding]:
        graph = self.graph
        kinds, covered, named = graph.kinds, self.covered, graph.named
        for scenario in graph.scenarios:
            criterion, is_covered = "", False
            for _, word in scenario.tags:
                if not criterion and kinds.get(word) == CRITERION:
                    criterion = word
                if word in covered and named.get(word, scenario) is scenario:
                    is_covered = True
            if not criterion:
                yield from self._without_criterion(scenario)
            elif not is_covered and not graph.has_lost_spec:
                cause = _first_root(self.mistyped.get(word) for _, word in scenario.tags)
                help = f"name {criterion} in a task's `Covers:` line"
                yield scenario_finding(
                    "scenario-without-task", scenario, graph.syntax, "has no task", help, cause
                )

    def cycles(self) -> Iterator[Finding]:
        graph = self.graph
        try:
            TopologicalSorter(graph.depends).prepare()
        except CycleError:
            import networkx  # slow to load, so only a spec with a cycle pays for it

            waits: networkx.DiGraph[str] = networkx.DiGraph()
            waits.add_edges_from((task, other) for task, others in graph.depends.items() for other in others)
            for group in networkx.strongly_connected_components(waits):
                first = min((graph.items[task] for task in group), key=lambda item: (item.path, item.line))
                if second := next((task for task in graph.depends.get(first.id, ()) if task in group), None):
                    cycle = _abridged([first.id, *networkx.shortest_path(waits, second, first.id)])
                    help = "remove one of these from a `Depends:` line"
                    yield _at(
                        first, "task-cycle", f"tasks wait for one another: {' -> '.join(cycle)}", help, None
                    )

    def _without_criterion(self, scenario: Scenario) -> Iterator[Finding]:
        syntax = self.graph.syntax
        if any(syntax.kind(word) == CRITERION and self.graph.may_be_lost(word) for _, word in scenario.tags):
            return
        cause = _first_root(self.wrong.get((scenario.path, *tag)) for tag in scenario.tags) or self.empty
        help = f"tag it with the criterion that it proves, such as @{self._example(CRITERION)}"
        yield scenario_finding(
            "scenario-without-criterion", scenario, syntax, "proves no criterion", help, cause
        )

    def _lacks_proof(self, key: str) -> bool:
        return self.graph.kinds[key] == CRITERION and key not in self.graph.tagged

    def _awaits_lost(self, item: Item) -> bool:
        return any(self.graph.may_be_lost(word) for _, _, word in item.references)

    def _own_mistake(self, item: Item) -> Finding | None:
        return _first_root(self.wrong.get((item.path, line, word)) for _, line, word in item.references)

    def _example(self, kind: str) -> str:
        return next(f"{prefix}-1" for prefix, its_kind in self.graph.syntax.kinds.items() if its_kind == kind)


def _at(item: Item, rule: str, message: str, help: str, cause: Finding | None) -> Finding:
    return Finding(rule, item.id, item.path, item.line, message, help, cause)


def _first_root(findings: Iterable[Finding | None]) -> Finding | None:
    return next((finding.root for finding in findings if finding), None)


def _abridged(cycle: Sequence[str]) -> Sequence[str]:
    return cycle if len(cycle) <= 30 else [*cycle[:20], f"({len(cycle) - 25} more)", *cycle[-5:]]
