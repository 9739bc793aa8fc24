"""The limits that a project sets on every workflow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from uwo.documents.canonical import digest
from uwo.documents.document import Document
from uwo.routing.tiers import Tier, highest
from uwo.workflows.definition import Definition


@dataclass(frozen=True)
class Policy:
    max_tier: Tier
    scope: tuple[str, ...]
    budgets: Mapping[str, float]
    tools: Mapping[str, Sequence[str]]
    digest: str

    def excess(self, definition: Definition) -> str | None:
        """How the definition goes beyond the policy, if it does."""
        tier = highest(definition.match.tiers)
        if tier.exceeds(self.max_tier):
            return f"its tier {tier} is above the policy's maxTier, {self.max_tier}"
        for name, limit in self.budgets.items():
            if definition.bounds[name] > limit:
                return f"its bound of {definition.bounds[name]} {name} is above the policy's {limit}"
        return None


def read_policy(layers: Sequence[Document]) -> Policy:
    fields: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.value.items():
            fields[key] = fields.get(key, {}) | value if isinstance(value, dict) else value
    return Policy(
        Tier(fields["maxTier"]), tuple(fields["scope"]), fields["budgets"], fields["tools"], digest(fields)
    )
