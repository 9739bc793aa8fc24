"""A workflow's status is a fold of its evidence, in order. No file states it.

candidate -smoke-> smoke-passed -verification-> verified -activation-> active -deprecation-> deprecated
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class State(StrEnum):
    CANDIDATE = "candidate"
    SMOKE_PASSED = "smoke-passed"
    VERIFIED = "verified"
    ACTIVE = "active"
    DEPRECATED = "deprecated"


class Step(StrEnum):
    SMOKE = "smoke"
    VERIFICATION = "verification"
    ACTIVATION = "activation"
    DEPRECATION = "deprecation"


# Step N leads from state N to state N + 1.
_STATES, _STEPS = tuple(State), tuple(Step)


@dataclass(frozen=True, slots=True)
class Evidence:
    workflow: str
    definition_digest: str
    step: Step
    passed: bool
    record: Mapping[str, Any]

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Evidence":
        passed = record["outcome"] == "passed"
        return cls(record["workflow"], record["definitionDigest"], Step(record["step"]), passed, record)


@dataclass(frozen=True)
class Refusal:
    reason: str
    message: str


def next_step(state: State) -> Step | None:
    return None if state is State.DEPRECATED else _STEPS[_STATES.index(state)]


def advance(state: State, digest: str, evidence: Evidence) -> State | Refusal:
    """The state after one piece of evidence. A failure undoes the step that it is about, and later ones."""
    if evidence.definition_digest != digest:
        message = f"the evidence is for {evidence.definition_digest}, but the definition is now {digest}"
        return Refusal("stale-evidence", message)
    position, step = _STATES.index(state), _STEPS.index(evidence.step)
    if evidence.passed and step == position:
        return _STATES[position + 1]
    if not evidence.passed and step <= position and state is not State.DEPRECATED:
        return _STATES[step]
    return Refusal(
        "out-of-order", f"{evidence.step} is for a workflow that is {_STATES[step]}; this is {state}"
    )


def status(digest: str, history: Sequence[Evidence], *, packaged: bool) -> State:
    # An upgrade changes a packaged definition, and must not bring back what the project retired.
    if packaged and any(evidence.step is Step.DEPRECATION and evidence.passed for evidence in history):
        return State.DEPRECATED
    state = State.CANDIDATE
    for evidence in history:
        if isinstance(after := advance(state, digest, evidence), State):
            state = after
    return state
