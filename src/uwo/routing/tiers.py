"""How far a piece of work's side effects reach."""

from collections.abc import Iterable
from enum import StrEnum


class Tier(StrEnum):
    READ_ONLY = "read-only"
    WORKSPACE_WRITE = "workspace-write"
    EXTERNAL = "external"
    IRREVERSIBLE = "irreversible"

    def exceeds(self, other: "Tier") -> bool:
        return _RANK[self] > _RANK[other]

    @property
    def outward(self) -> bool:
        return self.exceeds(Tier.WORKSPACE_WRITE)


_RANK = {tier: rank for rank, tier in enumerate(Tier)}


def highest(tiers: Iterable[Tier]) -> Tier:
    return max(tiers, key=_RANK.__getitem__)
