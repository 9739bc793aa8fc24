"""`--covers`: runs only the scenarios behind some ids."""

from typing import Any

import pytest

from uwo.errors import UwoError
from uwo.pytest_plugin.bound import BoundScenarios
from uwo.pytest_plugin.markers import project_root
from uwo.spec.coverage import ScenarioKey, find_id, scenarios_of
from uwo.terminal import printable

_MOST_LISTED = 10


class Selection:
    def __init__(self, config: pytest.Config) -> None:
        root = project_root(config)
        self._bound = BoundScenarios(root)
        handed = getattr(config, "workerinput", {}).get("uwo_covers")
        self._wanted: set[ScenarioKey] = set(handed or _covered(root, config.option.covers))
        self._uncollected = set(self._wanted)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["uwo_covers"] = sorted(self._wanted)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        kept, dropped = list[pytest.Item](), list[pytest.Item]()
        for item in items:
            keys = self._bound.of(item)
            self._uncollected.difference_update(keys)
            (dropped if self._wanted.isdisjoint(keys) else kept).append(item)
        items[:] = kept
        config.hook.pytest_deselected(items=dropped)
        getattr(config, "workeroutput", {})["uwo_uncollected"] = sorted(self._uncollected)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if (uncollected := getattr(node, "workeroutput", {}).get("uwo_uncollected")) is not None:
            self._uncollected.intersection_update(uncollected)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._uncollected:
            title = f"--covers names {len(self._uncollected):,} scenario(s) that this run leaves out"
            terminalreporter.section(title, yellow=True)
            for path, name in sorted(self._uncollected)[:_MOST_LISTED]:
                terminalreporter.line(printable(f"{path}: {name}"))


def _covered(root: str, options: list[str]) -> list[ScenarioKey]:
    from uwo.spec.analysis import Analysis
    from uwo.spec.config import load_config
    from uwo.spec.project import Project

    analysis = Analysis(Project(load_config(root)))
    for path, fault in analysis.faults.items():
        if not path.endswith(".py"):  # pytest reports those itself
            raise UwoError(f"--covers needs the whole spec, but {path}:{fault.line}: {fault.message}")
    keys: list[ScenarioKey] = []
    for word in " ".join(options).replace(",", " ").split():
        if not (scenarios := scenarios_of(analysis.graph, find_id(analysis.graph, word))):
            raise UwoError(f"{word} covers no scenario")
        keys += [(analysis.project.tree.real_path(scenario.path), scenario.name) for scenario in scenarios]
    if not keys:
        raise UwoError("--covers names no id")
    return keys
