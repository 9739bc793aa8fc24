"""Writes the shipped families' evidence anew, after a definition has changed: `python -m tests.runs.earn`."""

import json

from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.promotion import new_record
from uwo.conductor.running.trial import try_workflow
from uwo.data import PACKAGED
from uwo.workflows.lifecycle import Step


def earn(registry, definition):
    records = list(try_workflow(registry, definition))
    assert [record["outcome"] for record in records] == ["passed", "passed"], (
        definition.ref,
        records[-1]["summary"],
    )
    return [*records, new_record(definition, Step.ACTIVATION) | {"source": "release"}]


if __name__ == "__main__":
    shipped = load_registry(Project(PACKAGED))
    earned = [
        record for workflow in shipped.workflows.values() for record in earn(shipped, workflow.definition)
    ]
    (PACKAGED / "evidence.jsonl").write_text("".join(json.dumps(record) + "\n" for record in earned))
