"""Decides what becomes of one answered task."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from uwo.conductor.running import acquisition, frozen_test
from uwo.conductor.running.integration import Candidate, Check, hold, inspect, integrate
from uwo.conductor.running.run import Run
from uwo.run.barriers import Case, check_answer
from uwo.run.state import Attempt
from uwo.run.stop import Rejection, listed
from uwo.run.tasks import Task


def judge(run: Run, task: Task, attempt: Attempt) -> None:
    assert attempt.head and attempt.answer
    candidate = Candidate(attempt, attempt.head, run.scope_of(task, attempt.start))
    reason = detail = None
    try:
        status = _decide(run, task, candidate, run.store.get(attempt.answer))
    except Rejection as rejection:
        status, reason, detail = "rejected", rejection.reason, run.store.put(rejection.message)
        if any(map(candidate.scope.protects, candidate.paths)):
            # Its set-up may have installed what the target does not ask for.
            run.worktree("stage").discard()
    has_receipt = status != "accepted" and (task.writes or candidate.paths)
    # The journal comes first. If the branch is not moved, a resume moves it.
    run.record(
        "judged",
        task=attempt.task,
        key=attempt.key,
        attempt=attempt.number,
        status=status,
        reason=reason,
        detail=detail,
        receipt=run.store.put(candidate.receipt(run, status, reason)) if has_receipt else None,
        gates=candidate.gates or None,
        parent=candidate.parent,
        revision=candidate.revision,
    )
    if candidate.revision:
        run.target.tip()


def _decide(run: Run, task: Task, candidate: Candidate, answer: Mapping[str, Any]) -> str:
    attempt, work = candidate.attempt, run.work
    if not run.repository.is_ancestor(attempt.start, candidate.head):
        raise Rejection("stale-result", f"the work does not build on its pinned base, {attempt.start[:12]}")
    changed = [change.path for change in run.repository.changes(attempt.start, candidate.head)]
    if changed and not task.writes:
        raise Rejection("read-only-diff", f"this task may change nothing, but changed {listed(changed)}")
    source = cache(partial(_source, run, attempt.start))
    check_answer(Case(run.state, work, task, answer, run.granted_scope, source))

    if "definition-valid" in task.barriers:
        acquisition.earn(run, candidate, answer["definition"])
        integrate(run, candidate, {})
        return "integrated"
    if not task.writes or (work.tier.outward and not changed and not run.state.leg.held):
        return "accepted"
    if not changed and {"scenarios-pass", "test-fails"}.isdisjoint(task.barriers):
        raise Rejection("no-change", "the worker says that it is done, but changed no file")
    inspect(run, candidate)
    checks = _checks(run, task)
    if "integration" not in task.barriers:
        hold(run, candidate, checks)
        return "held"
    if run.spec and "scenarios-pass" in task.barriers:
        # UWO ticks the task, in the commit whose scenarios it is about to see pass.
        candidate.additions = run.spec.ticked(task.id, run.target.tip())
        candidate.summary = f"{task.id}: {task.goal}"[:100]
    integrate(run, candidate, checks)
    return "integrated"


def _checks(run: Run, task: Task) -> dict[str, Check]:
    known: dict[str, Check] = {"test-fails": frozen_test.test_fails, "test-passes": frozen_test.test_passes}
    # In a run from the spec, a reviewer's remedy too must leave the finished tasks proven.
    names = [*task.barriers, *["scenarios-pass"] * bool(run.spec)]
    if run.spec or "spec-ready" in names:
        from uwo.conductor.running import spec_checks

        known |= {"spec-ready": spec_checks.spec_ready, "scenarios-pass": spec_checks.scenarios_pass}
    return {name: known[name] for name in names if name in known}


def _source(run: Run, revision: str, name: str) -> str | None:
    if name == "request":
        return run.request.text
    if match := re.fullmatch(r"commit:\s*([0-9a-fA-F]{6,64})", name):
        if not (commit := run.repository.revision(match[1])):
            return None
        return run.repository.call("show", "--no-ext-diff", "--no-textconv", commit).stdout.decode(
            errors="replace"
        )
    # Workers see absolute paths, and often answer with them.
    path = re.sub(rf"^(\./)?{re.escape(str(run.places.worktrees))}/[^/]+/", "", name)
    content = run.repository.read(revision, posixpath.normpath(path)) if path.isprintable() else None
    return None if content is None else content.decode("utf-8-sig", errors="replace")
