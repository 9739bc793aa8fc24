"""Chooses the workflow: exact and active, else the nearest ancestor; then by priority. A tie halts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from uwo.routing.classification import Classification
from uwo.routing.predicates import FIT, READINESS, Contender, rejections


class Status(StrEnum):
    RESOLVED = "resolved"
    NEEDS_INPUT = "needs-input"
    NEEDS_ACQUISITION = "needs-acquisition"
    HALT = "halt"
    REJECTED = "rejected"


@dataclass
class Verdict:
    workflow: str
    matched: list[str]
    rejected: dict[str, str]


@dataclass(frozen=True)
class Resolution:
    status: Status
    reason: str
    message: str
    chosen: Contender | None = None
    verdicts: list[Verdict] = field(default_factory=list)
    # The workflows that the user has to look at to get past a stop.
    involved: tuple[str, ...] = ()


_REASONS = {"policy": "exceeds-policy", "models": "no-model", "active": "not-active"}


def resolve(request: Classification, contenders: Mapping[str, Contender]) -> Resolution:
    if request.doubt:
        return Resolution(Status.NEEDS_INPUT, request.doubt.reason, request.doubt.message)
    failed = {ref: rejections(contenders[ref], request) for ref in sorted(contenders)}
    fitting = [ref for ref, causes in failed.items() if causes.keys().isdisjoint(FIT)]
    pool = [ref for ref in fitting if not failed[ref]]
    reason, message = "exact", "it matches the request exactly"
    lost: dict[str, dict[str, str]] = {}

    if not pool and (ancestors := _ancestors(fitting, request, contenders)):
        nearest = min(ancestors.values())[0]
        for ref, (distance, child) in sorted(ancestors.items()):
            failed[ref] = {}
            if distance == nearest:
                pool.append(ref)
                reason, message = "ancestor", f"it is the nearest active ancestor of {child}"
            else:
                lost[ref] = {"distance": f"is {distance} steps from {child}; another is {nearest}"}

    lost |= _outranked([contenders[ref] for ref in pool])
    winners = tuple(ref for ref in pool if ref not in lost)
    verdicts = [
        Verdict(ref, [name for name in FIT + READINESS if name not in causes], causes | lost.get(ref, {}))
        for ref, causes in failed.items()
    ]
    if len(winners) == 1:
        return Resolution(Status.RESOLVED, reason, message, contenders[winners[0]], verdicts)
    if winners:
        message = f"{', '.join(winners)} tie at priority {contenders[winners[0]].priority}"
        return Resolution(Status.HALT, "tie", message, None, verdicts, winners)
    return _unserved(request, {ref: failed[ref] for ref in fitting}, verdicts)


def _ancestors(
    children: list[str], request: Classification, contenders: Mapping[str, Contender]
) -> dict[str, tuple[int, str]]:
    """Each child's nearest ancestor that can serve, with the distance and the child."""
    found: dict[str, tuple[int, str]] = {}
    for child in children:
        ref, distance = contenders[child].parent, 1
        while ref and rejections(contenders[ref], request, as_ancestor=True):
            ref, distance = contenders[ref].parent, distance + 1
        if ref:
            found[ref] = min(found.get(ref, (distance, child)), (distance, child))
    return found


def _outranked(pool: list[Contender]) -> dict[str, dict[str, str]]:
    newest = {contender.id: contender for contender in sorted(pool, key=lambda c: c.version)}
    top = max((contender.priority for contender in newest.values()), default=0)
    lost = {}
    for contender in pool:
        if newest[contender.id] is not contender:
            lost[contender.ref] = {"version": f"is superseded by {newest[contender.id].ref}"}
        elif contender.priority < top:
            lost[contender.ref] = {"priority": f"has priority {contender.priority}, below {top}"}
    return lost


def _unserved(
    request: Classification, fitting: Mapping[str, Mapping[str, str]], verdicts: list[Verdict]
) -> Resolution:
    for predicate, reason in _REASONS.items():
        for ref, causes in fitting.items():
            if predicate in causes:
                message = f"{ref} fits, but {causes[predicate]}"
                return Resolution(Status.NEEDS_ACQUISITION, reason, message, None, verdicts, (ref,))
    domain = f" with {', '.join(request.capabilities)}" if request.capabilities else ""
    message = f"no workflow serves {request.shape} at {request.tier}{domain}"
    return Resolution(Status.NEEDS_ACQUISITION, "no-match", message, None, verdicts)
