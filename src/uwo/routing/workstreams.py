"""Turns a plan's workstreams into routed entries."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from uwo.errors import UwoError
from uwo.routing.labels import Label, read_label
from uwo.routing.routes import recipe_for

_LABEL_KEYS = ("classification", "task_type", "type")


@dataclass(frozen=True)
class Workstream:
    label: Label
    name: str
    task: str
    recipe: str
    branch: str

    def as_entry(self, issue: int | None) -> dict[str, object]:
        return {
            "issue": issue or "TBD",
            "branch": self.branch,
            "description": self.name,
            "task": self.task,
            "recipe": self.recipe,
        }


def route_workstreams(plan: Mapping[str, Any]) -> list[Workstream]:
    entries = _field(plan, "workstreams", "$")
    if not isinstance(entries, list) or not entries:
        raise UwoError("$.workstreams: expected a list of at least one workstream")
    return [_workstream(plan, entry, number) for number, entry in enumerate(entries, start=1)]


def _workstream(plan: Mapping[str, Any], entry: object, number: int) -> Workstream:
    path = f"$.workstreams[{number - 1}]"
    if not isinstance(entry, dict):
        raise UwoError(f"{path}: a workstream must be an object")
    label = _label(plan, entry, path)
    suggested = _field(entry, "recipe", path)
    try:
        recipe = recipe_for(label, suggested)
    except ValueError as error:
        raise UwoError(f"{path}.recipe: {error}") from None
    name = _text(entry, "name", path) or f"workstream-{number}"
    lowered = unicodedata.normalize("NFC", name).lower()
    slug = re.sub(r"[^a-z0-9]", "-", lowered)[:30].strip("-") or f"ws-{number}"
    task = _text(entry, "description", path) or name
    return Workstream(label, name, task, recipe, f"feat/orch-{number}-{slug}")


def _label(plan: Mapping[str, Any], entry: Mapping[str, Any], path: str) -> Label:
    for owner, key, owner_path in [*((entry, key, path) for key in _LABEL_KEYS), (plan, "task_type", "$")]:
        if text := _text(owner, key, owner_path):
            try:
                return read_label(text)
            except ValueError as error:
                raise UwoError(f"{owner_path}.{key}: {error}") from None
    raise UwoError(f"{path}: no label; give it a classification, or give the plan a task_type")


def _text(owner: Mapping[str, Any], key: str, path: str) -> str | None:
    """None for a value that is missing, null or blank."""
    value = _field(owner, key, path)
    if value is not None and not isinstance(value, str):
        raise UwoError(f"{path}.{key}: must be a string")
    return value if value and value.strip() else None


def _field(owner: Mapping[str, Any], key: str, path: str) -> Any:
    """A label under `Classification` or `taskType` counts, or Development could pass for another class."""
    spellings = [name for name in owner if _bare(name) == _bare(key)]
    if len(spellings) > 1:
        raise UwoError(f"{path}.{key}: given twice, as {spellings[0]!r} and {spellings[1]!r}")
    return owner[spellings[0]] if spellings else None


def _bare(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).casefold()
