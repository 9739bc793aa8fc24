"""What the resolver knows of a workflow, and the tests that it puts to one."""

from collections.abc import Mapping
from dataclasses import dataclass

from uwo.routing.classification import Classification
from uwo.routing.tiers import Tier

ANY_CAPABILITY = "*"
# Whether a workflow is meant for a request, and whether it may run.
FIT = ("shape", "tier", "capabilities")
READINESS = ("active", "policy", "models")


@dataclass(frozen=True, slots=True)
class Match:
    shapes: tuple[str, ...]
    tiers: tuple[Tier, ...]
    capabilities: frozenset[str]
    optional_capabilities: frozenset[str]


@dataclass(frozen=True, slots=True)
class Contender:
    id: str
    version: tuple[int, ...]
    ref: str
    digest: str
    parent: str | None
    priority: int
    match: Match
    models: Mapping[str, str]
    # The READINESS predicates that fail, each with its cause.
    obstacles: Mapping[str, str]


def rejections(contender: Contender, request: Classification, *, as_ancestor: bool = False) -> dict[str, str]:
    """The predicates that fail, each with its cause.

    An ancestor is more general than its child, so it need not know the child's domain.
    It must still know every outward action, or one would be left undone.
    """
    match, failed = contender.match, {}
    if request.shape not in match.shapes:
        failed["shape"] = f"serves {', '.join(match.shapes)}, not {request.shape}"
    if request.tier not in match.tiers:
        failed["tier"] = f"works at {', '.join(match.tiers)}, not {request.tier}"
    lacking = set(request.capabilities) - match.capabilities - match.optional_capabilities
    general = as_ancestor and request.tier is not None and not request.tier.outward
    if unasked := match.capabilities.difference(request.capabilities):
        failed["capabilities"] = f"is only for {', '.join(sorted(unasked))}"
    elif lacking and not general and ANY_CAPABILITY not in match.optional_capabilities:
        failed["capabilities"] = f"lacks {', '.join(sorted(lacking))}"
    return failed | dict(contender.obstacles)
