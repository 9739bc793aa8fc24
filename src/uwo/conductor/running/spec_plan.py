"""Takes a run's tasks from the spec's graph, as it is in one revision."""

import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import networkx

from uwo.conductor.running.opening import Order, check_equipped
from uwo.errors import UwoError
from uwo.git.repository import Repository
from uwo.run.schedule import waves_in_phases
from uwo.run.scope import narrows
from uwo.run.stop import Status, Stop, listed
from uwo.run.tasks import Task, Work, key_of
from uwo.spec.analysis import Analysis
from uwo.spec.config import load_config
from uwo.spec.coverage import find_id, scenarios_of
from uwo.spec.findings import Report
from uwo.spec.model import CRITERION, TASK, Item, Scenario
from uwo.spec.project import Project
from uwo.spec.texts import Texts
from uwo.spec.verify import judge
from uwo.workflows.policy import Policy
from uwo.workflows.registry import Registry

_CHECKBOX = re.compile(rb"^([^\w\n]*(?:\d+[.)])?[^\w\n]*?)\[[^\]]?\]")
_MARKER = re.compile(rb"^(?:\xef\xbb\xbf)?\s*(?:#+|[-+*]|\d+[.)])\s+")
_MOST_FINDINGS = 10


def analyse(folder: str) -> Analysis:
    return Analysis(Project(load_config(os.path.realpath(folder))))


def findings_of(report: Report) -> str:
    errors = [diagnostic.finding for diagnostic in report.diagnostics if diagnostic.severity == "error"]
    lines = [f"{f.path}:{f.line}: {f.message} [{f.rule}]; {f.help}" for f in errors[:_MOST_FINDINGS]]
    return "\n".join(lines or report.notes)


class Spec:
    """A ready spec."""

    def __init__(self, repository: Repository, revision: str) -> None:
        self._repository = repository
        with tempfile.TemporaryDirectory(prefix="uwo-") as folder:
            repository.export(revision, f"{folder}/tree")
            analysis = analyse(f"{folder}/tree")
            if not (report := judge(analysis)).ready:
                message = f"the committed spec is not ready:\n{findings_of(report)}"
                raise Stop(Status.HALT, "spec-not-ready", message, "uwo-spec verify")
            specs = analysis.project.specs
            text_of = {
                spec.path: analysis.project.text(spec.path) for spec in specs if spec.items
            }.__getitem__
        self.analysis, self.graph = analysis, analysis.graph
        self._texts = Texts(specs, text_of)
        # A plan needs only the tasks, which are a third of the items.
        only_tasks = (
            spec._replace(items=[item for item in spec.items if item.kind == TASK]) for spec in specs
        )
        self._task_texts = Texts(only_tasks, text_of)
        self.files = frozenset({*self.graph.homes, "uwo-spec.lock"})
        self.done = {item.id for item in self.graph.by_kind[TASK] if item.done}

    def choose(self, typed: Sequence[str]) -> list[str]:
        """The named tasks, or all that are open, each after those that it depends on."""
        tasks = [item.id for item in self.graph.by_kind[TASK]]
        chosen = {find_id(self.graph, word) for word in typed} or set(tasks) - self.done
        if others := sorted(chosen.difference(tasks)):
            raise UwoError(f"{others[0]} is a {self.graph.kinds[others[0]]}; name a task")
        if ticked := sorted(chosen & self.done):
            raise Stop(Status.HALT, "task-done", f"{listed(ticked)} is ticked already", "uwo run --tasks")
        if not chosen:
            raise Stop(Status.HALT, "no-open-task", "every task of the spec is ticked", "uwo-spec verify")
        order: networkx.DiGraph[str] = networkx.DiGraph()
        order.add_nodes_from(tasks)
        order.add_edges_from((first, then) for then in tasks for first in self.graph.depends.get(then, ()))
        order.remove_nodes_from(self.done)
        if missing := sorted({first for task in chosen for first in order.predecessors(task)} - chosen):
            needed = chosen.union(*(networkx.ancestors(order, task) for task in chosen))
            message = f"{listed(missing)} must be done first"
            raise Stop(
                Status.HALT,
                "dependency-open",
                message,
                "uwo run " + " ".join(t for t in tasks if t in needed),
            )
        position = {task: index for index, task in enumerate(tasks)}
        return [
            task for task in networkx.lexicographical_topological_sort(order, position.get) if task in chosen
        ]

    def plan(self, ids: Sequence[str], granted: Sequence[str]) -> list[Task]:
        tasks = []
        for key in ids:
            item = self.graph.items[key]
            text, place = self._task_texts.of(item), f"{item.name} ({item.path}:{item.line})"
            if not (scope := text.scope):
                message = f"{place} has no `Scope:`, so nothing says which paths it may change"
                raise Stop(Status.HALT, "task-without-scope", message, "uwo run --tasks  # once it has one")
            if wider := [glob for glob in scope if not narrows(glob, granted)]:
                message = f"the scope of {place} has {listed(wider)}, beyond {listed(list(granted))}"
                raise Stop(Status.HALT, "task-out-of-scope", message, f"uwo run {key} --scope GLOB")
            if not scenarios_of(self.graph, key):
                message = f"{place} has no scenario that could show it done"
                raise Stop(Status.HALT, "task-without-scenario", message, "uwo-spec verify")
            if item.in_table:
                message = f"{place} is a table's row, which can't be ticked; make it a list item"
                raise Stop(Status.HALT, "task-in-table", message, "uwo-spec verify")
            depends = tuple(map(key_of, self.graph.depends.get(key, ())))
            tasks.append(
                Task(
                    key,
                    key_of(key),
                    text.title,
                    barriers=("scenarios-pass",),
                    scope=tuple(scope),
                    depends=depends,
                )
            )
        return tasks

    def slice(self, key: str) -> dict[str, Any]:
        """A task with its requirements, criteria and scenarios."""
        graph, scenarios = self.graph, scenarios_of(self.graph, key)
        tagged = (word for scenario in scenarios for _, word in scenario.tags)
        criteria = [graph.items[word] for word in dict.fromkeys(tagged) if graph.kinds.get(word) == CRITERION]
        requirements = dict.fromkeys(parent for item in criteria for parent in graph.requirements_of(item))
        return {
            "task": self.text(key),
            "requirements": [self.text(parent) for parent in requirements],
            "criteria": [self.text(item.id) for item in criteria],
            "scenarios": [_described(scenario) for scenario in scenarios],
        }

    def text(self, key: str) -> str:
        return self._texts.of(self.graph.items[key]).markdown

    def ticked(self, key: str, revision: str) -> dict[str, bytes]:
        item: Item = self.graph.items[key]
        lines = (self._repository.read(revision, item.path) or b"").splitlines(keepends=True)
        for index in range(item.line - 1, min(item.line, len(lines))):
            lines[index], found = _CHECKBOX.subn(rb"\1[x]", lines[index], count=1)
            if not found:
                lines[index] = _MARKER.sub(rb"\g<0>[x] ", lines[index], count=1)
        return {item.path: b"".join(lines)}


