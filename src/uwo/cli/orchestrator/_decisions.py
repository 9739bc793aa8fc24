"""What `classify`, `explain` and `prepare` all say about a decision."""

from collections.abc import Iterable, Mapping
from typing import Any

import click

from uwo.cli.orchestrator._output import emit, fields
from uwo.routing.decision import Decision
from uwo.routing.resolver import Status


def summary(decision: Decision) -> dict[str, Any]:
    resolution, receipt = decision.resolution, decision.receipt or {}
    return {
        "status": resolution.status,
        "reason": resolution.reason,
        "message": resolution.message,
        "classification": receipt.get("classification"),
        "route": receipt.get("route"),
        "workflow": receipt.get("workflow"),
        "notes": receipt.get("notes", []),
        "receipt": {"digest": receipt["digest"]} if receipt else None,
        "next": _next_command(decision),
    }


def report(output_format: str, result: Mapping[str, Any], details: Iterable[str] = ()) -> None:
    """Exits with status 1 unless the request is resolved."""
    classification = result["classification"] or {}
    head = fields(
        {
            "status": f"{result['status']} ({result['reason']}): {result['message']}",
            "workflow": result["workflow"],
            "route": result["route"],
            "shape": classification.get("shape"),
            "tier": classification.get("tier"),
            "capabilities": ", ".join(classification.get("capabilities", ())),
            "note": "; ".join(result["notes"]),
            "receipt": result["receipt"] and result["receipt"]["digest"],
            "packet": result.get("packet"),
            "next": result["next"],
        }
    )
    emit(output_format, result, [*head, *details])
    if result["status"] is not Status.RESOLVED:
        raise click.exceptions.Exit(1)


def _next_command(decision: Decision) -> str | None:
    resolution, found = decision.resolution, decision.classification
    if resolution.status is Status.RESOLVED:
        return None
    if found is None:
        return "uwo explain REQUEST  # without the workflow's name"
    if resolution.reason == "read-only-conflict":
        return "uwo explain REQUEST  # without the change, or without the ban"
    if resolution.reason == "unknown-tier":
        return "uwo explain REQUEST --tier TIER  # read-only, workspace-write, external or irreversible"
    if resolution.status is Status.NEEDS_INPUT:
        return "uwo explain REQUEST --shape SHAPE  # `uwo workflow list` shows the shapes"
    if resolution.status is Status.HALT:
        return f"uwo workflow deprecate {resolution.involved[-1]}  # or give one a higher priority"
    if resolution.involved:
        return f"uwo workflow show {resolution.involved[0]}"
    capabilities = "".join(f" --capability {name}" for name in found.capabilities)
    return f"uwo workflow new NAME --shape {found.shape} --tier {found.tier}{capabilities}"
