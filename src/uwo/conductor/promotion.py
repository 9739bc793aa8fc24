"""Moves a workflow one step along its lifecycle, and records why."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from uwo.conductor import ledger
from uwo.conductor.project import Project
from uwo.documents.document import Document
from uwo.documents.schemas import validated
from uwo.workflows.definition import Definition
from uwo.workflows.lifecycle import Evidence, Refusal, State, Step, advance, next_step
from uwo.workflows.registry import Registry, Workflow

# These steps report on a trial. The other two are the user's own decisions.
TRIALS = (Step.SMOKE, Step.VERIFICATION)


@dataclass(frozen=True)
class Change:
    state: State
    refusal: Refusal | None = None


def promote(project: Project, registry: Registry, workflow: Workflow, report: Document | None) -> Change:
    definition, state = workflow.definition, workflow.state
    if report is None and next_step(state) in TRIALS:
        message = f"{definition.ref} is {state}, and needs {next_step(state)} evidence"
        return Change(state, Refusal("evidence-needed", message))
    # Whatever the file says of its source, UWO did not see the trial itself.
    record = validated(report, "evidence").value if report else new_record(definition, Step.ACTIVATION)
    evidence = Evidence.from_record(record | {"source": "attested"})
    if evidence.workflow != definition.ref:
        return Change(state, Refusal("stale-evidence", f"the evidence is for {evidence.workflow}"))
    if report and evidence.step not in TRIALS:
        return Change(state, Refusal("out-of-order", "--evidence takes a smoke or verification report"))
    if evidence.passed and (excess := registry.policy.excess(definition)):
        return Change(state, Refusal("exceeds-policy", excess))
    return _apply(project, workflow, evidence)


def record_trial(project: Project, workflow: Workflow, records: Iterable[dict[str, Any]]) -> Change:
    """Of steps that UWO saw itself. A step that the workflow has earned already is not recorded twice."""
    for evidence in map(Evidence.from_record, records):
        change = _apply(project, workflow, evidence)
        workflow = replace(workflow, state=change.state)
        if not evidence.passed:
            return Change(change.state, Refusal(f"{evidence.step}-failed", evidence.record["summary"]))
    return Change(workflow.state)


def deprecate(project: Project, workflow: Workflow, reason: str | None) -> Change:
    record = new_record(workflow.definition, Step.DEPRECATION) | ({"summary": reason} if reason else {})
    validated(Document("--reason", record), "evidence")
    return _apply(project, workflow, Evidence.from_record(record | {"source": "attested"}))


def new_record(definition: Definition, step: Step) -> dict[str, Any]:
    return {
        "schemaVersion": 1,
        "workflow": definition.ref,
        "definitionDigest": definition.digest,
        "step": step.value,
        "outcome": "passed",
    }


def _apply(project: Project, workflow: Workflow, evidence: Evidence) -> Change:
    after = advance(workflow.state, workflow.definition.digest, evidence)
    if isinstance(after, Refusal):
        return Change(workflow.state, after)
    ledger.append(project, evidence)
    if not evidence.passed:
        return Change(after, Refusal("failed-evidence", f"the {evidence.step} failed, and that is recorded"))
    return Change(after)
