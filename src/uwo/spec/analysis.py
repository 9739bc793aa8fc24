"""All that is known of a project before any rule is applied."""

from uwo.spec.graph import Graph
from uwo.spec.project import Project
from uwo.spec.suite.runs import Suite
from uwo.spec.suite.verdict import Verdict


class Analysis:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.suite = Suite(project.collection, project.feature) if project.config.wrappers else None
        self.verdict = self.suite.verdict() if self.suite else Verdict()
        paths = sorted({*project.feature_paths, *self.verdict.features})
        self.features = [project.feature(path) for path in paths]
        self.graph = Graph(project.specs, self.features, project.syntax)
        # The files that can't be read.
        self.faults = {spec.path: spec.fault for spec in project.specs if spec.fault} | self.verdict.faults
        self.faults |= {feature.path: feature.fault for feature in self.features if feature.fault}
