"""The tasks of a phase, which follow from the definition and from what earlier phases answered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from uwo.documents.canonical import digest
from uwo.routing.labels import Label, read_label
from uwo.routing.routes import route_for
from uwo.routing.tiers import Tier
from uwo.run.state import Attempt, Leg
from uwo.workflows.definition import Definition, Phase


@dataclass(frozen=True, slots=True)
class Task:
    id: str
    # What the task is, so that a plan which is made again can tell what has been integrated.
    key: str
    goal: str = ""
    phase: str = ""
    role: str = ""
    barriers: tuple[str, ...] = ()
    writes: bool = True
    scope: tuple[str, ...] = ()
    depends: tuple[str, ...] = ()
    route: str | None = None
    context: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Work:
    """A workflow as it applies to one request."""

    definition: Definition
    shape: str
    tier: Tier
    read: Callable[[str], Any]
    # From the spec's graph. It takes the place of the phases that would make a plan.
    given_plan: Sequence[Task] | None = None

    @property
    def phases(self) -> Sequence[Phase]:
        phases = self.definition.phases
        if self.given_plan is None:
            return phases
        return phases[next(index for index, phase in enumerate(phases) if phase.tasks == "plan") :]

    def writes(self, role: str) -> bool:
        return self.definition.roles[role].writes and self.tier is not Tier.READ_ONLY

    @property
    def integrates(self) -> bool:
        return any(self.writes(p.role) or "definition-valid" in p.barriers for p in self.phases)

    def answers(self, leg: Leg, barrier: str | None = None) -> list[tuple[Attempt, dict[str, Any]]]:
        """The accepted answers of the phases that have passed, with that barrier if one is named."""
        names = {p.name for p in self.phases if p.name in leg.passed and barrier in (None, *p.barriers)}
        found = ((a, self.read(a.answer)) for a in leg.attempts.values() if a.phase in names and a.answer)
        return [(attempt, answer) for attempt, answer in found if answer and attempt.status != "rejected"]

    def findings(self, leg: Leg) -> list[dict[str, Any]]:
        found = (item for _, answer in self.answers(leg, "locations-exist") for item in answer["findings"])
        return [finding | {"id": number} for number, finding in enumerate(found, start=1)]


def key_of(*identity: object) -> str:
    return digest(identity)[7:23]


def read_plan(entries: Sequence[Mapping[str, Any]]) -> list[Task]:
    """Each task is routed by its label, as a workstream is. Raises ValueError for an unknown label."""
    keys = {entry["id"]: key_of(entry["goal"], sorted(entry["scope"])) for entry in entries}
    tasks = []
    for number, entry in enumerate(entries, start=1):
        label = read_label(entry.get("label") or Label.DEVELOPMENT)
        tasks.append(
            Task(
                # The planner's own ids are a model's text, and so stay out of the journal.
                f"task-{number}",
                keys[entry["id"]],
                entry["goal"],
                writes=label is Label.DEVELOPMENT,
                scope=tuple(entry["scope"]),
                depends=tuple(keys[name] for name in entry["depends"]),
                route=route_for(label),
            )
        )
    return tasks


def tasks_of(work: Work, leg: Leg, phase: Phase) -> list[Task]:
    source = {"request": _from_request, "plan": _from_plan, "findings": _from_findings, "gates": _from_gates}
    return [
        replace(
            task,
            phase=phase.name,
            role=phase.role,
            barriers=(*phase.barriers, *task.barriers),
            writes=task.writes and work.writes(phase.role),
        )
        for task in source[phase.tasks](work, leg, phase)
    ]


def remedy(phase: Phase, objection: Attempt) -> Task:
    """The task that meets a reviewer's objections, before the review is made again."""
    assert phase.repair
    return Task(
        f"{phase.name}-fix-{objection.number}",
        key_of(objection.key, objection.wave),
        "Meet the reviewer's objections, which are under `objections`.",
        phase.name,
        phase.repair,
        ("integration",),
    )


def _numbered(phase: Phase, number: int, goal: str = "", **context: Any) -> Task:
    return Task(f"{phase.name}-{number}", key_of(phase.name, number), goal, context=context)


def _from_request(work: Work, leg: Leg, phase: Phase) -> list[Task]:
    goals = [""] if work.shape in phase.one_worker_for else phase.angles or [""] * phase.workers
    return [_numbered(phase, number, goal) for number, goal in enumerate(goals, start=1)]


def _from_plan(work: Work, leg: Leg, phase: Phase) -> list[Task]:
    plan = work.given_plan or read_plan(work.answers(leg, "plan-scoped")[-1][1]["tasks"])
    unclaimed = [t for t in plan if t.key not in leg.attempts or leg.attempts[t.key].phase == phase.name]
    is_last = phase == [each for each in work.phases if each.tasks == "plan"][-1]
    return unclaimed if is_last else unclaimed[: phase.workers]


def _from_findings(work: Work, leg: Leg, phase: Phase) -> list[Task]:
    findings = work.findings(leg)
    shares = (findings[index :: phase.workers] for index in range(phase.workers))
    return [_numbered(phase, number, findings=share) for number, share in enumerate(shares, 1) if share]


def _from_gates(work: Work, leg: Leg, phase: Phase) -> list[Task]:
    assert leg.survey
    red = {name: gate["output"] for name, gate in work.read(leg.survey).items() if gate["status"] != "green"}
    return [_numbered(phase, 1, failedGates=red)] if red else []
