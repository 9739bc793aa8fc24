"""A workflow definition, with all that it inherits."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from jsonschema_rs import meta

from uwo.documents.canonical import digest
from uwo.documents.document import Document
from uwo.routing.predicates import Match
from uwo.routing.tiers import Tier, highest

_REQUIRED = {
    (): ("description", "match", "bounds", "roles", "phases"),
    ("match",): ("shapes", "tiers"),
    ("bounds",): ("agents", "waves", "repairs", "parallel", "minutes", "costUsd"),
}
_NEEDS_EARLIER = {
    "plan": "plan-scoped",
    "findings": "locations-exist",
    "test-passes": "test-fails",
    "causes-traced": "evidence-cited",
}
_GO_TOGETHER = {"findings": "findings-checked", "gates": "gates-ran"}
_FOR_WRITERS = {"integration", "spec-ready", "test-fails", "test-passes"}
_FOR_READERS = {"no-diff", "definition-valid", "review-approved"}


@dataclass(frozen=True, slots=True)
class Role:
    prompt: str
    needs: frozenset[str]
    writes: bool
    result: Mapping[str, Any] | None
    specialist: bool


@dataclass(frozen=True, slots=True)
class Phase:
    name: str
    role: str
    workers: int
    barriers: tuple[str, ...]
    tasks: str
    angles: tuple[str, ...]
    one_worker_for: tuple[str, ...]
    scope: tuple[str, ...]
    repair: str | None


@dataclass(frozen=True, slots=True)
class Definition:
    id: str
    version: str
    parent: "Definition | None"
    description: str
    priority: int
    match: Match
    bounds: Mapping[str, float]
    roles: Mapping[str, Role]
    phases: tuple[Phase, ...]
    # The fields after inheritance, which is what the digest is taken of.
    content: Mapping[str, Any]
    digest: str
    source: Document

    @property
    def ref(self) -> str:
        return f"{self.id}@{self.version}"

    @property
    def barriers(self) -> set[str]:
        return {barrier for phase in self.phases for barrier in phase.barriers}

    @property
    def generation(self) -> int:
        return self.parent.generation + 1 if self.parent else 0


def read_definition(document: Document, parent: Definition | None) -> Definition:
    content = _inherit(parent.content, document.value) if parent else document.value
    _check_complete(content, document)
    match = content["match"]
    definition = Definition(
        id=content["id"],
        version=content["version"],
        parent=parent,
        description=content["description"],
        priority=content.get("priority", 0),
        match=Match(
            tuple(match["shapes"]),
            tuple(map(Tier, match["tiers"])),
            frozenset(match.get("capabilities", ())),
            frozenset(match.get("optionalCapabilities", ())),
        ),
        bounds=content["bounds"],
        roles={name: _role(fields) for name, fields in content["roles"].items()},
        phases=tuple(map(_phase, content["phases"])),
        content=content,
        digest=digest(content),
        source=document,
    )
    _check_roles(definition)
    _check_phases(definition)
    return definition


def _role(fields: Mapping[str, Any]) -> Role:
    needs, writes = frozenset(fields.get("needs", ())), fields.get("writes", False)
    return Role(fields["prompt"], needs, writes, fields.get("result"), fields.get("specialist", False))


def _phase(fields: Mapping[str, Any]) -> Phase:
    angles = tuple(fields.get("angles", ()))
    return Phase(
        name=fields["name"],
        role=fields["role"],
        workers=len(angles) or fields.get("workers", 1),
        barriers=tuple(fields.get("barriers", ())),
        tasks=fields.get("tasks", "request"),
        angles=angles,
        one_worker_for=tuple(fields.get("oneWorkerFor", ())),
        scope=tuple(fields.get("scope", ())),
        repair=fields.get("repair"),
    )


def _inherit(parent: Mapping[str, Any], child: Mapping[str, Any]) -> dict[str, Any]:
    """`match`, `bounds` and each role merge key by key. Everything else is replaced whole."""
    roles = {name: parent["roles"].get(name, {}) | role for name, role in child.get("roles", {}).items()}
    merged = {key: parent[key] | child.get(key, {}) for key in ("match", "bounds")}
    return {**parent, **child, **merged, "roles": parent["roles"] | roles}


def _check_complete(content: Mapping[str, Any], document: Document) -> None:
    for location, keys in _REQUIRED.items():
        section = content[location[0]] if location else content
        if missing := [key for key in keys if key not in section]:
            raise document.fault(location, f"missing, and not inherited: {', '.join(missing)}")
    for name, role in content["roles"].items():
        if "prompt" not in role:
            raise document.fault(["roles", name], "missing, and not inherited: prompt")


def _check_roles(definition: Definition) -> None:
    fault = definition.source.fault
    for name, role in definition.roles.items():
        if role.writes and highest(definition.match.tiers) is Tier.READ_ONLY:
            raise fault(["roles", name, "writes"], "a read-only workflow has no role that writes")
    for name, fields in definition.source.value.get("roles", {}).items():
        if re.search(r'"\$(ref|dynamicRef|schema)": "(?!#)', json.dumps(fields.get("result"))):
            raise fault(["roles", name, "result"], "a schema may refer only to its own parts")
        if "result" in fields and not meta.is_valid(fields["result"]):
            raise fault(["roles", name, "result"], "not a valid JSON Schema")


def _check_phases(definition: Definition) -> None:
    fault = definition.source.fault
    names = set()
    for index, phase in enumerate(definition.phases):
        if phase.name in names:
            raise fault(["phases", index, "name"], f"an earlier phase is also named {phase.name}")
        names.add(phase.name)
        if phase.role not in definition.roles:
            raise fault(["phases", index, "role"], f"there is no role {phase.role}")
        # A bug's failing test is integrated later, together with its fix.
        integrated = any("integration" in later.barriers for later in definition.phases[index:])
        if definition.roles[phase.role].writes and not integrated:
            cause = f"the phase {phase.name} writes, so it or a later one needs the integration barrier"
            raise fault(["phases", index], cause)
    if definition.parent and (dropped := definition.parent.barriers - definition.barriers):
        raise fault(["phases"], f"drops the barrier {min(dropped)} of {definition.parent.ref}")
    for index in range(len(definition.phases)):
        if misfit := _misfit(definition, index):
            raise fault(["phases", index], misfit)


def _misfit(definition: Definition, index: int) -> str | None:
    """Why a phase could not be run as it is written, or would leave one of its barriers unchecked."""
    phase, before = definition.phases[index], definition.phases[:index]
    writes, barriers = definition.roles[phase.role].writes, set(phase.barriers)
    earlier = {barrier for each in before for barrier in each.barriers}
    for name in (phase.tasks, *phase.barriers):
        if name in _NEEDS_EARLIER and _NEEDS_EARLIER[name] not in earlier:
            return f"{name} needs an earlier phase with the barrier {_NEEDS_EARLIER[name]}"
    for source, barrier in _GO_TOGETHER.items():
        if (phase.tasks == source) != (barrier in barriers):
            return f"`tasks: {source}` and the barrier {barrier} go together"
    if misplaced := barriers & (_FOR_READERS if writes else _FOR_WRITERS):
        return f"the barrier {min(misplaced)} is for a role that {'only reads' if writes else 'writes'}"
    if {"test-fails", "integration"} <= barriers:
        return "a failing test is integrated with its fix, in a later phase"
    if phase.angles and phase.tasks != "request":
        return "angles divide the request, so they do not go with `tasks`"
    writers = [each for each in (*before, phase) if definition.roles[each.role].writes]
    if writes and (phase.workers > 1 or phase.tasks != "request"):
        if any("integration" not in each.barriers for each in writers[-2:]):
            return "work that waits for a later integration is made, and taken up, by one worker"
        if phase.tasks != "plan":
            return "several workers that write need `tasks: plan`, which gives each its own scope"
    repairer = definition.roles.get(phase.repair or "")
    if phase.repair and not (repairer and repairer.writes and "review-approved" in barriers):
        return "repair names a role that writes, in a phase with the barrier review-approved"
    return None
