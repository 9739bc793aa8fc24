"""A worker proposes a definition as text. UWO checks it, tries it, and only then registers it."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from uwo.claude import dispatcher
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.promotion import new_record
from uwo.conductor.running.integration import Candidate
from uwo.conductor.running.pinned import export
from uwo.conductor.running.run import Run
from uwo.documents.schemas import load_yaml, schema
from uwo.errors import UwoError
from uwo.routing.tiers import Tier, highest
from uwo.run.changes import secrets_in
from uwo.run.stop import Rejection, listed
from uwo.workflows.definition import Definition
from uwo.workflows.lifecycle import State, Step
from uwo.workflows.registry import Registry


def context_for_author(run: Run) -> dict[str, Any]:
    registry, shape = run.registry, run.state.opened["shape"]
    definitions = [workflow.definition for workflow in registry.workflows.values()]
    context: dict[str, Any] = {
        "budgets": dict(run.policy.budgets),
        "maxTier": run.state.opened["tier"] if run.state.leg.acquires else run.policy.max_tier,
        "shapes": sorted(registry.rules.shapes),
        "modelCapabilities": sorted({c for p in registry.profiles.cheapest_first for c in p.capabilities}),
        "workflows": {definition.ref: definition.description for definition in definitions},
        "schema": schema("workflow"),
    }
    if run.state.leg.acquires:
        decision = registry.decide(run.request)
        assert decision.classification
        context["need"] = decision.classification.as_json() | {"why": decision.resolution.message}
        context["nearest"] = [d.content for d in definitions if shape in d.match.shapes][:5]
    return context


def earn(run: Run, candidate: Candidate, text: str) -> None:
    """Gives the candidate the files that register the workflow as active."""
    from uwo.conductor.running.trial import try_workflow  # A trial is itself a run.

    with tempfile.TemporaryDirectory(prefix="uwo-") as folder:
        project = Project(Path(folder))
        export(run.repository, run.target.tip(), project.root)
        try:
            registry, definition, name = _register(run, project, text)
        except UwoError as error:
            raise Rejection("invalid-definition", str(error)) from None
        _check_limits(run, registry, definition)
        candidate.checks.append("definition-valid")

        records = []
        for record in try_workflow(registry, definition):
            run.tell(f"  {definition.ref}: {record['step']} {record['outcome']}, on the scripted model")
            if record["outcome"] != "passed":
                raise Rejection(f"{record['step']}-failed", record["summary"])
            records.append(record)
            candidate.checks.append(record["step"])
        records.append(new_record(definition, Step.ACTIVATION) | {"source": "acquisition"})
        ledger = f".uwo/evidence/{definition.ref}.jsonl"
        # Evidence that lies there already is of another definition, or was not earned.
        project.apply({ledger: "".join(json.dumps(record) + "\n" for record in records)})
        files = {path: (project.root / path).read_bytes() for path in (name, ledger)}
        candidate.additions = files | {dispatcher.PATH: dispatcher.generate(load_registry(project)).encode()}
    candidate.summary = f"Add the workflow {definition.ref}"


def _register(run: Run, project: Project, text: str) -> tuple[Registry, Definition, str]:
    if any(secret in text for secret in secrets_in(run.request.text)):
        raise UwoError("the definition holds a key or password from the request")
    fields = load_yaml(text, "the definition", "workflow").value
    ref = f"{fields['id']}@{fields['version']}"
    if any(workflow.definition.id == fields["id"] for workflow in load_registry(project).workflows.values()):
        raise UwoError(f"there is a workflow {fields['id']} already; choose another id")
    name = f".uwo/workflows/{ref}.yaml"
    project.apply({name: yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=100)})
    registry = load_registry(project)
    return registry, registry.workflows[ref].definition, name


def _check_limits(run: Run, registry: Registry, definition: Definition) -> None:
    if excess := run.policy.excess(definition):
        raise Rejection("exceeds-policy", excess)
    if "acquisition" in definition.match.shapes or "definition-valid" in definition.barriers:
        raise Rejection("invalid-definition", "an acquired workflow may not acquire workflows")
    # One that starts from nothing may not do with less than the family that it would stand in for.
    for family in (workflow.definition for workflow in registry.workflows.values()):
        if family.source.packaged and set(family.match.shapes) & set(definition.match.shapes):
            if dropped := family.barriers - definition.barriers:
                raise Rejection(
                    "drops-barrier", f"it lacks {listed(sorted(dropped))}, which {family.ref} has"
                )
    if not run.state.leg.acquires:
        return
    granted = Tier(run.state.opened["tier"])
    if (tier := highest(definition.match.tiers)).exceeds(granted):
        raise Rejection("exceeds-policy", f"its tier {tier} is above the granted {granted}")
    promoted = replace(registry.workflows[definition.ref], state=State.ACTIVE)
    resolution = (
        replace(registry, workflows={**registry.workflows, definition.ref: promoted})
        .decide(run.request)
        .resolution
    )
    if not resolution.chosen or resolution.chosen.ref != definition.ref:
        causes = next(
            verdict.rejected for verdict in resolution.verdicts if verdict.workflow == definition.ref
        )
        raise Rejection(
            "does-not-serve", f"it would not be chosen: it {'; '.join(causes.values()) or resolution.message}"
        )
