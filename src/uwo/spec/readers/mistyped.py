"""Finds the scenarios and steps that Gherkin takes for description, because a keyword is mistyped."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from uwo.spec.model import Fault
from uwo.spec.readers import gherkin_tokens as gherkin

_OPENERS = ("Given", "When", "Then")
# Each is one slip away from a step keyword, and may well start a sentence.
_WORDS = frozenset(
    "the they them than thin thee ten teen hen give gives giver liven riven whet whey wren".split()
)
_SENTENCE_ENDS = tuple(".:!?。")


class _Line(NamedTuple):
    number: int
    text: str


def find_mistyped(source: str, tokens: list[gherkin.Token], keywords: gherkin.Keywords) -> list[Fault]:
    lines = source.split("\n")
    descriptions: list[tuple[int, list[_Line]]] = [(gherkin.FEATURE, [])]
    for token in tokens:
        if token.matched & gherkin.TITLE:
            descriptions.append((token.matched, []))
        elif token.matched == gherkin.TEXT:
            numbers = [step[0] for step in token.steps] if token.kinds & gherkin.STEPS else [token.number]
            descriptions[-1][1].extend(_Line(number, lines[number - 1].strip()) for number in numbers)
    faults: list[Fault] = []
    for kind, description in descriptions:
        if kind in (gherkin.SCENARIO, gherkin.BACKGROUND):
            faults += _lost_steps(description, keywords)
        else:
            faults += _lost_scenarios(description, keywords)
    return faults


def _lost_steps(description: list[_Line], keywords: gherkin.Keywords) -> Iterator[Fault]:
    previous, was_step = None, False
    for line in description:
        # Prose that wraps may start a line with "when".
        starts_afresh = (
            not previous or line.number > previous.number + 1 or previous.text.endswith(_SENTENCE_ENDS)
        )
        meant = _step_keyword(line.text, keywords) if starts_afresh or was_step else None
        if meant and (was_step or not previous or keywords.step_types.get(f"{meant} ") != ""):
            help = f"start it with `{meant} `, in just that spelling"
            if not keywords.step.match(f"{meant} "):
                help = f"use the keywords of the file's language, such as `{keywords.openers[0]}`"
            yield Fault(line.number, "Gherkin takes this step for description, so it never runs", help)
        elif ":" in line.text and (title := _title_keyword(line.text, keywords, is_near_enough=False)):
            yield _lost_scenario(line, title)
        previous, was_step = line, bool(meant) or (was_step and line.text.startswith("|"))


def _lost_scenarios(description: list[_Line], keywords: gherkin.Keywords) -> Iterator[Fault]:
    """Only steps under it tell a mistyped title from prose."""
    title: tuple[_Line, str] | None = None
    given: _Line | None = None
    is_reported = False
    for line in description:
        step = keywords.step.match(line.text)
        step_type = keywords.step_types[step[0]] if step else ""
        if meant := _title_keyword(line.text, keywords, is_near_enough=True):
            title, is_reported = (line, meant), False
        elif title and (step_type or (":" in title[0].text and _is_opener(line, keywords))):
            yield _lost_scenario(*title)
            title, is_reported = None, True
        elif step_type == "given":
            given = line
        elif step_type == "then" and given and not is_reported:
            message = "Gherkin takes these steps for description, so they never run"
            yield Fault(
                given.number, message, f"put `{keywords.scenario}: …` above them, or make them a comment"
            )
            given, is_reported = None, True
        elif not step and not line.text.startswith("|"):
            given, title = None, title if title and ":" in title[0].text else None


def _lost_scenario(line: _Line, meant: str) -> Fault:
    message = "Gherkin takes this line for description, so what it heads never runs as written"
    return Fault(line.number, message, f"start it with `{meant}:`, in just that spelling")


def _is_opener(line: _Line, keywords: gherkin.Keywords) -> bool:
    return (meant := _step_keyword(line.text, keywords)) in _OPENERS or f"{meant} " in keywords.openers


def _step_keyword(text: str, keywords: gherkin.Keywords) -> str | None:
    """In another letter case, with a colon, with a slip of the hand, or in English."""
    for keyword in (*keywords.step_types, *_OPENERS, "And", "But"):
        word = keyword.strip()
        if word != "*" and text[: len(word)].casefold() == word.casefold():
            if re.match(r"[\s:]+\S", text[len(word) :]) and (len(word) > 2 or text[0].isupper()):
                return word
    first = text.split()[0].rstrip(":")
    if first.istitle() and first.isalpha() and first.lower() not in _WORDS:
        return next((word for word in _OPENERS if _is_one_slip(first, word)), None)
    return None


def _title_keyword(text: str, keywords: gherkin.Keywords, is_near_enough: bool) -> str | None:
    head = " ".join(re.split("[:：]", text[:80])[0].split()).casefold()
    for keyword in keywords.step_holders:
        wanted = keyword.casefold()
        start = " ".join(head.split()[: wanted.count(" ") + 1])
        if head == wanted and keyword != "Example":
            return keyword
        if is_near_enough and (start == wanted or (len(wanted) > 7 and _is_one_slip(start, wanted))):
            return keyword
    if is_near_enough and head.startswith(("scenario", "background")):  # English, in another language's file
        return keywords.scenario
    return None


def _is_one_slip(typed: str, word: str) -> bool:
    """A letter too many, missed or wrong, or two swapped."""
    same = next((n for n, pair in enumerate(zip(typed, word, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(typed) - len(word)) == 1
    left, right = typed[same:], word[same:]
    return right in (left[1:], left[1::-1] + left[2:]) or right[1:] in (left, left[1:])
