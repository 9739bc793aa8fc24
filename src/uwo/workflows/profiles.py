"""Model capability profiles: a role says what it needs, and gets the cheapest model that has it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from uwo.documents.canonical import digest
from uwo.documents.document import Document


@dataclass(frozen=True)
class Profile:
    name: str
    model: str
    cost: float
    capabilities: frozenset[str]


@dataclass(frozen=True)
class Profiles:
    cheapest_first: tuple[Profile, ...]
    digest: str

    def cheapest(self, needs: frozenset[str]) -> Profile | None:
        return next((profile for profile in self.cheapest_first if needs <= profile.capabilities), None)


def read_profiles(layers: Sequence[Document]) -> Profiles:
    merged: dict[str, dict[str, Any]] = {}
    for layer in layers:
        for name, fields in layer.value["profiles"].items():
            merged[name] = merged.get(name, {}) | fields
            if missing := [key for key in ("model", "cost", "capabilities") if key not in merged[name]]:
                raise layer.fault(["profiles", name], f"a new profile needs {' and '.join(missing)}")
    profiles = [
        Profile(name, p["model"], p["cost"], frozenset(p["capabilities"])) for name, p in merged.items()
    ]
    return Profiles(tuple(sorted(profiles, key=lambda p: (p.cost, p.name))), digest(merged))
