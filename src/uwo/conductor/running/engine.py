"""Drives a granted run until it ends or stops. Each turn does the one thing that the journal says is next."""

import json
import os
import signal
from contextlib import suppress

from uwo.claude.host import Host, find_host
from uwo.claude.launch import Launch
from uwo.conductor.running import outcomes, waves
from uwo.conductor.running.judging import judge
from uwo.conductor.running.opening import acquiring, check_equipped
from uwo.conductor.running.preflight import check_fixed, preflight, run_gates
from uwo.conductor.running.run import Run
from uwo.errors import UwoError
from uwo.files import replace_file
from uwo.git.repository import GitError
from uwo.git.worktree import remove_worktrees
from uwo.journal.chain import damaged
from uwo.run import steps
from uwo.run.stop import Status, Stop, listed

_MOST_IDLE_LAUNCHES = 3


def drive(run: Run, via: str) -> None:
    """The caller holds the run's lock, and has the user's grant."""
    if (Launch(run.places.launch(run.state.waves + 1)).folder / "output.jsonl").exists():
        raise damaged("a wave was launched that the journal does not know of", "journal-behind")
    try:
        run.record("granted", via=via)
        host = find_host(run.processes.environment)
        run.target.tip(adopt=True)
        outcomes.recover(run)
        run.target.check_signing()
        outcomes.reopen_lost_work(run)
        while _advance(run, host):
            pass
        stop = Stop(Status.COMPLETED, "completed", _conclusion(run))
    except Stop as raised:
        stop = raised
    except (UwoError, OSError) as error:
        stop = Stop(Status.HALT, "step-failed", str(error))
    except KeyboardInterrupt:
        stop = _interrupted(run)
    run.processes.end_all()
    record_stop(run, stop)
    wrap_up(run)


def _conclusion(run: Run) -> str:
    if survey := run.state.leg.survey:
        red = [name for name, gate in run.store.get(survey).items() if gate["status"] != "green"]
        return f"the gates were run, and these are RED: {listed(red)}" if red else "every gate is green"
    return "every barrier is green" if run.work.integrates else "the report has passed its checks"


def record_stop(run: Run, stop: Stop) -> None:
    detail = run.store.put({"message": stop.message, "next": stop.next})
    run.record("stopped", status=stop.status.value, reason=stop.reason, detail=detail)


def wrap_up(run: Run) -> None:
    """What follows a stop. It can be done again after a crash."""
    state, places = run.state, run.places
    if not state.granted:
        return
    outcome, branch = places.folder / "delivery.json", places.folder / "branch"
    try:
        run.target.checkpoint(_subject(run, f"Record run {places.run}: {state.status}"))
        if state.status is Status.COMPLETED and state.integrated and branch.exists() and not outcome.exists():
            obstacle = run.target.deliver(os.fsdecode(branch.read_bytes()) or None)
            replace_file(outcome, json.dumps({"obstacle": obstacle}).encode())
    except (Stop, GitError) as error:
        # A branch that someone else has moved is left alone, and the run's own outcome is still shown.
        if state.status is Status.COMPLETED:
            cause = error.message if isinstance(error, Stop) else str(error)
            replace_file(outcome, json.dumps({"obstacle": cause}).encode())
    if state.status.final:
        remove_worktrees(run.repository, places.worktrees)


def _advance(run: Run, host: Host) -> bool:
    state = run.state
    if state.trespass:
        message = f"a worker's command changed {listed(run.store.get(state.trespass) or [])} in your checkout"
        raise Stop(
            Status.HALT, "checkout-written", message, "git status  # undo that, then: uwo resume {run}"
        )
    if not state.legs:
        _resolve(run)
    elif run.work.integrates and not state.preflight:
        preflight(run)
    elif state.awaits_barrier:
        _decide_barrier(run)
    elif state.idle_launches >= _MOST_IDLE_LAUNCHES:
        said = Launch(run.places.launch(state.waves)).last_words() or "it gave no reason"
        message = f"Claude Code started no worker, in {state.idle_launches} tries: {said}"
        raise Stop(Status.HALT, "not-submitted", message, "uwo doctor  # then: uwo resume {run}")
    else:
        return _step(run, host)
    return True


def _step(run: Run, host: Host) -> bool:
    match steps.next_step(run.state, run.work):
        case steps.Launch(tasks, repair):
            check_equipped(run.registry, run.work)
            waves.dispatch(run, host, tasks, repair=repair)
        case steps.Pass(phase):
            run.record("passed", phase=phase.name)
        case steps.Survey():
            run.record("gates", **run_gates(run, "survey")[1])
        case None if run.state.leg.acquires:
            _resolve(run)
        case None:
            if run.state.opened["fix"] and run.work.integrates:
                check_fixed(run)
            run.target.tip()
            return False
    return True


def _resolve(run: Run) -> None:
    """From the revision's own registry, again: the resolution that the user saw is not taken on trust."""
    state = run.state
    registry = run.registry_at(state.target)
    decision, purpose = registry.decide(run.request), "request"
    if not decision.resolution.chosen and not state.legs:
        decision, purpose = acquiring(registry, state.opened["shape"]), "acquisition"
    chosen, receipt = decision.resolution.chosen, decision.receipt
    if (
        not chosen
        or not receipt
        or (purpose == "request" and receipt["classification"]["tier"] != state.opened["tier"])
    ):
        message = f"the request no longer resolves as it was granted: {decision.resolution.message}"
        raise Stop(Status.HALT, "unresolved", message, "uwo explain REQUEST")
    run.store.put(receipt)
    is_sized = "specTasks" in state.opened
    run.record(
        "resolved",
        purpose=purpose,
        workflow=chosen.ref,
        route=receipt["route"],
        definition=chosen.digest,
        registry=registry.digest,
        receipt=receipt["digest"],
        bounds=dict(state.opened["budget"] if is_sized else registry.workflows[chosen.ref].definition.bounds),
        revision=state.target,
    )


def _decide_barrier(run: Run) -> None:
    state, phase = run.state, steps.current_phase(run.work, run.state.leg)
    assert phase and state.wave
    if unjudged := state.unjudged:
        tasks = {task.key: task for task in steps.current_tasks(run.work, state.leg, phase)}
        for attempt in unjudged:
            judge(run, tasks[attempt.key], attempt)
    status = "red" if any(attempt.status == "rejected" for attempt in state.latest) else "green"
    run.record("barrier", wave=state.waves, status=status)
    # Before the checkpoint, so that another clone knows it without the plan.
    if not steps.unfinished_tasks(run.work, state.leg, phase):
        run.record("passed", phase=phase.name)
    # The last barrier is committed with the run's end, which follows at once.
    if state.leg.acquires or steps.current_phase(run.work, state.leg):
        run.target.checkpoint(_subject(run, f"Record wave {state.waves} of run {state.run}: {status}"))


def _subject(run: Run, summary: str) -> str:
    return run.policy.commit_subject.replace("{summary}", summary)


def _interrupted(run: Run) -> Stop:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        with suppress(ValueError):
            signal.signal(number, signal.SIG_IGN)
    run.processes.end_all()
    # The interruption may have come between a write and the state that follows from it.
    run.load()
    try:
        outcomes.recover(run)
    except Stop as stop:
        return stop
    return Stop(Status.HALT, "interrupted", "the run was interrupted; what had finished is kept")
