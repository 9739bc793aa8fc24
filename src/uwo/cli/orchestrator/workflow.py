import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import yaml

from uwo.cli.orchestrator._inputs import TIER_CHOICE, json_file
from uwo.cli.orchestrator._output import emit, fields, format_option, table
from uwo.conductor import promotion
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.scaffold import Sketch, new_workflow
from uwo.routing.tiers import Tier
from uwo.workflows.definition import Definition
from uwo.workflows.lifecycle import Refusal, State, next_step
from uwo.workflows.registry import Registry, Workflow


@click.group("workflow", short_help="List, add and promote workflows.")
def command() -> None:
    """List, show, add, try, promote and deprecate workflows."""


@command.command("list")
@format_option
def list_workflows(output_format: str) -> None:
    """List every workflow with its status."""
    entries = [_entry(workflow) for workflow in _open()[1].workflows.values()]
    rows = [
        (e["workflow"], e["status"], *(", ".join(e[key]) for key in ("shapes", "tiers", "capabilities")))
        for e in entries
    ]
    emit(
        output_format,
        {"workflows": entries},
        table([("WORKFLOW", "STATUS", "SHAPES", "TIERS", "CAPABILITIES"), *rows]),
    )


@command.command()
@click.argument("name")
@format_option
def show(name: str, output_format: str) -> None:
    """Show a workflow's status, its evidence and its whole definition."""
    registry = _open()[1]
    workflow = registry.find(name)
    contender = registry.contender(workflow)
    result = _entry(workflow) | {
        "models": contender.models,
        "obstacles": contender.obstacles,
        "evidence": [evidence.record for evidence in workflow.history],
        "definition": workflow.definition.content,
        "next": _next_command(workflow.definition, workflow.state),
    }
    emit(output_format, result, _shown(result))


@command.command()
@click.argument("name")
@click.option("--extends", metavar="ID@VERSION", help="The workflow to inherit from.")
@click.option("--shape", "shapes", multiple=True, help="A shape of request that it serves.")
@click.option("--capability", "capabilities", multiple=True, help="A domain that a request must have.")
@click.option("--tier", type=TIER_CHOICE, help="Its side-effect tier. By default, that of its shape.")
@click.option("--priority", type=int, help="By default, 10 above its parent's.")
@click.option("--version", default="1.0.0", show_default=True)
@format_option
def new(name: str, output_format: str, **options: Any) -> None:
    """Write a new candidate under .uwo/workflows/."""
    sketch = Sketch(
        id=name,
        version=options["version"],
        extends=options["extends"],
        shapes=tuple(map(str.lower, options["shapes"])),
        capabilities=tuple(map(str.lower, options["capabilities"])),
        tier=Tier(options["tier"]) if options["tier"] else None,
        priority=options["priority"],
    )
    _report(output_format, new_workflow(*_open(), sketch), promotion.Change(State.CANDIDATE))


@command.command("try")
@click.argument("name")
@format_option
def try_out(name: str, output_format: str) -> None:
    """Smoke and verify a workflow in a throw-away repository, on the scripted model."""
    from uwo.cli.orchestrator._runs import stops_shown
    from uwo.conductor.running.trial import try_workflow

    project, registry = _open()
    workflow = registry.find(name)
    if excess := registry.policy.excess(workflow.definition):
        change = promotion.Change(workflow.state, Refusal("exceeds-policy", excess))
    else:
        with stops_shown(output_format):
            change = promotion.record_trial(project, workflow, try_workflow(registry, workflow.definition))
    _report(output_format, workflow.definition, change)


@command.command()
@click.argument("name")
@click.option("--evidence", metavar="FILE", help="A smoke or verification report; - is standard input.")
@format_option
def promote(name: str, evidence: str | None, output_format: str) -> None:
    """Move a workflow one step towards active."""
    project, registry = _open()
    workflow = registry.find(name)
    report = json_file(evidence) if evidence else None
    _report(output_format, workflow.definition, promotion.promote(project, registry, workflow, report))


@command.command()
@click.argument("name")
@click.option("--reason", help="Why; it is kept with the evidence.")
@format_option
def deprecate(name: str, reason: str | None, output_format: str) -> None:
    """Stop an active workflow from taking new requests."""
    project, registry = _open()
    workflow = registry.find(name)
    _report(output_format, workflow.definition, promotion.deprecate(project, workflow, reason))


def _open() -> tuple[Project, Registry]:
    project = Project.around(Path.cwd())
    return project, load_registry(project)


def _entry(workflow: Workflow) -> dict[str, Any]:
    definition = workflow.definition
    return {
        "workflow": definition.ref,
        "id": definition.id,
        "version": definition.version,
        "status": workflow.state,
        "source": "packaged" if definition.source.packaged else definition.source.name,
        "digest": definition.digest,
        "description": definition.description,
        "shapes": definition.match.shapes,
        "tiers": definition.match.tiers,
        "capabilities": sorted(definition.match.capabilities),
        "priority": definition.priority,
    }


def _shown(result: dict[str, Any]) -> Iterator[str]:
    yield from fields(
        {key: result[key] for key in ("workflow", "status", "source", "digest")}
        | {
            "models": ", ".join(f"{role}: {model}" for role, model in result["models"].items()),
            "not chosen": "; ".join(result["obstacles"].values()),
            "next": result["next"],
        }
    )
    rows = [
        (
            *(record.get(key, "") for key in ("step", "outcome", "source", "model", "summary")),
            "" if record["definitionDigest"] == result["digest"] else "(for another definition)",
        )
        for record in result["evidence"]
    ]
    if rows:
        yield from ("", "Evidence", *table(rows, indent="  "))
    # The round trip parts lists that are shared, which YAML would print as aliases.
    content = json.loads(json.dumps(result["definition"]))
    yield from ("", *yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=100).splitlines())


def _report(output_format: str, definition: Definition, change: promotion.Change) -> None:
    refusal = change.refusal
    result: dict[str, Any] = {
        "workflow": definition.ref,
        "status": "refused" if refusal else change.state,
        **(vars(refusal) | {"state": change.state} if refusal else {}),
        "source": definition.source.name,
        "digest": definition.digest,
        "next": _next_command(definition, change.state),
    }
    if refusal and (refusal.reason == "exceeds-policy" or result["next"] is None):
        result["next"] = f"uwo workflow show {definition.ref}"
    lines = fields(result)
    if refusal and refusal.reason == "evidence-needed" and (step := next_step(change.state)):
        # The outcome is left to fill in, so that the form is no evidence as it stands.
        blanks = {"outcome": "passed or failed", "model": "", "summary": ""}
        result["template"] = promotion.new_record(definition, step) | blanks
        lines += [
            "",
            "Or, if you have tried it yourself, fill this in and give it as --evidence FILE:",
            *json.dumps(result["template"], indent=2).split("\n"),
        ]
    emit(output_format, result, lines)
    if refusal:
        raise click.exceptions.Exit(1)


def _next_command(definition: Definition, state: State) -> str | None:
    if state in (State.ACTIVE, State.DEPRECATED):
        return None
    return f"uwo workflow {'try' if next_step(state) in promotion.TRIALS else 'promote'} {definition.ref}"
