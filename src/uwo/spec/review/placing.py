"""Finds the items and scenarios that each finding is about."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from uwo.spec.findings import Finding
from uwo.spec.model import Item
from uwo.spec.questions.atlas import Atlas


def owners(atlas: Atlas, findings: Iterable[Finding]) -> Iterator[list[str]]:
    """For each finding, the nodes in whose text it stands. One in a Python file has none."""
    items = {spec.path: sorted(spec.items, key=lambda item: item.line) for spec in atlas.graph.specs}
    scenarios: dict[str, list[str]] = {}
    for key, scenario in atlas.links.scenarios.items():
        scenarios.setdefault(scenario.path, []).append(key)
    shared: dict[str, dict[int, list[str]]] = {}
    for finding in findings:
        path, line = finding.path, finding.line
        if held := items.get(path):
            yield _innermost(atlas, held, line)
        elif not (keys := scenarios.get(path)) or finding.rule == "unloadable-feature":
            yield keys or []
        else:
            if path not in shared:
                shared[path] = _by_tag_or_background(atlas, keys)
            after = bisect_right(keys, line, key=lambda key: atlas.links.scenarios[key].line)
            yield shared[path].get(line) or keys[max(after - 1, 0) : after]


def _innermost(atlas: Atlas, items: list[Item], line: int) -> list[str]:
    for position in reversed(range(bisect_right(items, line, key=lambda item: item.line))):
        if atlas.titles.text_of(items[position]).last_line >= line:
            return [items[position].id]
    return []


def _by_tag_or_background(atlas: Atlas, keys: list[str]) -> dict[int, list[str]]:
    by_line: dict[int, list[str]] = {}
    for key in keys:
        scenario = atlas.links.scenarios[key]
        steps = (step[0] for steps in scenario.backgrounds for step in steps)
        for line in {*(line for line, _ in scenario.tags), *steps}:
            by_line.setdefault(line, []).append(key)
    return by_line
