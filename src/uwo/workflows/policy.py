"""The limits that a project sets on every workflow."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from uwo.documents.canonical import digest
from uwo.documents.document import Document
from uwo.routing.tiers import Tier, highest
from uwo.workflows.definition import Definition

# The script that a command runs, by its path or through an interpreter.
_SCRIPT = re.compile(
    r"(?:^|[;&|(])\s*(?:\w+=\S*\s+)*(?:(?:\S*/)?(?:(?:ba|z)?sh|python[\d.]*|node|ruby|perl)\s+"
    r"(?:-[BEISsuex]+\s+)*([\w.][\w./-]*)|([\w.-]+/[\w./-]+))"
)


@dataclass(frozen=True)
class Gate:
    run: str
    # The files whose breaking must turn it red. None stands for the project's source files.
    watches: Sequence[str] | None


@dataclass(frozen=True)
class Policy:
    max_tier: Tier
    scope: tuple[str, ...]
    budgets: Mapping[str, float]
    tools: Mapping[str, Sequence[str]]
    gates: Mapping[str, Gate]
    test: str | None
    setup: Sequence[str]
    share: Sequence[str]
    env: Mapping[str, str]
    protected: tuple[str, ...]
    specialists: Mapping[str, Sequence[str]]
    commit_subject: str
    wave_minutes: float
    gate_minutes: float
    digest: str

    @property
    def commands(self) -> list[str]:
        """Those that a worker may check its own work with: the gates, then `test`."""
        return [gate.run for gate in self.gates.values()] + ([self.test] if self.test else [])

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
    gates = {
        name: Gate(gate, None) if isinstance(gate, str) else Gate(gate["run"], gate.get("watches"))
        for name, gate in fields.get("gates", {}).items()
    }
    commands = [*(gate.run for gate in gates.values()), fields.get("test", ""), *fields.get("setup", ())]
    scripts = [script for command in commands for script in _SCRIPT.findall(command)]
    for folder in fields.get("share", ()):
        if any(folder in command for command in fields.get("setup", ())):
            raise layers[-1].fault(
                ["share"], f"`setup` would change your own {folder} through its links; keep one"
            )
    # A project adds to the protected files; only a scope that names one opens it.
    protected = [glob for layer in layers for glob in layer.value.get("protect", ())]
    return Policy(
        max_tier=Tier(fields["maxTier"]),
        scope=tuple(fields["scope"]),
        budgets=fields["budgets"],
        tools=fields["tools"],
        gates=gates,
        test=fields.get("test"),
        setup=fields.get("setup", ()),
        share=fields.get("share", ()),
        env=fields.get("env", {}),
        protected=tuple(dict.fromkeys([*protected, *filter(None, map("".join, scripts))])),
        specialists=fields.get("specialists", {}),
        commit_subject=fields["commitSubject"],
        wave_minutes=fields["waveMinutes"],
        gate_minutes=fields["gateMinutes"],
        digest=digest(fields),
    )
