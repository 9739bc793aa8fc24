"""Prepares a wave's workers, charges for them, and launches them."""

import shutil
import uuid
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from uwo.claude.host import Host
from uwo.claude.launch import SCRIPTED_MARK, Launch, Terms
from uwo.conductor.running.briefing import task_packet
from uwo.conductor.running.outcomes import collect, wave_seconds
from uwo.conductor.running.run import Run
from uwo.conductor.running.specialists import choose_specialist
from uwo.git.worktree import Worktree
from uwo.routing.tiers import Tier
from uwo.run import budget, packets
from uwo.run.answers import answer_schema
from uwo.run.changes import collisions
from uwo.run.tasks import Task

# After these, the rejected work is worth mending. After any other, a repair starts afresh.
_MENDABLE = ("gates-red", "hook-refused", "test-still-fails", "spec-not-ready", "scenarios-red")


def dispatch(run: Run, host: Host, tasks: Sequence[Task], *, repair: bool) -> None:
    state, resolved = run.state, run.state.leg.resolved
    number, tip, held = state.waves + 1, run.target.tip(), state.leg.held
    base, start = (held.base, held.head) if held and held.head else (tip, tip)
    stage = run.stage(tip)
    tools = _tools(run, tasks)
    workers, calls, entries = [], [], []
    for slot, task in enumerate(tasks, start=1):
        worktree = _prepare(run, task, run.worktree(f"worker-{slot}"), start, tools)
        packet = task_packet(run, task, base, start, worktree.path)
        options = _options(run, task, packet)
        calls.append(
            {
                "prompt": packets.prompt(run.work.definition.roles[task.role].prompt, packet),
                "options": options,
            }
        )
        workers.append(
            {"label": options["label"], "schema": options["schema"], "task": task.id, "writes": task.writes}
            | {"worktree": str(worktree.path), "slot": worktree.path.name}
            | {"ref": f"{run.places.work_refs}/wave-{number}-worker-{slot}"}
        )
        entries.append(
            {"task": task.id, "key": task.key, "phase": task.phase, "attempt": packet["attempt"]}
            | {"model": options["model"], "packet": run.store.put(packet)}
            | ({"route": task.route} if task.route else {})
        )

    launch = Launch(run.places.launch(number))
    shutil.rmtree(launch.folder, ignore_errors=True)
    scripted = SCRIPTED_MARK in run.processes.environment
    launch.prepare(
        {
            "session": str(uuid.uuid4()),
            "checkout": str(run.repository.root),
            "scripted": scripted,
            "workers": workers,
        },
        {
            "receipt": {name: resolved[name] for name in ("workflow", "definition", "registry")},
            "workers": calls,
        },
    )
    # The budget is charged here, before anything can be spent.
    run.record("wave", wave=number, base=base, start=start, repair=repair, tasks=entries)
    cheapest = run.registry.profiles.cheapest_first[0].model
    terms = Terms(
        cheapest, tools, wave_seconds(run), budget.left(state)["costUsd"], run.gates.environment(".")
    )
    in_time = launch.start(host, run.processes, stage.path, terms, _progress(run, launch, workers))
    run.processes.end_all()
    collect(run, live=True, cause=None if in_time else "the wave ran out of time")


def _tools(run: Run, tasks: Sequence[Task]) -> list[str]:
    """A wave in which nobody writes needs no more than the read-only tier's."""
    policy, tier = run.policy, run.work.tier
    writes = any(task.writes for task in tasks)
    tools = list(policy.tools[tier if writes or tier.outward else Tier.READ_ONLY])
    if writes and any(rule.startswith("Bash(") for rule in tools):
        # A rule can't hold a bracket, and a star in one would match anything.
        plain = [command for command in policy.commands if command and not set(command) & set("()*\n")]
        tools += [f"Bash({command.replace('{test}', '*')})" for command in plain]
    return tools


def _prepare(run: Run, task: Task, worktree: Worktree, start: str, tools: Sequence[str]) -> Worktree:
    worktree.reset(start)
    if task.writes and any(rule.startswith("Bash") for rule in tools):
        run.gates.set_up(worktree)
    last = run.state.leg.attempts.get(task.key)
    if task.writes and last and last.head and last.reason in _MENDABLE:
        own = [change.path for change in run.repository.changes(last.start, last.head)]
        if not collisions(own, run.target.changed_since(last.start, start)):
            worktree.overlay(last.start, last.head)
    return worktree


def _options(run: Run, task: Task, packet: Mapping[str, Any]) -> dict[str, Any]:
    definition = run.work.definition
    role = definition.roles[task.role]
    profile = run.registry.profiles.cheapest(role.needs)
    assert profile
    options = {
        "label": packets.label(packet),
        "model": profile.model,
        "schema": answer_schema(definition, task),
    }
    if role.specialist:
        revision = run.state.leg.resolved["revision"]
        options["agentType"] = choose_specialist(run.repository, revision, run.registry, run.request)
    return options


def _progress(run: Run, launch: Launch, workers: Sequence[Mapping[str, Any]]) -> Callable[[], None]:
    names = {worker["label"]: worker["task"] for worker in workers}
    told: set[str] = set()

    def tick() -> None:
        for trace in launch.traces() or ():
            doing = "answered" if trace.results else "failed" if trace.failed else "working"
            if trace.label in names and (line := f"  {names[trace.label]}: {doing}") not in told:
                told.add(line)
                run.tell(line)

    return tick
