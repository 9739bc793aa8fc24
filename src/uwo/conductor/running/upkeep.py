"""What a person does to a run that is not going on by itself: take it up, settle it, cancel it, clean up."""

import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from uwo.conductor.project import Project
from uwo.conductor.running import outcomes
from uwo.conductor.running.engine import wrap_up
from uwo.conductor.running.opening import SPEC_REQUEST, remember_branch
from uwo.conductor.running.places import Places
from uwo.conductor.running.run import Run, Tell, processes_of
from uwo.documents.canonical import digest
from uwo.git.worktree import remove_worktrees
from uwo.journal.chain import damaged
from uwo.journal.lock import holder, locked
from uwo.routing.request import Request
from uwo.routing.tiers import Tier
from uwo.run.stop import Status, Stop


@contextmanager
def taken_up(places: Places, tell: Tell, patience: float = 0.5) -> Iterator[Run]:
    """The run under its lock, with its manifest checked and brought up to date."""
    with locked(places.lock, patience):
        Project(places.repository.root).out()
        run = Run(places, tell)
        if not run.journal.events:
            raise damaged("the journal is empty")
        run.journal.check_manifest()
        run.journal.write_manifest()
        if not run.state.status.final:
            remember_branch(places)
        yield run


def restore_request(run: Run, request: Request | None) -> None:
    """The request is never tracked, so another clone is given it again."""
    expected = run.state.opened["request"]
    if Tier(run.state.opened["tier"]).outward and run.state.granted and run.store.get(expected) is None:
        message = "this run acts outward, and only the clone that began it can tell what it has done"
        raise Stop(Status.HALT, "submission-unknown", message, "uwo resume {run}  # in that clone")
    if "specTasks" in run.state.opened and digest(SPEC_REQUEST.as_json()) == expected:
        request = SPEC_REQUEST
    if request and digest(request.as_json()) != expected:
        message = "that is not the request of this run; give the same words, with the same options"
        raise Stop(Status.HALT, "request-mismatch", message, "uwo resume {run} REQUEST")
    if request:
        run.store.put(request.as_json())
    elif run.store.get(expected) is None:
        message = "the request is not kept in git, so this clone needs it again"
        raise Stop(Status.HALT, "request-needed", message, "uwo resume {run} REQUEST")


def settle(run: Run) -> None:
    state = run.state
    if not (state.in_flight and state.stop and state.stop["reason"] == "submission-unknown"):
        raise Stop(
            Status.HALT, "nothing-to-settle", "no wave of this run has an unknown outcome", "uwo status {run}"
        )
    run.record("settled", wave=state.waves)


def cancel(places: Places, tell: Tell) -> None:
    if runner := holder(places.lock):
        with suppress(ProcessLookupError):
            os.kill(runner, signal.SIGTERM)
    with taken_up(places, tell, patience=30) as run:
        if run.state.status.final:
            return
        run.processes.end_all()
        with suppress(Stop):
            outcomes.recover(run)
        run.record("cancelled")
        wrap_up(run)


def clean(places: Places, *, force: bool) -> bool:
    """Removes a run's worktrees, rejected work and documents. Says whether its branch is kept."""
    repository = places.repository
    with locked(places.lock):
        if not force:
            journal = places.journal()
            if not (journal.events and (journal.state.status.final or not journal.state.waves)):
                raise Stop(Status.HALT, "unfinished", "the run can still be resumed", "uwo cancel {run}")
        processes_of(places).end_all()
        remove_worktrees(repository, places.worktrees)
        for ref in repository.refs(places.work_refs):
            repository.git("update-ref", "-d", ref)
        branch, is_kept = repository.revision(f"refs/heads/{places.branch}"), False
        if branch:
            fork = repository.call("merge-base", "HEAD", branch).stdout.decode().strip()
            changed = {change.path for change in repository.changes(fork, branch)} if fork else {""}
            # Work that is nowhere else is never deleted, and git refuses a branch that is checked out.
            is_kept = bool(
                changed - {places.tracked_journal}
                or repository.call("branch", "-D", places.branch).returncode
            )
        places.manifest.unlink(missing_ok=True)
        shutil.rmtree(places.folder)
    return is_kept
