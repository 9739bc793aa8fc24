"""The patterns for new step definitions. Each takes the steps that it is made for, and no other."""

import keyword
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from uwo.spec.editing.layout import slug, unused
from uwo.spec.steps.lookup import UndefinedStep
from uwo.spec.steps.matching import Matches
from uwo.spec.suite.definitions import EXACT, PARSE, REGEX, Pattern, StepDefinition

_ARGUMENT = re.compile(
    r'<(?P<column>[^<>]{1,200})>|"(?P<text>[^"<]*)"|(?<![\w.,-])(?P<number>\d+)(?![\w-]|[.,]\d)'
)
_RESERVED = {"datatable", "docstring", "request", *keyword.kwlist}


class Skeleton(NamedTuple):
    type: str
    pattern: Pattern
    parameters: list[str]
    steps: list[UndefinedStep]


class _Shape(NamedTuple):
    """A step with its arguments cut out. There is one more literal than there are fields."""

    type: str
    literals: tuple[str, ...]
    fields: tuple[tuple[str, str], ...]  # each one's name, and its group in _ARGUMENT


def skeletons(undefined: Iterable[UndefinedStep], uses: Collection[tuple[str, str]]) -> list[Skeleton]:
    """`uses` has the type and text of every step in the project.

    pytest-bdd lets a nearer definition win in silence, so a pattern that would take over another
    step gives way to a narrower one, and at last to plain strings.
    """
    groups: dict[_Shape, list[UndefinedStep]] = {}
    for step in undefined:
        groups.setdefault(_shape_of(step), []).append(step)
    # Two templates can give one text, which only a plain string serves without a tie.
    owners = Counter(use for steps in groups.values() for use in {(step.type, step.text) for step in steps})
    made: list[Skeleton] = []
    forms: list[Callable[[_Shape], Pattern]] = [_as_parse, _as_regex]
    for form in forms:
        drafts = {
            StepDefinition(each.type, form(each), "", n, ""): each
            for n, each in enumerate(groups)
            if each.fields
        }
        taken: dict[StepDefinition, set[str]] = {draft: set() for draft in drafts}
        for text, matching in Matches(drafts).of({text for _, text in uses}).items():
            for draft in matching:
                if (draft.type, text) in uses:
                    taken[draft].add(text)
        for draft, shape in drafts.items():
            texts = {step.text for step in groups[shape]}
            if taken[draft] == texts and all(owners[shape.type, text] == 1 for text in texts):
                made.append(
                    Skeleton(shape.type, draft.pattern, [name for name, _ in shape.fields], groups.pop(shape))
                )
    made += _plain(step for steps in groups.values() for step in steps)
    return sorted(made, key=lambda each: (each.steps[0].scenario.path, each.steps[0].line))


def _shape_of(step: UndefinedStep) -> _Shape:
    columns = {name for examples in step.scenario.examples for row in examples.table[:1] for name in row}
    literals, done, fields = [], 0, dict[str, str]()
    for match in _ARGUMENT.finditer(step.template):
        kind = match.lastgroup or ""
        if kind == "column" and match[kind] not in columns:
            continue
        start, end = match.span(0 if kind == "column" else kind)
        name = slug(match[kind]) if kind == "column" else kind
        name = name if name.isascii() and name[:1].isalpha() else "value"
        fields[unused(name, {*fields, *_RESERVED})] = kind
        literals.append(step.template[done:start])
        done = end
    return _Shape(step.type, (*literals, step.template[done:]), tuple(fields.items()))


def _as_parse(shape: _Shape) -> Pattern:
    fields = [f"{{{name}{':d' * (kind == 'number')}}}" for name, kind in shape.fields]
    literals = [text.replace("{", "{{").replace("}", "}}") for text in shape.literals]
    return Pattern(PARSE, _woven(literals, fields), re.IGNORECASE)


def _as_regex(shape: _Shape) -> Pattern:
    """Unlike `parse`, it takes an empty value, and stays inside quotation marks."""
    bodies = {"number": r"\d+", "text": '[^"]*', "column": '[^"]*'}
    fields = [f"(?P<{name}>{bodies[kind]})" for name, kind in shape.fields]
    return Pattern(REGEX, _woven([re.escape(text).replace("\\ ", " ") for text in shape.literals], fields))


def _woven(literals: list[str], fields: list[str]) -> str:
    return "".join(text + field for text, field in zip(literals, [*fields, ""], strict=True))


def _plain(steps: Iterable[UndefinedStep]) -> Iterator[Skeleton]:
    by_use: dict[tuple[str, str], list[UndefinedStep]] = {}
    for step in steps:
        by_use.setdefault((step.type, step.text), []).append(step)
    for (step_type, text), its_steps in by_use.items():
        yield Skeleton(step_type, Pattern(EXACT, text), [], its_steps)
