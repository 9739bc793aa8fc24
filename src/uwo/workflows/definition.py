"""A workflow definition, with all that it inherits."""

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


@dataclass(frozen=True, slots=True)
class Role:
    prompt: str
    needs: frozenset[str]
    writes: bool
    result: Mapping[str, Any] | None


@dataclass(frozen=True, slots=True)
class Phase:
    name: str
    role: str
    workers: int
    barriers: tuple[str, ...]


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
        roles={
            name: Role(r["prompt"], frozenset(r.get("needs", ())), r.get("writes", False), r.get("result"))
            for name, r in content["roles"].items()
        },
        phases=tuple(
            Phase(p["name"], p["role"], p.get("workers", 1), tuple(p.get("barriers", ())))
            for p in content["phases"]
        ),
        content=content,
        digest=digest(content),
        source=document,
    )
    _check_roles(definition)
    _check_phases(definition)
    return definition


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