# The command that asks, and the run that follows, read the same revision.
spec_at = cache(Spec)


def _size(work: Work, policy: Policy) -> tuple[dict[str, float], list[list[Task]]]:
    """The budget that the plan needs, with room for the workflow's repairs, and its waves."""
    assert work.given_plan
    bounds = work.definition.bounds
    building = [phase for phase in work.phases if phase.tasks == "plan"]
    planned = list(waves_in_phases(work.given_plan, building, int(bounds["parallel"])))
    others = [phase for phase in work.phases if phase.tasks != "plan"]
    least = {
        "agents": len(work.given_plan) + sum(p.workers for p in others),
        "waves": len(planned) + len(others),
    }
    # A repair takes a wave of workers, or a remedy and a second review.
    room = {"agents": bounds["repairs"] * max(2, *map(len, planned)), "waves": bounds["repairs"] * 2}
    counted = {name: max(need, min(need + room[name], policy.budgets[name])) for name, need in least.items()}
    return {
        **policy.budgets,
        "repairs": bounds["repairs"],
        "parallel": bounds["parallel"],
        **counted,
    }, planned


def order_tasks(
    repository: Repository, registry: Registry, order: Order, typed: Sequence[str]
) -> tuple[Order, list[list[Task]]]:
    """The order for these tasks, or for all that are open, and its waves."""
    spec, policy = spec_at(repository, order.base), registry.policy
    if unseen := sorted(spec.files.intersection(repository.uncommitted())):
        message = f"a run reads the spec from HEAD, which lacks your changes to {listed(unseen)}"
        raise Stop(Status.HALT, "not-committed", message, 'git commit -am "Update the spec"')
    ids = spec.choose(typed)
    definition = registry.workflows[order.workflow].definition if order.workflow else None
    if not definition or not any(phase.tasks == "plan" for phase in definition.phases):
        message = "no active workflow for implementation builds a plan, so none can take the spec's"
        raise Stop(Status.HALT, "no-plan-phase", message, "uwo workflow list")
    plan = spec.plan(ids, order.request.scope or policy.scope)
    work = Work(definition, order.shape, order.tier, lambda _: None, plan)
    check_equipped(registry, work)
    budget, planned = _size(work, policy)
    return replace(order, budget=budget, spec_tasks=ids), planned


def excess(budget: Mapping[str, float], policy: Policy) -> str | None:
    over = (name for name in ("agents", "waves") if budget[name] > policy.budgets[name])
    needs = " and ".join(f"{budget[name]} {name} (the policy allows {policy.budgets[name]})" for name in over)
    return f"these tasks need {needs}; name fewer, or raise `budgets` in .uwo/policy.yaml" if needs else None


def _described(scenario: Scenario) -> dict[str, Any]:
    steps = [step for group in (*scenario.backgrounds, scenario.steps) for step in group]
    examples = [[list(row) for row in each.table] for each in scenario.examples]
    described = {"name": scenario.name, "at": f"{scenario.path}:{scenario.line}"}
    return (
        described
        | {"steps": [f"{kind.title()} {text}" for _, kind, text in steps]}
        | ({"examples": examples} if examples else {})
    )
