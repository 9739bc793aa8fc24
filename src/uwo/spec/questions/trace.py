"""The answer to `trace`: one item's chain."""

import json
from collections.abc import Iterator
from typing import NamedTuple

import click

from uwo.spec.evidence.outcomes import FAILED, PASSED
from uwo.spec.model import CRITERION, REQUIREMENT, RISK, SCENARIO, STORY, TASK
from uwo.spec.questions.atlas import Atlas
from uwo.spec.questions.export import node_link
from uwo.spec.questions.links import HEADS
from uwo.spec.questions.order import before_and_after
from uwo.terminal import printable

_COLOURS = {PASSED: "green", FAILED: "red"}


class _Branch(NamedTuple):
    text: str
    branches: list["_Branch"]


class Trace:
    def __init__(self, atlas: Atlas, key: str) -> None:
        self._atlas, self._links, self._key = atlas, atlas.links, key
        self._chain = atlas.links.chain(key)
        self._members = set(self._chain)
        around = before_and_after(atlas.graph, key) if atlas.links.kind(key) == TASK else (set(), set())
        self._before, self._after = map(atlas.links.in_order, around)

    def as_json(self) -> str:
        keys = self._links.in_order([*self._chain, *self._before, *self._after])
        order = {"waitsFor": self._before, "awaitedBy": self._after}
        return json.dumps(node_link(self._atlas, keys) | {"subject": self._key} | order)

    def as_text(self) -> str:
        tops = [
            key
            for key in self._of_kind(*HEADS, CRITERION, SCENARIO)
            if self._members.isdisjoint(self._links.above([key], *HEADS, CRITERION))
        ]
        blocks = ["\n".join(_drawn(self._branch(key))) for key in tops]
        for heading, keys in (
            ("Tasks", self._of_kind(TASK)),
            ("It waits for", self._before),
            ("It is awaited by", self._after),
            ("Risks", self._of_kind(RISK)),
        ):
            if keys:
                blocks.append("\n  ".join([click.style(heading, bold=True), *map(self._line, keys)]))
        return "\n\n".join(blocks)

    def _of_kind(self, *kinds: str) -> list[str]:
        return [key for key in self._chain if self._links.kind(key) in kinds]

    def _branch(self, key: str) -> _Branch:
        below = self._links.below([key], CRITERION, SCENARIO)
        branches = [self._branch(other) for other in below if other in self._members]
        return _Branch(self._line(key), branches if below else [_Branch(end, []) for end in self._ends(key)])

    def _ends(self, key: str) -> Iterator[str]:
        """What follows the last node of a branch, or is missing there."""
        atlas, kind = self._atlas, self._links.kind(key)
        waived = atlas.graph.items[key].waived if kind != SCENARIO else ()
        if kind in HEADS:
            if kind in (REQUIREMENT, STORY) and "requirement-without-criterion" not in waived:
                yield _gap("no criterion")
        elif kind == CRITERION and "criterion-without-scenario" not in waived:
            yield _gap("no scenario")
        elif "criterion-without-task" not in waived:
            tasks = printable(", ".join(self._links.tasks_of(key)))
            parts = [f"covered by {tasks}" if tasks else _gap("no task")]
            if kind == SCENARIO and atlas.analysis.suite:
                sites = ", ".join(
                    f"{path}:{line}" for path, line in atlas.wrappers(self._links.scenarios[key])
                )
                parts.append(f"run by {printable(sites)}" if sites else _gap("no known wrapper"))
            yield "; ".join(parts)

    def _line(self, key: str) -> str:
        text, place = map(printable, self._atlas.as_line(key))
        parts = [click.style(text, bold=True) if key == self._key else text, click.style(place, dim=True)]
        if outcome := self._atlas.outcome(key):
            parts.append(click.style(outcome, fg=_COLOURS.get(outcome, "yellow")))
        return "  ".join(parts)


def _gap(text: str) -> str:
    return click.style(text, fg="red")


def _drawn(branch: _Branch) -> Iterator[str]:
    yield branch.text
    for position, child in enumerate(branch.branches, 1):
        joint, rail = ("└─ ", "   ") if position == len(branch.branches) else ("├─ ", "│  ")
        for number, line in enumerate(_drawn(child)):
            yield (rail if number else joint) + line
