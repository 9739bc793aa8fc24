"""All that is known of a project before any rule is applied."""

from functools import cached_property

from uwo.spec.graph import Graph
from uwo.spec.model import Fault
from uwo.spec.project import Project
from uwo.spec.steps.lookup import StepLookup
from uwo.spec.suite.runs import Suite
from uwo.spec.suite.verdict import Verdict


class Analysis:
    def __init__(self, project: Project, expects_wrappers: bool = False, suite: Suite | None = None) -> None:
        self.project = project
        self.suite = (
            (suite or Suite(project.collection, project.feature)) if project.config.wrappers else None
        )
        self.verdict = self.suite.verdict() if self.suite else Verdict()
        if not (expects_wrappers or project.is_native or self.verdict.has_bindings):
            self.suite = None  # a dialect's project that makes no use of pytest-bdd has another runner
        self.features = project.features(self.verdict.features if self.suite else None)
        self.scenarios = [scenario for feature in self.features for scenario in feature.scenarios]

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.project.specs, self.features, self.project.syntax)

    @property
    def faults(self) -> dict[str, Fault]:
        """The files that can't be read."""
        return self.graph.faults | self.verdict.faults

    @cached_property
    def steps(self) -> StepLookup | None:
        """None in a project whose tests are not Python."""
        if not self.suite:
            return None
        plugins = self.suite.plugins(self.verdict)
        return StepLookup(plugins, self.project.collection, self.scenarios, self.verdict.runs)
