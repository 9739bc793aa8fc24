"""What the user asks for, with optional hints."""

import unicodedata
from dataclasses import dataclass
from typing import Any

from uwo.documents.document import Document
from uwo.documents.schemas import validated
from uwo.routing.tiers import Tier

_CHOICE_KEYS = ("selectedWorkflow", "selected_workflow", "workflow")


@dataclass(frozen=True)
class Request:
    text: str
    shape: str | None = None
    capabilities: tuple[str, ...] = ()
    tier: Tier | None = None
    scope: tuple[str, ...] = ()
    recipe: str | None = None
    selects_workflow: bool = False

    def as_json(self) -> dict[str, Any]:
        hints = {
            "shape": self.shape,
            "capabilities": list(self.capabilities),
            "tier": self.tier,
            "scope": list(self.scope),
            "recipe": self.recipe,
        }
        return {"text": self.text} | {key: hint for key, hint in hints.items() if hint}


def read_request(document: Document) -> Request:
    """The request in one canonical form, so that the way it was typed does not change its digest."""
    fields = validated(document, "request").value
    text = unicodedata.normalize("NFC", "\n".join(fields["text"].splitlines())).strip()
    if not text:
        raise document.fault(["text"], "the request is empty")
    return Request(
        text,
        shape=fields["shape"].lower() if "shape" in fields else None,
        capabilities=tuple(sorted({name.lower() for name in fields.get("capabilities", ())})),
        tier=Tier(fields["tier"]) if "tier" in fields else None,
        scope=tuple(sorted(set(fields.get("scope", ())))),
        recipe=fields.get("recipe"),
        selects_workflow=any(key in fields for key in _CHOICE_KEYS),
    )
