"""From a request to its ResolutionReceipt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from uwo.documents.canonical import digest
from uwo.routing.classification import Classification, classify
from uwo.routing.predicates import Contender
from uwo.routing.request import Request
from uwo.routing.resolver import Resolution, Status, resolve
from uwo.routing.routes import route_for
from uwo.routing.rules import Rules

# Raise the version whenever the same inputs could resolve differently.
RESOLVER = {"name": "uwo", "version": 1}

_NAMED_IN_TEXT = re.compile(
    r"\b(?:(?:use|using|run|with|via|через|используй(?:те)?|запусти(?:те)?) (?:the )?(?:workflow |воркфлоу )?"
    r"|(?:(?:selected_?)?workflow|воркфлоу)[\"']? ?[:=] ?)"
    r"[`\"'«]?([a-z0-9]+(?:-[a-z0-9]+)+|[a-z0-9]+(?=@|[`\"']? workflow))(?![\w/-]|\.\w)"
)


@dataclass(frozen=True)
class Decision:
    """A rejected request is not read any further, so it has no classification and no receipt."""

    resolution: Resolution
    classification: Classification | None = None
    receipt: dict[str, Any] | None = None


def decide(
    request: Request, rules: Rules, contenders: Mapping[str, Contender], digests: Mapping[str, str]
) -> Decision:
    """`digests` are those of the registry, policy and profiles that the contenders came from."""
    if request.selects_workflow or _names_workflow(request.text, contenders):
        message = "a request may not name its workflow; describe the work, and the resolver chooses"
        return Decision(Resolution(Status.REJECTED, "caller-selected-workflow", message))
    classification = classify(request, rules)
    resolution = resolve(classification, contenders)
    chosen = resolution.chosen
    content = {
        "schemaVersion": 1,
        "resolver": RESOLVER,
        "status": resolution.status,
        "reason": resolution.reason,
        "classification": classification.as_json(),
        "route": route_for(classification.label) if classification.label else None,
        "workflow": chosen.ref if chosen else None,
        "models": dict(sorted(chosen.models.items())) if chosen else {},
        "digests": {
            "request": digest(request.as_json()),
            "rules": rules.digest,
            **digests,
            "definition": chosen.digest if chosen else None,
        },
        "cues": [cue._asdict() for cue in classification.cues],
        "notes": list(classification.notes),
        "predicates": [vars(verdict) for verdict in resolution.verdicts],
    }
    return Decision(resolution, classification, {"digest": digest(content), **content})


def _names_workflow(text: str, contenders: Mapping[str, Contender]) -> bool:
    named = set(_NAMED_IN_TEXT.findall(" ".join(text.casefold().split())))
    return any(contender.id in named for contender in contenders.values())
