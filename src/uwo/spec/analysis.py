"""All that is known of a project before any rule is applied."""

from functools import cached_property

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
        self.graph = project.graph(self.verdict.features if self.suite else None)
        self.features = self.graph.features
        # The files that can't be read.
        self.faults = {spec.path: spec.fault for spec in project.specs if spec.fault} | self.verdict.faults
        self.faults |= {feature.path: feature.fault for feature in self.features if feature.fault}

    @cached_property
    def steps(self) -> StepLookup | None:
        """None in a project whose tests are not Python."""
        if not self.suite:
            return None
        plugins = self.suite.plugins(self.verdict)
        return StepLookup(plugins, self.project.collection, self.graph.scenarios, self.verdict.runs)
