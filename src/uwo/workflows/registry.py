"""Everything that a resolution depends on: rules, definitions with their status, policy and profiles."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from uwo.documents.canonical import digest
from uwo.documents.document import Document
from uwo.errors import UwoError
from uwo.routing.decision import Decision, decide
from uwo.routing.predicates import Contender
from uwo.routing.request import Request
from uwo.routing.rules import Rules
from uwo.suggestions import nearest
from uwo.workflows import lifecycle
from uwo.workflows.definition import Definition
from uwo.workflows.inheritance import link_definitions
from uwo.workflows.lifecycle import Evidence, State
from uwo.workflows.policy import Policy
from uwo.workflows.profiles import Profiles


@dataclass(frozen=True, slots=True)
class Workflow:
    definition: Definition
    state: State
    history: tuple[Evidence, ...]


@dataclass(frozen=True)
class Registry:
    rules: Rules
    policy: Policy
    profiles: Profiles
    workflows: Mapping[str, Workflow]

    @property
    def digest(self) -> str:
        return digest({ref: (w.definition.digest, w.state) for ref, w in self.workflows.items()})

    def decide(self, request: Request) -> Decision:
        digests = {
            "registry": self.digest,
            "policy": self.policy.digest,
            "profiles": self.profiles.digest,
        }
        contenders = {ref: self.contender(workflow) for ref, workflow in self.workflows.items()}
        return decide(request, self.rules, contenders, digests)

    def find(self, name: str) -> Workflow:
        """By `id@version`, or by an id that has only one version."""
        wanted = name.strip().lower()
        refs = [ref for ref, workflow in self.workflows.items() if wanted in (ref, workflow.definition.id)]
        if len(refs) > 1:
            raise UwoError(f"{wanted} has several versions; name one of {', '.join(refs)}")
        if not refs:
            match = nearest(wanted, self.workflows)
            raise UwoError(
                f"no workflow {name}; " + (f"did you mean {match}?" if match else "see `uwo workflow list`")
            )
        return self.workflows[refs[0]]

    def contender(self, workflow: Workflow) -> Contender:
        definition, obstacles, models = workflow.definition, {}, {}
        if workflow.state is not State.ACTIVE:
            obstacles["active"] = f"its status is {workflow.state}"
        if excess := self.policy.excess(definition):
            obstacles["policy"] = excess
        for name, role in sorted(definition.roles.items()):
            if profile := self.profiles.cheapest(role.needs):
                models[name] = profile.model
            else:
                obstacles["models"] = f"no model profile has {', '.join(sorted(role.needs))} for its {name}"
        return Contender(
            id=definition.id,
            version=tuple(map(int, definition.version.split("."))),
            ref=definition.ref,
            digest=definition.digest,
            parent=definition.parent.ref if definition.parent else None,
            priority=definition.priority,
            match=definition.match,
            models=models,
            obstacles=obstacles,
        )


def read_workflows(
    documents: Iterable[Document], evidence: Iterable[Evidence], rules: Rules
) -> dict[str, Workflow]:
    histories = defaultdict(list)
    for item in evidence:
        histories[item.workflow].append(item)
    workflows = {}
    for ref, definition in link_definitions(documents).items():
        check_shapes(definition, rules)
        state = lifecycle.status(definition.digest, histories[ref], packaged=definition.source.packaged)
        workflows[ref] = Workflow(definition, state, tuple(histories[ref]))
    return workflows


def check_shapes(definition: Definition, rules: Rules) -> None:
    for index, shape in enumerate(definition.source.value.get("match", {}).get("shapes", ())):
        if cause := rules.unknown_shape(shape):
            raise definition.source.fault(["match", "shapes", index], cause)
