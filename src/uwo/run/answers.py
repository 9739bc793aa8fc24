"""The type of a worker's answer: what every answer has, what its barriers need, and what its role adds."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from uwo.data import PACKAGED
from uwo.documents.strict_yaml import parse_yaml
from uwo.run.tasks import Task
from uwo.workflows.definition import Definition


def answer_schema(definition: Definition, task: Task) -> dict[str, Any]:
    merged = dict(definition.roles[task.role].result or {})
    for part in ("every", *task.barriers):
        merged = _merge(merged, _parts().get(part, {}))
    return merged


@cache
def _parts() -> dict[str, Any]:
    return dict(parse_yaml((PACKAGED / "answers.yaml").read_text("utf-8"), "answers.yaml"))


def _merge(first: Mapping[str, Any], second: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(first)
    for key, value in second.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = _merge(merged[key], value)
        elif key == "required" and isinstance(value, list):
            merged[key] = list(dict.fromkeys([*merged.get(key, ()), *value]))
        else:
            merged[key] = value
    return merged
