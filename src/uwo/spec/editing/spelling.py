"""Finds an id in a text, however it is typed."""

import re
from collections.abc import Iterator
from string import digits
from typing import NamedTuple

from uwo.spec.editing.edits import Span
from uwo.spec.ids import expand_range, plain_hyphens

_BEFORE = r"(?<![^\W_])(?<![^\W_][-_])"
_AFTER = r"(?![-._]?[^\W_])"
WORD = re.compile(r"[^\W_]++(?:[-._][^\W_]++)*+")


class Spelling(NamedTuple):
    span: Span
    members: list[str]  # the ids of a range that holds the one looked for; none if that stands alone


def spellings(path: str, text: str, name: str) -> Iterator[Spelling]:
    """`name` is in upper case, and the text has plain line breaks and no BOM."""
    stem = name.rstrip(digits)
    text = plain_hyphens(text)
    folded = text.upper()
    has_range = stem != name and (".." in text or "…" in text)
    if name not in folded and not (has_range and stem in folded):
        return
    start = re.escape(stem)
    ranges = rf"(?P<first>{start}[0-9]+)[ \t]*(?:\.\.\.?|…)[ \t]*(?:{start})?(?P<last>[0-9]+)|" * has_range
    line, counted = 1, 0
    for match in re.finditer(rf"{_BEFORE}(?:{ranges}{re.escape(name)}){_AFTER}", text, re.I):
        is_range = has_range and match["first"]
        members = expand_range(match["first"].upper(), stem + match["last"]) if is_range else []
        if name in members or not is_range:
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            column = counted - text.rfind("\n", 0, counted) - 1
            yield Spelling(Span(path, line, column, column + len(match[0])), members)


def word_at(path: str, line: int, text: str, column: int) -> tuple[str, Span] | None:
    """The id-like word that a cursor touches."""
    for match in WORD.finditer(plain_hyphens(text)):
        if match.start() <= column <= match.end():
            return match[0], Span(path, line, *match.span())
    return None
