"""The one way onto the target: scope, base and conflicts from git, then hooks and gates in a scratch worktree."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uwo.conductor.running.preflight import excused, gate_environment
from uwo.conductor.running.run import Run
from uwo.conductor.running.target import TASK_TRAILER
from uwo.git.worktree import Worktree
from uwo.run.changes import check_scope, collisions, secrets_in
from uwo.run.scope import Scope
from uwo.run.state import Attempt
from uwo.run.stop import Rejection, listed
from uwo.run.verdicts import check_gates, statuses
from uwo.terminal import printable


@dataclass
class Candidate:
    """A change on its way to the target. What is found out about it goes into its receipt."""

    attempt: Attempt
    head: str
    scope: Scope
    summary: str | None = None
    # Files that UWO adds itself, and the gates' extra environment.
    additions: Mapping[str, bytes] = field(default_factory=dict)
    environment: Mapping[str, str] = field(default_factory=dict)
    paths: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    gates: dict[str, str] = field(default_factory=dict)
    scan: dict[str, Any] | None = None
    parent: str | None = None
    revision: str | None = None

    def receipt(self, run: Run, status: str, reason: str | None) -> dict[str, Any]:
        return {
            "schemaVersion": 1,
            "run": run.places.run,
            "task": self.attempt.task,
            "attempt": self.attempt.number,
            "workflow": run.state.leg.resolved["workflow"],
            "base": self.attempt.base,
            "head": self.head,
            "scope": [list(layer) for layer in self.scope.layers],
            "changedPaths": [*self.paths, *self.additions],
            "verification": {"checks": self.checks, "gates": self.gates},
            "scan": self.scan,
            "method": "squash",
            "status": status,
            "reason": reason,
            "revision": self.revision,
        }


# Judges the merged code, which is checked out in the worktree.
Check = Callable[[Run, Candidate, Worktree], None]


def inspect(run: Run, candidate: Candidate) -> None:
    attempt, repository = candidate.attempt, run.repository
    own = repository.changes(attempt.start, candidate.head)
    whole = own if attempt.start == attempt.base else repository.changes(attempt.base, candidate.head)
    candidate.paths = [change.path for change in whole]
    check_scope(own, candidate.scope)
    candidate.checks += ["base", "scope"]
    if secrets := secrets_in(run.request.text):
        lines = repository.patch(attempt.start, candidate.head).split("\n")
        added = "\n".join([*(line for line in lines if line.startswith("+")), *candidate.paths])
        removed = "\n".join(line for line in lines if line.startswith("-"))
        if any(secret in added and secret not in removed for secret in secrets):
            raise Rejection("secret-in-change", "the change holds a key or password from the request")


def hold(run: Run, candidate: Candidate, checks: Mapping[str, Check]) -> None:
    """For work that a later phase integrates together with its own."""
    _run_checks(run, candidate, candidate.head, checks)


def integrate(run: Run, candidate: Candidate, checks: Mapping[str, Check]) -> None:
    """Sets the candidate's revision, to which the target may advance."""
    attempt, tip = candidate.attempt, run.target.tip()
    conflicts = collisions(candidate.paths, run.target.changed_since(attempt.base, tip))
    candidate.scan = {"against": tip, "conflicts": conflicts}
    if conflicts:
        raise Rejection("conflict", f"{listed(conflicts)} changed on the target while the worker ran")

    stage = run.stage(tip)
    run.gates.set_up(stage)
    stage.overlay(attempt.base, candidate.head)
    for path, content in candidate.additions.items():
        stage.put(path, content)
    staged = stage.git("write-tree")
    if any(candidate.scope.protects(path) for path in candidate.paths) and run.policy.setup:
        # The change may have added a dependency.
        run.gates.set_up_again(stage)
    candidate.environment = gate_environment(run, stage, attempt.task)
    commit = _commit(run, candidate, stage)
    # A hook may have changed and staged more files.
    touched = run.repository.changes(staged, commit)
    check_scope([change for change in touched if change.path not in candidate.additions], candidate.scope)
    candidate.checks.append("commit-hooks")

    _run_checks(run, candidate, commit, checks)
    report = run.gates.run(run.stage(commit), candidate.environment)
    candidate.gates = statuses(report)
    check_gates(report, run.base_report(), excused(run), may_all_be_red=bool(run.state.opened["fix"]))
    # The gates take long, and the target may have moved meanwhile.
    candidate.parent, candidate.revision = run.target.tip(), commit


def _run_checks(run: Run, candidate: Candidate, revision: str, checks: Mapping[str, Check]) -> None:
    for name, check in checks.items():
        check(run, candidate, run.stage(revision))
        candidate.checks.append(name)


def _commit(run: Run, candidate: Candidate, stage: Worktree) -> str:
    """The message is made of facts from git. A request or an answer could hold a secret."""
    subject = run.policy.commit_subject.replace("{summary}", candidate.summary or _summary(candidate.paths))
    trailers = {
        TASK_TRAILER: f"{run.places.run} {candidate.attempt.task}",
        "Uwo-Workflow": run.state.leg.resolved["workflow"],
        "Uwo-Model": "scripted" if run.state.scripted else candidate.attempt.model,
    }
    outcome = run.gates.commit(
        stage, f"{subject}\n\n" + "\n".join(map(": ".join, trailers.items())), candidate.environment
    )
    if outcome.code != 0:
        raise Rejection("hook-refused", f"git did not take the commit:\n{outcome.tail}")
    return stage.git("rev-parse", "HEAD")


def _summary(paths: Sequence[str]) -> str:
    return "Update " + printable(listed(list(paths), 2))
