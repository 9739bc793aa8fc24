"""The steps that may follow a keyword: those that are defined, and those that are only written so far."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.editing.layout import ModuleNames
from uwo.spec.lsp.cursor import Cursor
from uwo.spec.outlines import steps_of
from uwo.spec.readers import gherkin_tokens as gherkin
from uwo.spec.steps.lookup import fits, is_visible
from uwo.spec.suite.definitions import EXACT, PARSE, REGEX, StepDefinition

_PARSE_FIELD = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::[^{}]*)?\}")
_REGEX_PART = re.compile(
    r"\((?:\?P<(\w+)>)?(?:\\.|[^()\\]|\([^()]*\))*\)[?*+]?|\\(\W)|([^\\\[\](){}*+?|])|(.)"
)


class Offer(NamedTuple):
    label: str  # also the text that is put in
    kind: str
    detail: str = ""
    snippet: str = ""  # the text with a tab stop for each argument


def step_offers(cursor: Cursor, module: str | None) -> tuple[int, Iterator[Offer]]:
    before = cursor.text[: cursor.column]
    keywords = gherkin.parse("\n".join(cursor.lines[: cursor.line]))[0]
    if not (keyword := keywords.step.match(before, len(before) - len(before.lstrip()))):
        return len(before), iter(())
    above = (keywords.step.match(line.lstrip()) for line in reversed(cursor.lines[: cursor.line]))
    step_type = next(filter(None, (keywords.step_types[match[0]] for match in above if match)), "given")
    words = before[keyword.end() :].casefold().split()
    offers = _offers(cursor, module or _future_module(cursor), step_type)
    return keyword.end(), (each for each in offers if all(word in each.label.casefold() for word in words))


def _future_module(cursor: Cursor) -> str | None:
    """The one that `scaffold` would make, which won't see the steps of other test modules."""
    bound = ((feature, site[0]) for feature, _, site in cursor.analysis.verdict.runs)
    with suppress(UwoError):
        return ModuleNames(cursor.analysis.project, bound).new_module(
            cursor.path, cursor.analysis.project.collection.test_files
        )
    return None


def _offers(cursor: Cursor, module: str | None, step_type: str) -> Iterator[Offer]:
    steps, seen = cursor.analysis.steps, set()
    for definition in steps.definitions if steps else ():
        if steps and fits(definition, step_type) and is_visible(definition, steps.view_of(module)):
            if (offer := _offer(definition)) and offer.label not in seen:
                seen.add(offer.label)
                yield offer
    # A spec is written before its code, and with another runner there is no code to read.
    for scenario in cursor.scenarios if steps else cursor.graph.scenarios:
        for line, its_type, text in steps_of(scenario):
            if its_type == step_type and text not in seen and (scenario.path, line) != cursor.place:
                seen.add(text)
                yield Offer(text, "step", f"as at {scenario.path}:{line}")


def _offer(definition: StepDefinition) -> Offer | None:
    kind, text, *_ = definition.pattern
    parts = (
        {EXACT: _exact_parts, PARSE: _parse_parts, REGEX: _regex_parts}[kind](text)
        if kind in (EXACT, PARSE, REGEX)
        else []
    )
    if not parts:
        return None
    stops = count(1)
    label = "".join(f"{{{part}}}" if is_field else part for part, is_field in parts)
    snippet = "".join(
        f"${{{next(stops)}:{_escaped(part)}}}" if is_field else _escaped(part) for part, is_field in parts
    )
    return Offer(label, "step", f"{definition.path}:{definition.line}", snippet if next(stops) > 1 else "")


def _escaped(text: str) -> str:
    return re.sub(r"[\\$}]", r"\\\g<0>", text)


def _exact_parts(text: str) -> list[tuple[str, bool]]:
    return [(text, False)]


def _parse_parts(text: str) -> list[tuple[str, bool]]:
    parts, done = [], 0
    for match in _PARSE_FIELD.finditer(text):
        field = (match[0][0], False) if match[1] is None else (match[1] or "value", True)
        parts += [(text[done : match.start()], False), field]
        done = match.end()
    return [*parts, (text[done:], False)]


def _regex_parts(text: str) -> list[tuple[str, bool]]:
    """None for an expression that is more than words and groups."""
    parts = []
    for match in _REGEX_PART.finditer(re.sub(r"^(?:\(\?[a-z]+\))?\^?|\$$", "", text)):
        name, escaped, plain, other = match.groups()
        if other is not None:
            return []
        if escaped or plain:
            parts.append((escaped or plain, False))
        elif not match[0].endswith(("?", "*")):  # an optional group is left out
            parts.append((name or "value", True))
    return parts
