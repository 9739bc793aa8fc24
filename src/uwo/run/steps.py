"""What a run does next, once the barrier of its last wave has been decided."""

from dataclasses import dataclass

from uwo.run import budget
from uwo.run.schedule import waves
from uwo.run.state import DONE, Attempt, Leg, State
from uwo.run.stop import Status, Stop
from uwo.run.tasks import Task, Work, remedy, tasks_of
from uwo.workflows.definition import Phase


@dataclass(frozen=True)
class Launch:
    tasks: list[Task]
    repair: bool


@dataclass(frozen=True)
class Pass:
    phase: Phase


@dataclass(frozen=True)
class Survey:
    """The gates are run, for a phase that explains their failures."""


def current_phase(work: Work, leg: Leg) -> Phase | None:
    return next((phase for phase in work.phases if phase.name not in leg.passed), None)


def current_tasks(work: Work, leg: Leg, phase: Phase) -> list[Task]:
    """A rejected review gives way to its remedy until that is done."""
    tasks = []
    for task in tasks_of(work, leg, phase):
        attempt = leg.attempts.get(task.key)
        if attempt and attempt.reason == "not-approved" and phase.repair:
            fix = remedy(phase, attempt)
            tasks.append(task if _is_done(leg, fix) else fix)
        else:
            tasks.append(task)
    return tasks


def unfinished_tasks(work: Work, leg: Leg, phase: Phase) -> list[Task]:
    return [task for task in current_tasks(work, leg, phase) if not _is_done(leg, task)]


def next_step(state: State, work: Work) -> Launch | Pass | Survey | None:
    """None when every phase has passed. Raises Stop when the run can't go on."""
    leg = state.leg
    if not (phase := current_phase(work, leg)):
        return None
    if phase.tasks == "gates" and not leg.survey:
        return Survey()
    if not (unfinished := unfinished_tasks(work, leg, phase)):
        return Pass(phase)

    # Behind a red barrier, only what failed may run.
    failures = {task.key: failure for task in unfinished if (failure := failure_of(leg, phase, task))}
    for failure in failures.values():
        # To try an outward action again could do it twice.
        if failure.reason == "blocked" or work.tier.outward:
            raise _failed(work, leg, failure, "it is not tried again")
    if spent := budget.exhausted(state, repair=bool(failures)):
        if failures:
            raise _failed(work, leg, next(iter(failures.values())), f"the budget of {spent} is spent")
        message = (
            f"the budget of {spent} is spent, with {len(unfinished)} unfinished in the phase {phase.name}"
        )
        raise Stop(Status.FAILED, "budget-spent", message, "uwo status {run}")
    left = budget.left(state)
    due = [task for task in unfinished if task.key in failures] or unfinished
    return Launch(next(waves(due, int(min(left["parallel"], left["agents"])))), repair=bool(failures))


def failure_of(leg: Leg, phase: Phase, task: Task) -> Attempt | None:
    """The rejected attempt that a task would repair. A review after its remedy repairs nothing."""
    own = leg.attempts.get(task.key)
    if own and own.status == "rejected":
        return None if own.reason == "not-approved" and phase.repair else own
    return objection_to(leg, phase, task)


def objection_to(leg: Leg, phase: Phase, task: Task) -> Attempt | None:
    """The review that a task is the remedy for."""
    if not phase.repair:
        return None
    objections = (a for a in leg.attempts.values() if a.reason == "not-approved")
    return next((attempt for attempt in objections if remedy(phase, attempt).key == task.key), None)


def _is_done(leg: Leg, task: Task) -> bool:
    return task.key in leg.attempts and leg.attempts[task.key].status in DONE


def _failed(work: Work, leg: Leg, failure: Attempt, why: str) -> Stop:
    cause = (failure.detail and work.read(failure.detail)) or failure.reason
    message = f"{failure.task} was rejected, and {why}: {cause}"
    if leg.acquires:
        return Stop(
            Status.HALT, "acquisition-exhausted", message, "uwo workflow new NAME  # write it yourself"
        )
    return Stop(Status.FAILED, failure.reason or "rejected", message, "uwo status {run}")
