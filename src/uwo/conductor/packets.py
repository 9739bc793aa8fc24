"""A prepared request: all that is needed to take it up later, once the user has authorized it."""

import json
from pathlib import Path
from typing import Any

from uwo.conductor.project import Project
from uwo.documents.document import Document
from uwo.documents.schemas import validated
from uwo.files import replace_file
from uwo.routing.decision import Decision
from uwo.routing.request import Request, read_request
from uwo.routing.resolver import Status
from uwo.workflows.registry import Registry


def build_packet(registry: Registry, request: Request, decision: Decision) -> dict[str, Any] | None:
    """None for a request that has to change before it can go on."""
    receipt, chosen = decision.receipt, decision.resolution.chosen
    if receipt is None or decision.resolution.status not in (Status.RESOLVED, Status.NEEDS_ACQUISITION):
        return None
    return {
        "schemaVersion": 1,
        "state": "AWAITING_AUTHORIZATION",
        "request": request.as_json(),
        "scope": list(request.scope or registry.policy.scope),
        "tools": list(registry.policy.tools[receipt["classification"]["tier"]]),
        "budget": dict(
            registry.workflows[chosen.ref].definition.bounds if chosen else registry.policy.budgets
        ),
        "receipt": receipt,
    }


def store_packet(project: Project, packet: dict[str, Any]) -> Path:
    """Private and untracked, since a request may hold a secret."""
    path = project.out() / "prepared" / f"{packet['receipt']['digest'].removeprefix('sha256:')[:16]}.json"
    with project.writing(path):
        replace_file(path, json.dumps(packet).encode())
    return path


def check_packet(registry: Registry, document: Document) -> tuple[Decision, list[str]]:
    """Resolves the packet's request again, and names what differs. Its digests alone prove nothing."""
    stored = validated(document, "packet").value
    request = read_request(Document(document.name, stored["request"]))
    decision = registry.decide(request)
    fresh = build_packet(registry, request, decision)
    if fresh == stored:
        return decision, []
    digests = decision.receipt["digests"] if decision.receipt else {}
    changed = [name for name, value in digests.items() if stored["receipt"]["digests"].get(name) != value]
    return decision, changed or ["the packet's content"]
