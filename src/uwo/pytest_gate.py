"""The pytest plugin that a run from the spec loads into its gates, through PYTEST_PLUGINS.

It leaves out the scenarios of tasks that are still open, and fails a scenario whose `Then` does nothing.
"""

import dis
import json
import os
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

import pytest

from uwo.pytest_plugin.bound import BoundScenarios

_IDLE = {"RESUME", "NOP", "LOAD_CONST", "LOAD_SMALL_INT", "RETURN_VALUE", "RETURN_CONST", "COPY_FREE_VARS"}


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Gate(json.loads(Path(os.environ["UWO_GATE"]).read_bytes())), "uwo-gate")


class _Gate:
    def __init__(self, terms: dict[str, Any]) -> None:
        self._bound = BoundScenarios(terms["root"])
        self._open = {tuple(key) for key in terms["open"]}
        self._own = {tuple(key) for key in terms["own"]}
        self._modules = set(terms["modules"])

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        """A module that binds only open scenarios may import what does not exist yet."""
        report = yield
        if report.failed and self._bound.path_of(str(collector.path)) in self._modules:
            report.outcome, report.longrepr = "passed", None
        return report

    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        waiting = {item for item in items if (keys := self._bound.of(item)) and self._open.issuperset(keys)}
        config.hook.pytest_deselected(items=list(waiting))
        items[:] = [item for item in items if item not in waiting]

    @pytest.hookimpl(optionalhook=True)
    def pytest_bdd_before_step_call(self, request: Any, step: Any, step_func: Callable[..., object]) -> None:
        if step.type == "then" and not self._own.isdisjoint(self._bound.of(request.node)):
            if all(instruction.opname in _IDLE for instruction in dis.get_instructions(step_func)):
                pytest.fail(f"the step `Then {step.name}` is empty, so it proves nothing", pytrace=False)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and self._open:
            session.exitstatus = pytest.ExitCode.OK
