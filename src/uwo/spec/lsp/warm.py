"""An analysis that takes over from the one before it all that an edit has left valid."""

from collections.abc import Collection
from functools import cached_property

from uwo.spec.analysis import Analysis
from uwo.spec.lsp.warm_steps import WarmLookup
from uwo.spec.lsp.warm_suite import WarmSuite
from uwo.spec.model import FeatureFile
from uwo.spec.project import Project
from uwo.spec.steps.lookup import StepLookup


class WarmAnalysis(Analysis):
    def __init__(
        self, project: Project, before: "WarmAnalysis | None" = None, edited: Collection[str] = ()
    ) -> None:
        suite = before._warm_suite if before else WarmSuite(project) if project.config.wrappers else None
        self._warm_suite: WarmSuite | None = suite
        self._lookup: WarmLookup | None = before._lookup if before else None
        for path in edited:
            seen = _bindable(project.feature(path)) if before and path in before.verdict.features else None
            project.reread(path)
            if suite and (path.endswith(".py") or (seen and seen != _bindable(project.feature(path)))):
                suite.forget(path)
        if suite:
            suite.set_apart(project.buffers, before.verdict if before else None)
        super().__init__(project, suite=suite)

    @cached_property
    def steps(self) -> StepLookup | None:
        if not (whole := super().steps):
            return None
        self._lookup = WarmLookup(whole, self.project.buffers, self._lookup)
        return self._lookup


def _bindable(feature: FeatureFile) -> object:
    """All that a test module can learn of a feature file."""
    return feature.title, [each.name for each in feature.scenarios], not feature.fault, not feature.refusal
