"""All that is known of a project before any rule is applied."""

from uwo.spec.project import Project
from uwo.spec.suite.runs import Suite
from uwo.spec.suite.verdict import Verdict


class Analysis:
    def __init__(self, project: Project, expects_wrappers: bool = False) -> None:
        self.project = project
        self.suite = Suite(project.collection, project.feature) if project.config.wrappers else None
        self.verdict = self.suite.verdict() if self.suite else Verdict()
        if not (expects_wrappers or project.is_native or self.verdict.has_bindings):
            self.suite = None  # a dialect's project that makes no use of pytest-bdd has another runner
        self.graph = project.graph(self.verdict.features if self.suite else None)
        self.features = self.graph.features
        # The files that can't be read.
        self.faults = {spec.path: spec.fault for spec in project.specs if spec.fault} | self.verdict.faults
        self.faults |= {feature.path: feature.fault for feature in self.features if feature.fault}
