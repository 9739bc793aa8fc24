"""`--uwo-results`: writes down each scenario's outcome."""

from collections.abc import Generator
from functools import cache
from typing import Any

import pytest

from uwo.errors import UwoError
from uwo.pytest_plugin.bound import BoundScenarios
from uwo.pytest_plugin.markers import project_root
from uwo.spec.evidence.fingerprints import fingerprints
from uwo.spec.evidence.outcomes import FAILED, MISSING, PASSED, SKIPPED, worst
from uwo.spec.evidence.recorded import RESULTS

Entry = dict[str, Any]

_ENTRIES = pytest.StashKey[list[Entry]]()


class Recorder:
    """Under pytest-xdist, the entries travel from the workers on the reports."""

    def __init__(self, config: pytest.Config) -> None:
        self._file = str(config.invocation_params.dir / config.option.uwo_results)
        self._is_worker = hasattr(config, "workerinput")
        self._bound = BoundScenarios(project_root(config))
        self._entries: dict[str, list[Entry]] = {}
        self._outcomes: dict[str, list[str]] = {}
        self._finished: set[str] = set()
        self._fingerprints = cache(lambda path: fingerprints(self._bound.tree.absolute(path)))
        self._trouble = ""
        if not self._is_worker:
            RESULTS.save(self._file, [])

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """pytest-bdd has just read the file, so the fingerprint is of the text that will run."""
        example = getattr(getattr(item, "callspec", None), "params", {}).get("_pytest_bdd_example", {})
        item.stash[_ENTRIES] = [
            {
                "path": path,
                "scenario": name,
                "example": example,
                "fingerprint": self._fingerprints(path).get(name, ""),
                "started": False,
            }
            for path, name in self._bound.of(item)
        ]

    @pytest.hookimpl(optionalhook=True)
    def pytest_bdd_before_scenario(self, request: pytest.FixtureRequest, feature: Any, scenario: Any) -> None:
        path = self._bound.path_of(feature.filename)
        for entry in request.node.stash.get(_ENTRIES, []):
            # The scenario's own name has its placeholders filled in by now.
            if entry["path"] == path and (template := feature.scenarios.get(entry["scenario"])):
                entry["started"] |= template.line_number == scenario.line_number

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        report = yield
        if entries := item.stash.get(_ENTRIES, None):
            report.uwo_entries = [dict(entry) for entry in entries]
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if entries := getattr(report, "uwo_entries", None):
            self._entries[report.nodeid] = entries
        outcomes = self._outcomes.setdefault(report.nodeid, [])
        if report.failed or (report.skipped and hasattr(report, "wasxfail")):
            outcomes.append(FAILED)
        elif report.skipped:
            outcomes.append(SKIPPED)
        elif report.passed and report.when == "call" and type(report) is pytest.TestReport:
            outcomes.append(PASSED)
        if report.when == "teardown":
            self._finished.add(report.nodeid)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._is_worker:
            return
        results = []
        for test, entries in sorted(self._entries.items()):
            for entry in entries:
                outcome = worst(self._outcomes[test])
                # A test can pass without its steps, if a decorator or a hook keeps them from running.
                if not (entry.pop("started") and test in self._finished):
                    outcome = worst([outcome, MISSING])
                results.append(entry | {"outcome": outcome, "test": test})
        try:
            RESULTS.save(self._file, results)
        except UwoError as error:
            self._trouble = str(error)
            session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.write_sep("-", self._trouble or f"scenario results: {self._file}")
