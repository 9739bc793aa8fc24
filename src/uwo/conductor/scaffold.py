"""Writes a new candidate workflow."""

from dataclasses import dataclass
from typing import Any

import yaml

from uwo.conductor.project import Project
from uwo.documents.document import Document
from uwo.documents.schemas import load_yaml, validated
from uwo.errors import UwoError
from uwo.routing.tiers import Tier, highest
from uwo.workflows.definition import Definition, read_definition
from uwo.workflows.inheritance import MAX_ANCESTORS
from uwo.workflows.registry import Registry

_PRIORITY_STEP = 10
_FIRST_BOUNDS = {"agents": 2, "waves": 2, "repairs": 1, "parallel": 1, "minutes": 20, "costUsd": 3}


@dataclass(frozen=True)
class Sketch:
    id: str
    version: str
    extends: str | None
    shapes: tuple[str, ...]
    capabilities: tuple[str, ...]
    tier: Tier | None
    priority: int | None


def new_workflow(project: Project, registry: Registry, sketch: Sketch) -> Definition:
    """Nothing is written unless the registry would still load."""
    parent = registry.find(sketch.extends).definition if sketch.extends else None
    if not parent and not sketch.shapes:
        raise UwoError("say what the workflow is for, with --shape or --extends")
    if parent and parent.generation >= MAX_ANCESTORS:
        raise UwoError(f"{parent.ref} already has {MAX_ANCESTORS} ancestors, which is the limit")
    for shape in sketch.shapes:
        if cause := registry.rules.unknown_shape(shape):
            raise UwoError(cause)
    fields = _fields(sketch, parent, registry)
    validated(Document("the new workflow", fields), "workflow")
    text = "# `uwo schema workflow` describes every key.\n" + yaml.safe_dump(
        fields, sort_keys=False, width=100
    )
    read_definition(load_yaml(text, "the new workflow", "workflow"), parent)
    ref = f"{sketch.id}@{sketch.version}"
    if ref in registry.workflows:
        raise UwoError(f"{ref} already exists, in {registry.workflows[ref].definition.source.name}")

    path = project.home / "workflows" / f"{sketch.id}.yaml"
    if path.exists():
        path = path.with_name(f"{ref}.yaml")
    with project.writing(path), path.open("x", encoding="utf-8") as file:
        file.write(text)
    return read_definition(Document(project.name_of(path), fields), parent)


def _fields(sketch: Sketch, parent: Definition | None, registry: Registry) -> dict[str, Any]:
    match: dict[str, Any] = {}
    if sketch.shapes:
        match["shapes"] = list(dict.fromkeys(sketch.shapes))
    if sketch.capabilities:
        match["capabilities"] = sorted({*sketch.capabilities, *(parent.match.capabilities if parent else ())})
    # The tier at which a request of these shapes and actions would arrive.
    tiers = [registry.rules.shapes[shape].tier for shape in sketch.shapes]
    tiers += [tier for name, tier in registry.rules.action_tiers.items() if name in sketch.capabilities]
    tier = sketch.tier or highest(tiers or [Tier.READ_ONLY])
    if sketch.tier or not parent or tier.exceeds(highest(parent.match.tiers)):
        match["tiers"] = [tier.value]
    above_parent = (parent.priority if parent else 0) + _PRIORITY_STEP
    fields: dict[str, Any] = {
        "schemaVersion": 1,
        "id": sketch.id,
        "version": sketch.version,
        **({"extends": parent.ref} if parent else {}),
        "description": parent.description if parent else f"Handles {', '.join(sketch.shapes)} requests.",
        "priority": above_parent if sketch.priority is None else sketch.priority,
        **({"match": match} if match else {}),
    }
    return fields if parent else fields | _single_worker(tier, registry)


def _single_worker(tier: Tier, registry: Registry) -> dict[str, Any]:
    writes = tier is not Tier.READ_ONLY
    prompt = "Do what the request asks, within the scope. Report what you did and what shows that it worked."
    return {
        "bounds": {name: min(bound, registry.policy.budgets[name]) for name, bound in _FIRST_BOUNDS.items()},
        "roles": {"worker": {"needs": ["code"], "writes": writes, "prompt": prompt}},
        "phases": [{"name": "work", "role": "worker", "barriers": ["integration" if writes else "no-diff"]}],
    }
