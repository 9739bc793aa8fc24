"""Builds a worker's packet."""

from pathlib import Path
from typing import Any

from uwo.conductor.running.acquisition import context_for_author
from uwo.conductor.running.run import Run
from uwo.run.barriers import plan_limits, timeline
from uwo.run.scope import OWN_FOLDERS
from uwo.run.steps import failure_of, objection_to
from uwo.run.tasks import Task

_MOST_PATHS = 200
_MOST_DIFF = 60_000


def task_packet(run: Run, task: Task, base: str, start: str, worktree: Path) -> dict[str, Any]:
    leg, work = run.state.leg, run.work
    phase = next(phase for phase in work.phases if phase.name == task.phase)
    packet: dict[str, Any] = {
        "schemaVersion": 1,
        "run": run.places.run,
        "task": task.id,
        "attempt": leg.tries[task.key] + 1,
        "receipt": leg.resolved["receipt"],
        "base": base,
        "phase": task.phase,
        "role": task.role,
        "barriers": list(task.barriers),
        "worktree": str(worktree),
        "writes": task.writes,
        # What an acquisition writes is tracked, so its author does not see the user's words.
        "request": "Make the workflow that `context` describes." if leg.acquires else run.request.text,
        **({"goal": task.goal} if task.goal else {}),
    }
    if task.writes or "plan-scoped" in task.barriers:
        scope = run.scope_of(task, start)
        packet["scope"] = [list(layer) for layer in scope.layers]
        packet["protected"] = [*OWN_FOLDERS, *(glob for glob in scope.protected if scope.refusal(glob))]
        packet["frozen"] = sorted(scope.frozen)[:_MOST_PATHS]
        packet["commands"] = run.policy.commands
    context = _context(run, task, base)
    objection, failure = objection_to(leg, phase, task), failure_of(leg, phase, task)
    if objection and objection.detail:
        context["objections"] = run.store.get(objection.detail)
    if failure and failure is not objection:
        packet["failure"] = f"{failure.reason}: {failure.detail and run.store.get(failure.detail)}"
        if not task.writes and failure.answer:
            context["rejectedAnswer"] = run.store.get(failure.answer)
    return packet | {"context": context}


def _context(run: Run, task: Task, base: str) -> dict[str, Any]:
    state, work = run.state, run.work
    context: dict[str, Any] = {}
    origin = state.leg.resolved["revision"]
    if changed := run.target.changed_since(origin, base):
        context["integratedSoFar"] = changed[:_MOST_PATHS]
    if "plan-scoped" in task.barriers and (limits := plan_limits(state, work, task.phase)):
        context["limits"] = limits | {
            "scope": [list(p.scope) for p in work.phases if p.tasks == "plan" and p.scope]
        }
    if "definition-valid" in task.barriers:
        context |= context_for_author(run)
    if run.spec and "scenarios-pass" in task.barriers:
        context["spec"] = run.spec.slice(task.id)
        context["check"] = (run.policy.test or "").replace("{test}", f"--covers {task.id}")
        context["rule"] = (
            "Your scenarios must pass with your change, and fail without it. UWO ticks the task."
        )
    elif run.spec:
        context["tasks"] = [run.spec.text(key) for key in state.opened["specTasks"][:_MOST_PATHS]]
    if "review-approved" in task.barriers:
        context["diff"] = run.repository.patch(origin, base, ":!.uwo/journal")[:_MOST_DIFF]
    if task.writes and state.opened["fix"]:
        context["gatesToFix"] = {name: run.base_report()[name]["output"] for name in state.opened["fix"]}
    if "causes-traced" in task.barriers:
        context["timeline"] = timeline(work, state.leg)
    # A checker or reviewer judges for itself, and a worker from the spec needs only its own slice.
    elif not task.context and "review-approved" not in task.barriers and run.given_plan is None:
        accepted = (a for a in state.leg.attempts.values() if a.key in task.depends and a.phase == task.phase)
        answers = [*work.answers(state.leg), *((a, run.store.get(a.answer)) for a in accepted if a.answer)]
        if earlier := {attempt.task: answer for attempt, answer in answers}:
            context["earlierAnswers"] = earlier
    return context | dict(task.context)
