"""The traceability matrix: one row for each way from a requirement to a scenario, or to a gap."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from uwo.spec.evidence.outcomes import FAILED, PASSED
from uwo.spec.findings import Report
from uwo.spec.model import CRITERION, NO_HOME, NOTE, SCENARIO, TASK
from uwo.spec.questions.atlas import Atlas
from uwo.spec.questions.links import HEADS
from uwo.spec.review.placing import owners

PASSING: Final = "passing"
LINKED: Final = "linked"  # whole, and no results were given
UNPROVEN: Final = "unproven"  # whole, but its scenario is not known to pass
UNTRACED: Final = "untraced"  # a link is missing, and no error says so
BROKEN: Final = "broken"
FAILING: Final = "failing"
STATES: Final = (PASSING, LINKED, UNPROVEN, UNTRACED, BROKEN, FAILING)  # from best to worst

_RANKS = {state: rank for rank, state in enumerate(STATES)}


class Row(NamedTuple):
    """Keys, which are empty where there is no such node."""

    head: str
    criterion: str
    scenario: str
    tasks: list[str]
    gap: str  # the first link that it lacks: a kind of node, or "wrapper"
    state: str


class Matrix:
    def __init__(self, atlas: Atlas, report: Report) -> None:
        self.atlas, self.report = atlas, report
        atlas.titles.prepare(atlas.graph.homes)
        self.owners = list(owners(atlas, (each.finding for each in report.diagnostics)))
        self.findings: dict[str, list[int]] = {}  # positions in the report, by node
        self._faulty: set[str] = set()
        for position, (diagnostic, keys) in enumerate(zip(report.diagnostics, self.owners, strict=True)):
            self._faulty.update(keys if diagnostic.severity == "error" else ())
            for key in keys:
                self.findings.setdefault(key, []).append(position)
        self.rows = [self._row(*way) for way in self._ways()]
        self._worst: dict[str, str] = {}
        for row in self.rows:
            for key in row[:3]:
                if _RANKS[row.state] >= _RANKS[self._worst.get(key, PASSING)]:
                    self._worst[key] = row.state

    def state_of(self, key: str) -> str:
        """A requirement or criterion is as good as its worst row; anything else answers for itself."""
        links = self.atlas.links
        if (kind := links.kind(key)) in (*HEADS, CRITERION):
            return self._worst.get(key, BROKEN if key in self._faulty else UNTRACED)
        if kind == SCENARIO:
            is_whole = self._worst[key] != UNTRACED
        else:
            is_whole = bool(links.above([key], *HEADS, CRITERION, SCENARIO, TASK))
        return self._state(key in self._faulty, is_whole, self.atlas.outcome(key))

    def _ways(self) -> Iterator[tuple[str, str, str]]:
        links, graph = self.atlas.links, self.atlas.graph

        def from_criterion(head: str, criterion: str) -> list[tuple[str, str, str]]:
            return [(head, criterion, key) for key in links.below([criterion], SCENARIO) or [""]]

        for key, item in graph.items.items():
            if item.kind in HEADS:
                for criterion in (criteria := links.below([key], CRITERION)):
                    yield from from_criterion(key, criterion)
                if not criteria and item.kind != NOTE:
                    yield key, "", ""
        for item in graph.by_kind[CRITERION]:
            if not links.above([item.id], *HEADS):
                yield from from_criterion("", item.id)
        yield from (("", "", key) for key in links.scenarios if not links.above([key], CRITERION))

    def _row(self, head: str, criterion: str, scenario: str) -> Row:
        links = self.atlas.links
        # The tasks that cover this very way come first, then those that reach its scenario by another.
        tasks = links.below([scenario, criterion, head], TASK) or links.tasks_of(scenario)
        gap = self._gap(head, criterion, scenario, tasks)
        is_faulty = not self._faulty.isdisjoint((head, criterion, scenario))
        outcome = self.atlas.outcome(scenario or criterion or head)
        state = self._state(is_faulty, bool(head and criterion and not gap), outcome)
        return Row(head, criterion, scenario, tasks, gap, state)

    def _gap(self, head: str, criterion: str, scenario: str, tasks: list[str]) -> str:
        """A link that the item's dialect can't express is no gap."""
        atlas, graph = self.atlas, self.atlas.graph
        waived = graph.items[criterion or head].waived if criterion or head else ()
        if not criterion:
            is_outside = scenario and graph.homes[atlas.links.scenarios[scenario].path] == NO_HOME
            return "" if is_outside or "requirement-without-criterion" in waived else CRITERION
        if not head and "criterion-without-requirement" not in waived:
            return "requirement"
        if not scenario and "criterion-without-scenario" not in waived:
            return SCENARIO
        if not tasks and (scenario or "criterion-without-task" not in waived):
            return TASK
        is_unbound = scenario and atlas.analysis.suite and not atlas.wrappers(atlas.links.scenarios[scenario])
        return "wrapper" if is_unbound else ""

    @staticmethod
    def _state(is_faulty: bool, is_whole: bool, outcome: str | None) -> str:
        if outcome == FAILED:
            return FAILING
        if is_faulty or not is_whole:
            return BROKEN if is_faulty else UNTRACED
        return LINKED if outcome is None else PASSING if outcome == PASSED else UNPROVEN
