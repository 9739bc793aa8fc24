"""Takes in what came of a wave: as it ends, after a crash, or in another clone."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from uwo.claude import guard
from uwo.claude.launch import Launch
from uwo.conductor.running.run import Run
from uwo.processes import wait
from uwo.routing.tiers import Tier
from uwo.run import budget, packets
from uwo.run.packets import Result
from uwo.run.stop import Status, Stop


def recover(run: Run) -> None:
    """After a crash: a wave that is still running is waited for, since it is being paid for."""
    if run.state.in_flight and (wave := Launch(run.places.launch(run.state.waves)).wave):
        if run.processes.with_argument(wave["session"]):
            run.tell(f"wave {run.state.waves} is still running; waiting for it")
            wait(lambda: not run.processes.with_argument(wave["session"]), wave_seconds(run))
    run.processes.end_all()
    if run.state.in_flight:
        collect(run, live=False)


def collect(run: Run, *, live: bool, cause: str | None = None) -> None:
    """`live` is false if the wave was cut short from outside, which is no fault of its workers."""
    intent = run.state.wave
    assert intent
    launch = Launch(run.places.launch(intent["wave"]))
    wave, traces, settled = launch.wave, launch.traces(), run.state.settled
    found: list[tuple[Result, str | None]]
    if wave is None or traces is None:
        if not settled:
            raise _unknown(f"nothing tells what became of wave {intent['wave']}")
        found = [(Result("interrupted"), None)] * len(intent["tasks"])
    else:
        found = []
        for number, worker in enumerate(wave["workers"], start=1):
            result = packets.ingest(worker, traces, placed=launch.placed(number), interrupted=not live)
            head = _keep_work(run, worker, live=live) if result.outcome != "unstarted" else None
            if result.outcome == "answered" and head is None:
                result = Result("stale", cause="the worker's worktree is gone")
            found.append((result, head))
    if Tier(run.state.opened["tier"]).outward and not run.state.leg.acquires:
        if any(result.outcome not in ("answered", "unstarted") for result, _ in found):
            if not settled:
                raise _unknown(
                    f"a worker of wave {intent['wave']} gave no answer, and may have acted outward"
                )
            found = [(r if r.outcome == "answered" else Result("interrupted"), head) for r, head in found]

    results = []
    for entry, (result, head) in zip(intent["tasks"], found, strict=True):
        said = result.cause and "\n".join(filter(None, [result.cause, cause or launch.last_words()]))
        stored = {
            name: run.store.put(v) for name, v in {"answer": result.answer, "detail": said}.items() if v
        }
        identity = {"task": entry["task"], "key": entry["key"], "outcome": result.outcome}
        results.append(identity | stored | ({"head": head} if head else {}))
    native, trespasses = launch.native_folder, launch.trespasses()
    run.record(
        "returned",
        wave=intent["wave"],
        results=results,
        nativeRun=native.name if native else None,
        costUsd=round(launch.cost(), 6),
        scripted=bool(wave and wave["scripted"]),
        trespass=run.store.put(trespasses) if trespasses else None,
    )


def _keep_work(run: Run, worker: Mapping[str, Any], *, live: bool) -> str | None:
    """The guard took a snapshot as the worker answered. After a crash, that is surer than the worktree."""
    kept = run.repository.revision(worker["ref"])
    if (live or not kept) and Path(worker["worktree"], ".git").is_file():
        with suppress(OSError):
            return guard.snapshot(worker["worktree"], worker["ref"])
    return kept


def _unknown(cause: str) -> Stop:
    message = f"{cause}; UWO does not try it again by itself"
    return Stop(
        Status.HALT, "submission-unknown", message, "uwo settle {run}  # to try again; or uwo cancel {run}"
    )


def wave_seconds(run: Run) -> float:
    return 60 * min(run.policy.wave_minutes, budget.left(run.state)["minutes"])


def reopen_lost_work(run: Run) -> None:
    """Another clone has the journal and the integrated commits, but none of the answers."""
    state = run.state
    if not state.legs:
        return
    leg, work = state.leg, run.work
    writing = [phase.name for phase in work.phases if work.writes(phase.role)]
    is_built = bool(writing) and writing[-1] in leg.passed
    needed = [
        a
        for a in leg.attempts.values()
        if a.status != "integrated" and not (is_built and a.phase in leg.passed)
    ]
    documents = [*(a.answer for a in needed), leg.survey, state.preflight and state.preflight["report"]]
    if any(name and run.store.get(name) is None for name in documents):
        integrated = {attempt.phase for attempt in leg.attempts.values() if attempt.status == "integrated"}
        run.record(
            "reopened", phases=[] if is_built else [name for name in leg.passed if name not in integrated]
        )
