"""Why a step has no definition: one is out of sight, is of another type, or is spelt differently."""

import re
from collections import Counter
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from uwo.spec.steps.lookup import StepLookup, UndefinedStep, fits, is_visible
from uwo.spec.steps.matching import words_of
from uwo.spec.steps.patterns import fold
from uwo.spec.suite.definitions import COMPILED, EXACT, StepDefinition

_MOST_SEARCHES = 300  # a suite with more undefined steps is unwritten, not mistyped
_MOST_CANDIDATES = 200
_MOST_COMPARED = 4
_LONGEST_COMPARED = 300
_NEAR = 0.75


class Advice(NamedTuple):
    help: str
    meant: StepDefinition | None = None


class Adviser:
    def __init__(self, lookup: StepLookup) -> None:
        self._lookup = lookup
        self._near: dict[tuple[str, str], list[StepDefinition]] = {}

    def on(self, step: UndefinedStep) -> Advice:
        view, matching = self._lookup.view_of(step.module), self._lookup.matching(step.text)
        if other := next((each for each in matching if fits(each, step.type)), None):
            return Advice(_out_of_sight(other, step.module))
        if other := next((each for each in matching if is_visible(each, view)), None):
            return Advice(
                f"{other.path}:{other.line} defines it with {other.decorator}, and this is a "
                f"{step.type.title()} step; And and But take the type of the step before"
            )
        near = self._near_to(step)
        if not (meant := next((each for each in near if is_visible(each, view)), near[0] if near else None)):
            return Advice(f"define it with @{step.type} in {step.module} or a conftest.py above it")
        place, pattern = f"{meant.path}:{meant.line}", meant.pattern
        if pattern.kind == COMPILED:
            return Advice(f"a bare re.compile never matches; use parsers.re at {place}", meant)
        if pattern.kind == EXACT and ("{" in pattern.text or "<" in pattern.text):
            return Advice(
                f"{pattern.text!r} at {place} is a plain string; use parsers.parse with {{…}}", meant
            )
        return Advice(f"did you mean {meant.decorator} {pattern.text!r} ({place})?", meant)

    def _near_to(self, step: UndefinedStep) -> list[StepDefinition]:
        key = (step.type, step.text)
        if key not in self._near and len(self._near) < _MOST_SEARCHES:
            text = fold(step.text[:_LONGEST_COMPARED])
            shared = Counter[int]()
            for holders in sorted(
                (self._by_word.get(word, []) for word in sorted(set(words_of(text)))), key=len
            ):
                if len(shared) < _MOST_CANDIDATES:
                    shared.update(holders[:_MOST_CANDIDATES])
            definitions = self._lookup.definitions
            ranked = sorted(shared, key=lambda n: (-shared[n], len(definitions[n].pattern.text), n))
            scored = [
                (self._likeness(text, each) + 0.05 * fits(each, step.type), each)
                for each in map(definitions.__getitem__, ranked[:_MOST_COMPARED])
            ]
            scored.sort(key=lambda pair: -pair[0])
            self._near[key] = [each for score, each in scored if score >= _NEAR]
        return self._near.get(key, [])

    def _likeness(self, text: str, definition: StepDefinition) -> float:
        """How much of the pattern's own text the step holds; the rest of the step may be arguments."""
        literal = self._literal(definition)[:_LONGEST_COMPARED]
        common = sum(
            block.size for block in SequenceMatcher(None, text, literal, False).get_matching_blocks()
        )
        slack = 0.25 if "\0" in literal else 1
        return 2 * common / (len(literal.replace("\0", "")) + common + slack * (len(text) - common) or 1)

    def _literal(self, definition: StepDefinition) -> str:
        pattern = definition.pattern
        if matcher := self._lookup.matches.matchers.get(pattern):
            return "\0".join(matcher.literals)
        return fold(re.sub(r"{[^{}]*}|<[^<>]*>|\([^()]*\)", "\0", pattern.text))

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        index: dict[str, list[int]] = {}
        for number, definition in enumerate(self._lookup.definitions):
            for word in set(words_of(self._literal(definition))):
                index.setdefault(word, []).append(number)
        return index


def _out_of_sight(definition: StepDefinition, module: str | None) -> str:
    place = f"it is defined at {definition.path}:{definition.line}"
    if "::" in definition.holder:
        return f"{place}, but inside a class or function; define it at the top of a module"
    if definition.holder.rpartition("/")[2] == "conftest.py":
        return f"{place}, but that conftest.py does not apply to {module}; move it to one that does"
    return (
        f"{place}, but {module} does not see that module; "
        "name it in pytest_plugins, or import * from it (with no __all__)"
    )
