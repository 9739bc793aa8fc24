"""The results file that our pytest plugin writes."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from uwo.errors import UwoError
from uwo.spec.coverage import ScenarioKey
from uwo.spec.evidence.fingerprints import fingerprints
from uwo.spec.evidence.outcomes import EDITED, OUTCOMES, Run
from uwo.spec.model import Scenario
from uwo.spec.outlines import rows_of
from uwo.spec.stored import Format
from uwo.spec.tree import Tree

RESULTS = Format(
    "uwo-results",
    1,
    "results",
    {"path": str, "scenario": str, "example": dict, "outcome": str, "fingerprint": str, "test": str},
)


def read_recorded(
    document: Any, file: str, scenarios: Mapping[ScenarioKey, Scenario], tree: Tree
) -> Iterator[Run]:
    current = cache(lambda path: fingerprints(tree.absolute(path)))
    paths = {tree.real_path(path): path for path in {path for path, _ in scenarios}}

    @cache
    def positions(key: ScenarioKey) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for position, row in enumerate(rows_of(scenarios[key])):
            found.setdefault(repr(sorted(row.items())), []).append(position)
        return found

    for entry in RESULTS.entries(document, file):
        if entry["outcome"] not in OUTCOMES:
            raise UwoError(f"{file} is damaged: {entry['outcome']!r:.40} is no outcome")
        if (key := (paths.get(entry["path"], ""), entry["scenario"])) not in scenarios:
            continue
        if entry["fingerprint"] != current(key[0]).get(key[1]):
            yield Run(key, None, EDITED)
        else:
            for row in positions(key).get(repr(sorted(entry["example"].items()))) or (None,):
                yield Run(key, row, entry["outcome"])
