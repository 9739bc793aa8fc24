"""Decides a request's shape, capabilities and tier from its cues and hints."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from uwo.errors import UwoError
from uwo.routing.cues import Cue, Kind, find_cues
from uwo.routing.labels import Label
from uwo.routing.request import Request
from uwo.routing.rules import Rules, Shape
from uwo.routing.tiers import Tier, highest

# The shape of a bare outward action, and of a symptom that comes with a ban on changes.
_OPERATION = "operation"
_RESEARCH = "research"


@dataclass(frozen=True)
class Doubt:
    reason: str
    message: str


@dataclass(frozen=True)
class Classification:
    """With a `doubt` there is no shape or label, and `tier` is only what is known so far."""

    shape: str | None
    capabilities: tuple[str, ...]
    tier: Tier | None
    label: Label | None
    cues: Sequence[Cue]
    notes: Sequence[str]
    doubt: Doubt | None = None

    def as_json(self) -> dict[str, Any]:
        capabilities = list(self.capabilities)
        return {"shape": self.shape, "capabilities": capabilities, "tier": self.tier, "label": self.label}


def classify(request: Request, rules: Rules) -> Classification:
    if request.shape and (cause := rules.unknown_shape(request.shape)):
        raise UwoError(cause)
    cues = find_cues(request.text, rules)
    capabilities = tuple(sorted({*_subjects(cues, Kind.CAPABILITY, Kind.ACTION), *request.capabilities}))
    banned = any(cue.kind is Kind.BAN for cue in cues)

    asked = [rules.shapes[name] for name in _subjects(cues, Kind.ASK)]
    if _subjects(cues, Kind.ACTION):
        asked.append(rules.shapes[_OPERATION])
    suggested = _suggested(cues, rules, banned)
    told = asked or (suggested if len(suggested) == 1 else [])
    notes = []
    if len(told) > 1:
        notes.append(
            f"it asks for {' and '.join(s.name for s in told)}; the shape of higher precedence leads"
        )
    shape = _with_hint(max(told, key=lambda s: s.precedence, default=None), request, rules)
    work = [*told, shape] if shape else told

    tiers = [part.tier for part in work] + [t for n, t in rules.action_tiers.items() if n in capabilities]
    tiers += [request.tier] if request.tier else []
    tier = highest(tiers) if tiers else None
    notes += _notes_on_hints(request, shape, tier)

    outside = [cue.words for cue in cues if cue.kind is Kind.SIGN and rules.shapes[cue.subject].tier.outward]
    if shape is None or tier is None:
        doubt = _unknown_shape(suggested)
    elif outside and not tier.outward and request.tier is None:
        doubt = Doubt("unknown-tier", f'"{outside[0]}" may mean work outside the project\'s files')
        tier = None
    elif banned and Tier.WORKSPACE_WRITE in tiers:
        doubt = Doubt("read-only-conflict", "the request both asks for a change and forbids changes")
    else:
        return Classification(shape.name, capabilities, tier, _label(shape, work, tier), cues, notes)
    return Classification(None, capabilities, tier, None, cues, notes, doubt)


def _subjects(cues: Sequence[Cue], *kinds: Kind) -> list[str]:
    return sorted({cue.subject for cue in cues if cue.kind in kinds})


def _suggested(cues: Sequence[Cue], rules: Rules, banned: bool) -> list[Shape]:
    names = [name for name in _subjects(cues, Kind.SIGN) if not rules.shapes[name].tier.outward]
    if banned:
        names = sorted({n if rules.shapes[n].tier is Tier.READ_ONLY else _RESEARCH for n in names})
    return [rules.shapes[name] for name in names]


def _with_hint(told: Shape | None, request: Request, rules: Rules) -> Shape | None:
    """A hint fills a gap, or turns reading into changing. It never moves work off Development."""
    if request.shape is None:
        return told
    hinted = rules.shapes[request.shape]
    if told is None or (told.tier is Tier.READ_ONLY and hinted.tier is not Tier.READ_ONLY):
        return hinted
    return told


def _notes_on_hints(request: Request, shape: Shape | None, tier: Tier | None) -> list[str]:
    notes = []
    if request.shape and shape:
        fate = "taken" if request.shape == shape.name else f"set aside: the words say {shape.name}"
        notes.append(f"the hint of shape {request.shape} was {fate}")
    if request.tier:
        fate = "taken" if request.tier is tier else "set aside: a hint never lowers the tier"
        notes.append(f"the hint of tier {request.tier} was {fate}")
    if request.recipe:
        notes.append("the recipe was set aside: a recipe never selects anything")
    return notes


def _unknown_shape(suggested: Sequence[Shape]) -> Doubt:
    if suggested:
        return Doubt("ambiguous-shape", f"the request could be {' or '.join(s.name for s in suggested)}")
    return Doubt("unknown-shape", "the request does not say what kind of work it wants")


def _label(shape: Shape, work: Sequence[Shape], tier: Tier) -> Label:
    """Whatever changes the target is Development, so no shape or hint gets around the invariant."""
    if tier is Tier.WORKSPACE_WRITE or any(
        part.label is Label.DEVELOPMENT or part.tier is Tier.WORKSPACE_WRITE for part in work
    ):
        return Label.DEVELOPMENT
    return Label.OPERATIONS if tier.outward else shape.label
