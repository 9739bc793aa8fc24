"""Which definitions a scenario sees, and which of them each of its steps runs."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from uwo.spec.model import Scenario
from uwo.spec.outlines import render, rows_of, steps_of
from uwo.spec.steps.matching import Matches
from uwo.spec.suite.collection import Collection
from uwo.spec.suite.definitions import ANY_HOLDER, ANY_TYPE, UNKNOWABLE, StepDefinition
from uwo.spec.suite.plugins import PLUGINS, Plugins
from uwo.spec.suite.values import Binding

_BUILT_IN = "trace"
_USE = itemgetter(1, 2)

Use = tuple[str, str]  # a step's type, and its text with an example row filled in
# The holders that a test module sees. Each has its nearness, and the lines of the imports that bring it.
View = dict[str, tuple[int, tuple[int, ...]]]
_EVERYTHING: View = {ANY_HOLDER: (0, ())}


class UndefinedStep(NamedTuple):
    scenario: Scenario
    line: int
    type: str
    text: str  # with an example row filled in
    template: str  # as written
    module: str | None  # the test module that runs the scenario; None if none does


class _Usage(NamedTuple):
    used: set[int]  # the identities of the definitions that some step may run
    undefined: dict[str | None, set[Use]]  # by test module
    unchecked: dict[Use, StepDefinition]  # the steps that only this unknown pattern may match


class StepLookup:
    """A scenario that no wrapper runs is taken to see every definition."""

    def __init__(
        self, plugins: Plugins, collection: Collection, scenarios: Sequence[Scenario], runs: list[Binding]
    ) -> None:
        self.plugins = plugins
        self._namespaces = plugins.namespaces
        self._collection = collection
        self._scenarios = scenarios
        self._modules = {(feature, name): site[0] for feature, name, site in runs}
        # A module that two processes replayed gives each of its definitions twice.
        found = {each: None for held in self._namespaces.values() for each in held.definitions}
        self.definitions = sorted((each for each in found if each.pattern.kind != UNKNOWABLE), key=_place)
        self.unknowable = sorted((each for each in found if each.pattern.kind == UNKNOWABLE), key=_place)
        self.view_of = cache(self._view_of)

    @cached_property
    def matches(self) -> Matches:
        return Matches(self.definitions)

    def module_of(self, scenario: Scenario) -> str | None:
        return self._modules.get((scenario.path, scenario.name))

    def visible_to(self, scenario: Scenario) -> list[StepDefinition]:
        view = self.view_of(self.module_of(scenario))
        return [definition for definition in self.definitions if is_visible(definition, view)]

    def resolve(self, scenario: Scenario, step_type: str, text: str) -> StepDefinition | None:
        """The definition that pytest-bdd would run for a text, which has its example row filled in."""
        view = self.view_of(self.module_of(scenario))

        def precedence(definition: StepDefinition) -> tuple[object, ...]:
            nearness, imports = view.get(definition.holder, (0, ()))
            return nearness, f"{definition.type}_{definition.pattern.text}", (*imports, definition.line)

        fitting = [each for each in self.matching(text) if fits(each, step_type) and is_visible(each, view)]
        return max(fitting, key=precedence, default=None)

    def matching(self, text: str) -> list[StepDefinition]:
        """Of any type, and wherever they stand."""
        known = self._matched if text in self._texts else self.matches.of([text])
        return known.get(text, [])

    def undefined(self) -> Iterator[UndefinedStep]:
        undefined = self._usage.undefined
        for scenario in self._scenarios if undefined else ():
            if uses := undefined.get(module := self.module_of(scenario)):
                rows = rows_of(scenario)
                for line, step_type, template in steps_of(scenario):
                    for text in dict.fromkeys(render(template, row) for row in rows):
                        if (step_type, text) in uses:
                            yield UndefinedStep(scenario, line, step_type, text, template, module)

    def is_used(self, definition: StepDefinition) -> bool:
        return id(definition) in self._usage.used

    @property
    def unchecked(self) -> dict[Use, StepDefinition]:
        return self._usage.unchecked

    def _view_of(self, module: str | None) -> View:
        if module is None:
            return _EVERYTHING
        view: View = {}
        for distance, start in enumerate([module, *self._collection.conftests(module), PLUGINS]):
            pending: list[tuple[str, tuple[int, ...]]] = [(start, ())]
            while pending:
                holder, imports = pending.pop()
                if holder not in view:
                    view[holder] = (-distance, imports)
                    if held := self._namespaces.get(holder):
                        pending += [(other, (*imports, line)) for other, line in held.stars.items()]
        return view

    @cached_property
    def _uses(self) -> dict[str | None, set[Use]]:
        by_module: dict[str | None, list[Scenario]] = {}
        for scenario in self._scenarios:
            by_module.setdefault(self._modules.get((scenario.path, scenario.name)), []).append(scenario)
        return {module: uses_in(scenarios) for module, scenarios in by_module.items()}

    @cached_property
    def _texts(self) -> set[str]:
        return {text for uses in self._uses.values() for _, text in uses}

    @cached_property
    def _matched(self) -> dict[str, list[StepDefinition]]:
        return self.matches.of(self._texts)

    @cached_property
    def _usage(self) -> _Usage:
        matched, undecided = self._matched, self.matches.undecided
        used, unchecked = set[int](), dict[Use, StepDefinition]()
        undefined: dict[str | None, set[Use]] = {}
        for module, uses in self._uses.items():
            view = self.view_of(module)
            sees_all = ANY_HOLDER in view
            unknown = {each.type: each for each in self.unknowable if is_visible(each, view)}
            for use in uses:
                step_type, text = use
                is_defined, doubt = False, None
                for definition in matched.get(text, ()):
                    if definition.type in (step_type, ANY_TYPE) and (sees_all or definition.holder in view):
                        used.add(id(definition))
                        if undecided and definition.pattern in undecided:
                            doubt = definition
                        else:
                            is_defined = True
                if is_defined or text == _BUILT_IN:
                    continue
                # One that is out of sight, or of another type, is the fault behind this step.
                used.update(map(id, matched.get(text, ())))
                if not (doubt := doubt or unknown.get(step_type) or unknown.get(ANY_TYPE)):
                    undefined.setdefault(module, set()).add(use)
                elif module:
                    unchecked[use] = doubt
        return _Usage(used, undefined, unchecked)


def fits(definition: StepDefinition, step_type: str) -> bool:
    return definition.type in (step_type, ANY_TYPE)


def is_visible(definition: StepDefinition, view: View) -> bool:
    return definition.holder in view or ANY_HOLDER in view


def _place(definition: StepDefinition) -> tuple[str, int]:
    return definition.path, definition.line


def uses_in(scenarios: list[Scenario]) -> set[Use]:
    plain = [scenario for scenario in scenarios if not scenario.examples]
    uses = set(map(_USE, chain.from_iterable([scenario.steps for scenario in plain])))
    backgrounds = {id(steps): steps for scenario in plain for steps in scenario.backgrounds}
    uses.update(map(_USE, chain.from_iterable(backgrounds.values())))
    for scenario in scenarios if len(plain) < len(scenarios) else ():
        if scenario.examples:
            rows = rows_of(scenario)
            for _, step_type, text in steps_of(scenario):
                uses.update((step_type, render(text, row)) for row in (rows if "<" in text else rows[:1]))
    return uses
