"""One run, with all that its steps share."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from uwo.conductor.running.narration import narrate
from uwo.conductor.running.pinned import registry_at
from uwo.conductor.running.places import Places
from uwo.conductor.running.target import Target
from uwo.documents.document import Document
from uwo.git.gates import Gates
from uwo.git.worktree import Worktree
from uwo.processes import Processes
from uwo.routing.request import Request, read_request
from uwo.routing.tiers import Tier
from uwo.run.scope import Scope, file_of_test
from uwo.run.state import State
from uwo.run.stop import Status, Stop
from uwo.run.tasks import Task, Work, key_of
from uwo.workflows.policy import Policy
from uwo.workflows.registry import Registry

if TYPE_CHECKING:
    from uwo.conductor.running.spec_plan import Spec

Tell = Callable[[str], None]


def processes_of(places: Places) -> Processes:
    # Two clones may hold the same run.
    return Processes(f"UWO_RUN_{key_of(str(places.folder))}", places.repository.environment)


class Run:
    """Whoever changes one holds its lock."""

    def __init__(self, places: Places, tell: Tell, registry: Callable[[str], Registry] | None = None) -> None:
        self.places, self.repository, self.tell = places, places.repository, tell
        self.store = places.store()
        self.registry_at = cache(registry or partial(registry_at, self.repository))
        self.processes = processes_of(places)
        self._worktrees: dict[str, Worktree] = {}
        self.load()

    def load(self) -> None:
        self.journal = self.places.journal()
        self.target = Target(self.places, self.journal)

    @property
    def state(self) -> State:
        return self.journal.state

    def record(self, kind: str, **fields: Any) -> None:
        for line in narrate(self.journal.append(kind, **fields), self.store.get):
            self.tell(line)

    @cached_property
    def request(self) -> Request:
        return read_request(Document("the request", self.store.get(self.state.opened["request"])))

    @property
    def policy(self) -> Policy:
        return self.registry_at(self.state.opened["base"]).policy

    @cached_property
    def gates(self) -> Gates:
        return Gates(self.policy, self.processes)

    @property
    def granted_scope(self) -> tuple[str, ...]:
        return self.request.scope or self.policy.scope

    @cached_property
    def spec(self) -> "Spec | None":
        """For a run from the spec."""
        if "specTasks" not in self.state.opened:
            return None
        from uwo.conductor.running.spec_plan import spec_at

        return spec_at(self.repository, self.state.opened["base"])

    @cached_property
    def given_plan(self) -> list[Task] | None:
        return self.spec.plan(self.state.opened["specTasks"], self.granted_scope) if self.spec else None

    @property
    def registry(self) -> Registry:
        return self.registry_at(self.state.leg.resolved["revision"])

    @property
    def work(self) -> Work:
        leg, opened = self.state.leg, self.state.opened
        workflow = self.registry.workflows.get(leg.resolved["workflow"])
        if not workflow or workflow.definition.digest != leg.resolved["definition"]:
            message = f"this release of UWO defines {leg.resolved['workflow']} otherwise than the run's did"
            raise Stop(Status.HALT, "incompatible-definition", message, "uwo cancel {run}")
        if leg.acquires:
            return Work(workflow.definition, "acquisition", Tier.READ_ONLY, self.store.get)
        return Work(
            workflow.definition, opened["shape"], Tier(opened["tier"]), self.store.get, self.given_plan
        )

    def scope_of(self, task: Task, start: str) -> Scope:
        phase = next(phase for phase in self.work.phases if phase.name == task.phase)
        plan = self.given_plan or ()
        # What the user wrote, in the grant or in the spec, may open a protected file. A planner's scope may not.
        own = task.scope or tuple(dict.fromkeys(glob for each in plan for glob in each.scope))
        held = self.state.leg.held
        frozen = set(self.spec.files if self.spec else ())
        if held and held.answer:
            frozen |= {change.path for change in self.repository.changes(held.base, start)}
            frozen |= {file_of_test(self.store.get(held.answer).get("test", ""))} - {""}
        return Scope(
            layers=tuple(layer for layer in (self.granted_scope, phase.scope, own) if layer),
            protected=self.policy.protected,
            named=(*self.granted_scope, *(own if plan else ())),
            frozen=frozenset(frozen),
        )

    def worktree(self, name: str) -> Worktree:
        return self._worktrees.setdefault(name, Worktree(self.repository, self.places.worktrees / name))

    def stage(self, revision: str) -> Worktree:
        """The scratch worktree, where changes are merged and gated, and where Claude Code starts."""
        stage = self.worktree("stage")
        stage.reset(revision)
        return stage

    def base_report(self) -> Mapping[str, Any]:
        assert self.state.preflight
        return dict(self.store.get(self.state.preflight["report"]))
