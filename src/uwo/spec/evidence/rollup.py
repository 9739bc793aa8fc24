"""Reads results files, and gives each scenario, criterion, requirement and task its outcome."""

from collections.abc import Iterable, Iterator

from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.coverage import ScenarioKey, links_of, scenarios_of
from uwo.spec.evidence.cucumber import read_cucumber
from uwo.spec.evidence.junit import read_junit
from uwo.spec.evidence.outcomes import MISSING, OUTCOMES, Run, worst
from uwo.spec.evidence.recorded import RESULTS, read_recorded
from uwo.spec.graph import Graph
from uwo.spec.model import CRITERION, Scenario
from uwo.spec.outlines import rows_of
from uwo.spec.stored import parse_json, read_file

_BLANKS_AND_BOMS = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"


class Evidence:
    """Each outcome is one of `OUTCOMES`: the worst among all that stands behind the thing asked about."""

    def __init__(self, graph: Graph, runs: Iterable[Run]) -> None:
        self.graph = graph
        by_scenario: dict[ScenarioKey, list[Run]] = {}
        for run in runs:
            by_scenario.setdefault(run.scenario, []).append(run)
        self._scenarios = {
            # Of two scenarios with one name, pytest-bdd runs only the last.
            (scenario.path, scenario.line): _outcome(scenario, by_scenario.get(key, []))
            for key, scenario in _by_key(graph).items()
        }
        self._items: dict[str, str] = {}

    def of_scenario(self, scenario: Scenario) -> str:
        return self._scenarios.get((scenario.path, scenario.line), MISSING)

    def of_item(self, key: str) -> str:
        """A criterion that no scenario proves is missing, and so is whatever covers it."""
        if key not in self._items:
            outcomes = [self.of_scenario(scenario) for scenario in scenarios_of(self.graph, key)]
            self._items[key] = worst(outcomes + [MISSING] * bool(self.unproven(key)))
        return self._items[key]

    def tally(self) -> dict[str, int]:
        """How many scenarios have each outcome that occurs."""
        outcomes = [self.of_scenario(scenario) for scenario in self.graph.scenarios]
        return {outcome: outcomes.count(outcome) for outcome in OUTCOMES if outcome in outcomes}

    def unproven(self, key: str) -> list[str]:
        """What an item covers, directly or not, that needs a scenario and has none."""
        graph, pending, seen = self.graph, [key], {key}
        for current in pending:
            if graph.kinds[current] != CRITERION:
                below = graph.criteria.get(current) or graph.covers.get(current) or []
                pending += (new := [other for other in below if other not in seen])
                seen.update(new)
        demanded = [
            other
            for other in pending[1:]
            if other in graph.items and "criterion-without-scenario" not in graph.items[other].waived
        ]
        return [other for other in demanded if graph.tagged.keys().isdisjoint(links_of(graph, other))]


def read_evidence(analysis: Analysis, files: Iterable[str]) -> Evidence:
    """Each file is our plugin's, JUnit XML or Cucumber JSON. Raises `UwoError` for any other."""
    scenarios = _by_key(analysis.graph)
    return Evidence(analysis.graph, [run for file in files for run in _runs(file, scenarios, analysis)])


def _runs(file: str, scenarios: dict[ScenarioKey, Scenario], analysis: Analysis) -> Iterator[Run]:
    data = read_file(file)
    start = data.lstrip(_BLANKS_AND_BOMS)[:1]
    if start == b"<":
        return read_junit(data, file, scenarios, analysis)
    document = parse_json(data, file) if start in (b"{", b"[") else None
    if isinstance(document, list):
        return read_cucumber(document, file, analysis.features)
    if RESULTS.is_format_of(document):
        return read_recorded(document, file, scenarios, analysis.project.tree)
    raise UwoError(
        f"{file} is {'not a results file' if start else 'empty'}; "
        "give the file of `pytest --uwo-results`, JUnit XML or Cucumber JSON"
    )


def _by_key(graph: Graph) -> dict[ScenarioKey, Scenario]:
    return {(scenario.path, scenario.name): scenario for scenario in graph.scenarios}


def _outcome(scenario: Scenario, runs: list[Run]) -> str:
    is_whole = {run.row for run in runs}.issuperset(range(len(rows_of(scenario))))
    return worst([run.outcome for run in runs] + [MISSING] * (not is_whole))
