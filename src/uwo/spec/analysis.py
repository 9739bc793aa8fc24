"""All that is known of a project before any rule is applied."""

from functools import cached_property

from uwo.spec.project import Project
from uwo.spec.steps.lookup import StepLookup
from uwo.spec.suite.plugins import Plugins
from uwo.spec.suite.runs import Suite
from uwo.spec.suite.verdict import Verdict


class Analysis:
    suite: Suite | None
    verdict: Verdict

    def __init__(
        self, project: Project, expects_wrappers: bool = False, suite_from: "Analysis | None" = None
    ) -> None:
        """`suite_from` is an earlier one of this project, with the same Python and names of scenarios."""
        self.project = project
        self._plugins: Plugins | None = None
        if suite_from and suite_from.suite:
            self.suite, self.verdict, self._plugins = (
                suite_from.suite,
                suite_from.verdict,
                suite_from._plugins,
            )
        else:
            self.suite = Suite(project.collection, project.feature) if project.config.wrappers else None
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
        self._plugins = self._plugins or self.suite.plugins(self.verdict)
        return StepLookup(self._plugins, self.project.collection, self.graph.scenarios, self.verdict.runs)
