"""The group `steps`: each step of a scenario that is run has code behind it, and that code runs."""

from collections.abc import Iterable, Iterator

from uwo.spec.analysis import Analysis
from uwo.spec.findings import WHOLE_LINE, Finding
from uwo.spec.model import Scenario
from uwo.spec.rules.trace import scenario_finding
from uwo.spec.steps.lookup import StepLookup, UndefinedStep
from uwo.spec.suite.definitions import StepDefinition


def check_steps(analysis: Analysis, lookup: StepLookup) -> Iterator[Finding]:
    check = _Steps(analysis, lookup)
    yield from check.undefined()
    yield from check.definitions()
    yield from check.skipped()


def unchecked_steps(lookup: StepLookup) -> list[str]:
    """A note for the summary, so that one unknown pattern does not switch the rule off in silence."""
    if not lookup.unchecked:
        return []
    path, line = min((definition.path, definition.line) for definition in lookup.unchecked.values())
    return [f"steps that only a run can match: {len(lookup.unchecked):,} (see {path}:{line})"]


class _Steps:
    def __init__(self, analysis: Analysis, lookup: StepLookup) -> None:
        self._analysis = analysis
        self._plugins = lookup.plugins
        self._lookup = lookup
        self._mistyped: dict[StepDefinition, Finding] = {}

    def undefined(self) -> Iterator[Finding]:
        """One finding for a line, however many scenarios or example rows run it."""
        by_line: dict[tuple[str, int], list[UndefinedStep]] = {}
        for step in self._lookup.undefined():
            if step.module:
                by_line.setdefault((step.scenario.path, step.line), []).append(step)
        if not by_line:
            return
        from uwo.spec.steps.advice import Adviser

        adviser = Adviser(self._lookup)
        for (path, line), steps in by_line.items():
            first, others = steps[0], len({step.text for step in steps}) - 1
            help, meant = adviser.on(first)
            message = f"no definition matches {first.type.title()} {first.text!r}"
            message += f" and {others:,} more of its rows" * bool(others)
            finding = self._at(first.scenario, "undefined-step", help)._replace(line=line, message=message)
            if line < first.scenario.line:  # in a Background
                finding = finding._replace(subject=path)
            yield (finding := _of_scenarios(finding, (step.scenario for step in steps)))
            if meant:
                self._mistyped.setdefault(meant, finding)

    def definitions(self) -> Iterator[Finding]:
        analysis = self._analysis
        searched, loaded = analysis.project.collection.python_files, self._plugins.loaded
        # A step that was not read may use any definition.
        is_all_read = not any(feature.fault or feature.mistyped for feature in analysis.features)
        is_all_read = is_all_read and not (analysis.verdict.unresolved or analysis.verdict.faults)
        for definition in self._lookup.definitions:
            _, pattern, path, line, holder, is_async = definition
            if self._lookup.is_used(definition):
                if is_async and holder in loaded:
                    message = f"{pattern.text!r} is async, so it passes without running"
                    help = "pytest-bdd awaits no step; write a plain def that calls asyncio.run"
                    yield Finding("async-step", path, path, line, message, help, mark=WHOLE_LINE)
            elif is_all_read and (holder in loaded or path in searched):
                message, help = (
                    f"no scenario uses {definition.decorator} {pattern.text!r}",
                    "use it, or delete it",
                )
                cause = self._mistyped.get(definition)
                yield Finding("unused-step", path, path, line, message, help, cause, WHOLE_LINE)

    def skipped(self) -> Iterator[Finding]:
        marks, options = self._analysis.verdict.marks, self._analysis.project.collection.settings.options
        selection = options.get("-m", [""])[-1]
        suspects = [
            scenario
            for scenario in self._analysis.scenarios
            if selection or marks or scenario.labels or scenario.examples
            if self._lookup.module_of(scenario)
        ]
        if not suspects:
            return
        from uwo.spec.steps.skips import Skips

        skips = Skips(self._plugins, selection)
        for scenario in suspects:
            if skip := skips.of(scenario, marks.get((scenario.path, scenario.name), frozenset())):
                finding = self._at(scenario, "always-skipped", skip.reason)
                # Another -m on the command line still runs what addopts deselects.
                yield finding if skip.is_deselected else _of_scenarios(finding, [scenario])

    def _at(self, scenario: Scenario, rule: str, help: str) -> Finding:
        return scenario_finding(rule, scenario, self._analysis.project.syntax, "is always skipped", help)


def _of_scenarios(finding: Finding, scenarios: Iterable[Scenario]) -> Finding:
    return finding._replace(scenarios=tuple(dict.fromkeys((each.path, each.line) for each in scenarios)))
