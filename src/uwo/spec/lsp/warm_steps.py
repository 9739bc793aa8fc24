"""The step lookup, kept for the feature files that are not open."""

import operator
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy

from uwo.spec.model import Scenario
from uwo.spec.steps.lookup import StepLookup, UndefinedStep, Use
from uwo.spec.steps.matching import Matches, StepTexts
from uwo.spec.steps.patterns import Matcher
from uwo.spec.suite.definitions import Pattern, StepDefinition


def _are_same(these: Sequence[object], those: Sequence[object]) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


class WarmLookup(StepLookup):
    """Answers from two lookups: one of the open files, made anew, and one of the rest."""

    def __init__(self, whole: StepLookup, opened: Collection[str], last: "WarmLookup | None") -> None:
        """`whole` has not been asked anything yet."""
        vars(self).update(vars(whole))
        far = [each for each in whole._scenarios if each.path not in opened]
        stars = {holder: dict(held.stars) for holder, held in whole._namespaces.items()}
        self._premises: object = whole.definitions, whole.unknowable, stars, list(map(whole.module_of, far))
        if last and self._premises == last._premises and _are_same(far, last._far._scenarios):
            self._far: StepLookup = last._far
            # A definition is known by its identity.
            self.definitions, self.matches = last.definitions, last.matches
        else:
            self.matches = matches = _WarmMatches(whole.definitions, last.matches if last else None)
            self._far = self._part(whole, far)
            matches.learn(self._far._texts)
        self._parts = self._far, self._part(whole, [each for each in whole._scenarios if each.path in opened])

    def matching(self, text: str) -> list[StepDefinition]:
        return self._parts[text not in self._far._texts].matching(text)

    def undefined(self) -> Iterator[UndefinedStep]:
        steps = [step for part in self._parts for step in part.undefined()]
        return iter(sorted(steps, key=lambda step: step.scenario.path))

    def is_used(self, definition: StepDefinition) -> bool:
        return any(part.is_used(definition) for part in self._parts)

    @property
    def unchecked(self) -> dict[Use, StepDefinition]:
        return self._far.unchecked | self._parts[1].unchecked

    def _part(self, whole: StepLookup, scenarios: list[Scenario]) -> StepLookup:
        part = copy(whole)
        part._scenarios, part.definitions, part.matches = scenarios, self.definitions, self.matches
        return part


class _WarmMatches(Matches):
    """After an edit to Python, only the patterns that are new are tried on all texts."""

    def __init__(self, definitions: Iterable[StepDefinition], last: Matches | None) -> None:
        super().__init__(definitions)
        self._texts: Collection[str] = ()
        self._found: dict[Pattern, list[str]] = {}
        if isinstance(last, _WarmMatches):
            self._texts = last._texts
            self._found = {
                pattern: found for pattern, found in last._found.items() if pattern in self.matchers
            }
            self.undecided = last.undecided & self.matchers.keys()
        self._is_learnt = False

    def learn(self, texts: Collection[str]) -> None:
        self._found = self._found if texts == self._texts else {}
        self._texts = texts

    def of(self, texts: Collection[str]) -> dict[str, list[StepDefinition]]:
        self._is_learnt = texts is self._texts
        return super().of(texts)

    def _matching(self, pattern: Pattern, matcher: Matcher, index: StepTexts) -> list[str]:
        if not self._is_learnt:
            return super()._matching(pattern, matcher, index)
        if pattern not in self._found:
            self._found[pattern] = super()._matching(pattern, matcher, index)
        return self._found[pattern]
