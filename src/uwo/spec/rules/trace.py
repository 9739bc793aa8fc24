"""The group `trace`: requirement, criterion, scenario and task each have their links."""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from uwo.spec.findings import WHOLE_LINE, Finding
from uwo.spec.graph import Graph
from uwo.spec.ids import RANGE_LIMIT, IdSyntax
from uwo.spec.model import (
    CRITERION,
    NATIVE,
    NO_HOME,
    NOTE,
    REQUIREMENT,
    SCENARIO,
    STORY,
    TASK,
    Item,
    Scenario,
    local_name,
    scope_of,
)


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
    yield from check.criteria_without_scenarios()
    yield from check.scenarios()
    yield from check.cycles()


class _Trace:
    """The checks run from causes to effects, so that each can name the finding behind it."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.empty: dict[str, Finding] = {}  # by scope
        self.wrong: dict[tuple[str, int, str], Finding] = {}  # by path, line and word
        self.mistyped: dict[str, Finding] = {}  # by the id that was probably meant
        self.unproven: dict[str, Finding] = {}
        self.covered: set[str] = set()

    def empty_spec(self, folder: str) -> Iterator[Finding]:
        graph = self.graph
        for spec in graph.specs:
            yield from spec.findings
            for finding in spec.findings:
                if finding.rule == "empty-spec":
                    self.empty.setdefault(spec.home.scope, finding)
        has_native = any(spec.items for spec in graph.specs if spec.home == NATIVE)
        required = [item for item in graph.by_kind[REQUIREMENT] if not (has_native and ":" in item.id)]
        is_explained = graph.lost_specs or (self.empty and not has_native)
        if not required and not is_explained:
            help = (
                f"write a heading such as `## {self._example(REQUIREMENT)}: Title` in a Markdown file under "
                f"{folder}/, or check wrappers alone with --select wrappers"
            )
            self.empty[""] = Finding("empty-spec", folder, folder, 1, "no requirement was found", help)
            yield self.empty[""]

    def repeats(self) -> Iterator[Finding]:
        found: dict[str, Finding] = {}
        for word, path, line in self.graph.repeats:
            first = self.graph.items.get(word) or self.graph.named[word]
            help = f"it is first declared at {first.path}:{first.line}; give one of them another id"
            name = first.name if isinstance(first, Item) else word
            # Where a criterion's id comes from its requirement's, it repeats when that does.
            cause = found.get(first.parent) if isinstance(first, Item) and ":" in word else None
            found[word] = Finding("duplicate-id", name, path, line, f"{name} is declared again", help, cause)
            yield found[word]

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
            meant, cause, name, home = None, None, local_name(word), graph.homes[path]
            if kind := graph.kinds.get(word):
                message = f"{name} is a {kind}, which can't be named here"
                help = (
                    f"name a {' or '.join(kind for kind in allowed if kind not in (STORY, NOTE))}"
                    if allowed
                    else "indent this line under the task that it is for"
                )
            elif ".." in word and " " not in word:
                message = f"the range {name} can't be expanded"
                help = f"its ends must differ in the last number alone, and rise by less than {RANGE_LIMIT}"
            else:
                scope = scope_of(word)
                meant, cause = near.to(word, allowed), self.empty.get(scope)
                message = f"{name} is not declared" + f" in {scope}" * (scope != home.scope)
                help = home.help.get("unknown-reference", "declare it, or remove the reference")
                help = f"did you mean {local_name(meant)}?" if meant else help
            finding = self.wrong[path, line, word] = Finding(
                "unknown-reference", name, path, line, message, help, cause
            )
            if meant:
                self.mistyped.setdefault(meant, finding.root)
            yield finding

    def requirements(self) -> Iterator[Finding]:
        graph, rule = self.graph, "requirement-without-criterion"
        for item in (*graph.by_kind[REQUIREMENT], *graph.by_kind[STORY]):
            if not graph.criteria[item.id] and rule not in item.waived and not self._lost_spec(item):
                help = f"add a list item such as `- {self._example(CRITERION)}: …` under it"
                cause = self.mistyped.get(item.id) or self.empty.get(scope_of(item.id))
                self.unproven[item.id] = finding = self._at(item, rule, "{} has no criterion", help, cause)
                yield finding

    def criteria(self) -> Iterator[Finding]:
        graph = self.graph
        owned = {criterion for criteria in graph.criteria.values() for criterion in criteria}
        for item in graph.by_kind[CRITERION]:
            if item.id not in owned and not (
                self._awaits_lost(item)
                or (item.in_table and self._lost_spec(item))
                or "criterion-without-requirement" in item.waived
            ):
                help = f"move it under a requirement, or name one: `{item.id} ({self._example(REQUIREMENT)})`"
                cause = self._own_mistake(item) or self.empty.get(scope_of(item.id))
                yield self._at(
                    item, "criterion-without-requirement", "{} belongs to no requirement", help, cause
                )
            if (
                item.id not in graph.tagged
                and (rule := "criterion-without-scenario") not in item.waived
                and not self._lost_feature(item)
            ):
                help = f"tag a scenario with @{item.name}"
                finding = self._at(item, rule, "no scenario proves {}", help, self.mistyped.get(item.id))
                self.unproven[item.id] = finding
                yield finding

    def tasks(self) -> Iterator[Finding]:
        graph = self.graph
        for item in graph.by_kind[TASK]:
            reach = graph.reach(item.id)
            self.covered.update(reach)
            if not graph.tagged.keys().isdisjoint(reach) or "task-without-scenario" in item.waived:
                continue
            if self._lost_feature(item) or self._awaits_lost(item):
                continue
            targets = graph.covers.get(item.id, [])
            if self._lost_spec(item) and any(target in graph.criteria for target in targets):
                continue
            cause = self._own_mistake(item) or _first_root(map(self.unproven.get, [*targets, *reach]))
            help = (
                f"add a line such as `Covers: {self._example(CRITERION)}`, or tag a scenario with @{item.id}"
            )
            yield self._at(item, "task-without-scenario", "{} covers no scenario", help, cause)

    def criteria_without_scenarios(self) -> Iterator[Finding]:
        """Where a dialect has no scenarios, tasks cover the criteria themselves."""
        graph, rule = self.graph, "criterion-without-task"
        planned = {scope_of(item.id) for item in graph.by_kind[TASK] if item.references}
        first: dict[str, Finding] = {}  # by the spec or requirement that is uncovered as a whole
        for item in graph.by_kind[CRITERION]:
            if not item.waived or rule in item.waived or item.id in self.covered or self._lost_spec(item):
                continue
            scope, whole, message = scope_of(item.id), item.id, "no task covers {}"
            if scope not in planned:
                whole, message = scope, "no task covers {}, or anything else in this spec"
            elif item.parent in first or self.covered.isdisjoint(graph.criteria.get(item.parent, ())):
                whole = item.parent or item.id
            cause = (
                self.mistyped.get(item.id)
                or self.mistyped.get(item.parent)
                or self.empty.get(scope)
                or first.get(whole)
            )
            yield (finding := self._at(item, rule, message, "", cause))
            first.setdefault(whole, finding.root)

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
            if (criterion and is_covered) or (home := graph.homes[scenario.path]) == NO_HOME:
                continue
            if not criterion:
                yield from self._without_criterion(scenario)
            elif home.scope not in graph.lost_specs:
                cause = _first_root(self.mistyped.get(word) for _, word in scenario.tags) or self.empty.get(
                    home.scope
                )
                help = (
                    home.help.get("scenario-without-task") or f"name {criterion} in a task's `Covers:` line"
                )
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
                    cycle = [first.id, *networkx.shortest_path(waits, second, first.id)]
                    names = " -> ".join(_abridged([graph.items[task].name for task in cycle]))
                    help = "remove one of these from a `Depends:` line"
                    message = f"tasks wait for one another: {names}"
                    yield Finding("task-cycle", first.name, first.path, first.line, message, help)

    def _without_criterion(self, scenario: Scenario) -> Iterator[Finding]:
        syntax, home = self.graph.syntax, self.graph.homes[scenario.path]
        if home.scope and home.scope in self.graph.lost_specs:
            return
        if any(syntax.kind(word) == CRITERION and self.graph.may_be_lost(word) for _, word in scenario.tags):
            return
        cause = _first_root(self.wrong.get((scenario.path, *tag)) for tag in scenario.tags)
        cause = cause or _first_root(self.unproven.get(word) for _, word in scenario.tags if home.scope)
        cause = cause or self.empty.get(home.scope)
        help = f"tag it with the criterion that it proves, such as @{self._example(CRITERION)}"
        help = home.help.get("scenario-without-criterion", help)
        yield scenario_finding(
            "scenario-without-criterion", scenario, syntax, "proves no criterion", help, cause
        )

    def _lacks_proof(self, key: str) -> bool:
        return self.graph.kinds[key] == CRITERION and key not in self.graph.tagged

    def _lost_spec(self, item: Item) -> bool:
        return scope_of(item.id) in self.graph.lost_specs

    def _lost_feature(self, item: Item) -> bool:
        return scope_of(item.id) in self.graph.lost_features

    def _awaits_lost(self, item: Item) -> bool:
        return any(self.graph.may_be_lost(word) for _, _, word in item.references)

    def _own_mistake(self, item: Item) -> Finding | None:
        return _first_root(self.wrong.get((item.path, line, word)) for _, line, word in item.references)

    def _example(self, kind: str) -> str:
        return next(f"{prefix}-1" for prefix, its_kind in self.graph.syntax.kinds.items() if its_kind == kind)

    def _at(self, item: Item, rule: str, message: str, help: str, cause: Finding | None) -> Finding:
        """`{}` in the message stands for the item."""
        help = self.graph.homes[item.path].help.get(rule, help)
        # A bare number or a title says too little by itself.
        is_id = item.name[:1].isupper() and " " not in item.name
        name = (
            item.name if is_id else f"{item.kind} {item.name if item.name[:1].isdigit() else repr(item.name)}"
        )
        return Finding(rule, item.name, item.path, item.line, message.format(name), help, cause)


def _first_root(findings: Iterable[Finding | None]) -> Finding | None:
    return next((finding.root for finding in findings if finding), None)


def _abridged(cycle: Sequence[str]) -> Sequence[str]:
    return cycle if len(cycle) <= 30 else [*cycle[:20], f"({len(cycle) - 25} more)", *cycle[-5:]]
