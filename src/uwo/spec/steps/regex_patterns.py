"""Patterns of `parsers.re`."""

import re
import warnings
from collections.abc import Callable
from functools import lru_cache

from uwo.spec.steps.patience import Patience, Undecided
from uwo.spec.steps.patterns import Matcher, fold
from uwo.spec.suite.definitions import Pattern

_PART = re.compile(r"[^\\\[(){}.*+?|^$]+|\\.|\[\^?.(?:\\.|[^\]\\])*\]|\{\d*,?\d*\}|.", re.DOTALL)
_BEYOND_SCANNING = re.compile(r"\\[0-9xuUN]|\(\?#|\(\?[a-zA-Z]*x|\[\^?\\[\]\\]")
# A gap with one of these may match alone and yet not in its place.
_NEEDS_CONTEXT = re.compile(r"[*+?}]\+|\(\?(?!:|P<)|\\[bBAZz]|(?<!\[)\^|\\\[\^|\$")
_REPEATED_GROUP = re.compile(r"\)[*+{]")


class RegexMatcher(Matcher):
    def __init__(self, pattern: Pattern, patience: Patience) -> None:
        super().__init__(pattern, patience)
        source = pattern.text
        is_scannable = not (pattern.flags & re.VERBOSE or _BEYOND_SCANNING.search(source))
        self._parts, self._gaps = _split(source) if is_scannable else (["", ""], [source])
        self.literals = [fold(part) for part in self._parts]
        self._is_separable = is_scannable and not any(map(_NEEDS_CONTEXT.search, self._gaps))
        # A group that repeats can backtrack without bound; each other choice is one more degree.
        choices = sum(map(source.count, "*+?{|")) - source.count("(?")
        self._degree = choices + 1 if is_scannable and not _REPEATED_GROUP.search(source) else None

    def matches(self, text: str, folded: str) -> bool:
        if not all(literal in folded for literal in self.literals):
            return False
        return bool(self._patience.run(self._match, text, self._degree))

    def _match(self, text: str) -> object:
        return (self._is_separable and self._fits_gap_by_gap(text)) or self._fits_whole(text)

    def _fits_whole(self, text: str) -> object:
        return _compiled(self._pattern.text, self._pattern.flags)(text)

    def _fits_gap_by_gap(self, text: str) -> bool:
        start = len(self._parts[0])
        for number, gap in enumerate(self._gaps, 1):
            part = self._parts[number]
            end = text.rfind(part, start) if number == len(self._gaps) else text.find(part, start)
            if end < 0 or not _compiled(gap, self._pattern.flags)(text[start:end]):
                return False
            start = end + len(part)
        return start == len(text) and text.startswith(self._parts[0])


@lru_cache(maxsize=4096)
def _compiled(source: str, flags: int) -> Callable[[str], object]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return re.compile(source, flags).fullmatch
    except (re.error, ValueError, OverflowError, RecursionError):
        raise Undecided from None


def _split(source: str) -> tuple[list[str], list[str]]:
    """The literal runs outside all groups, and the source of each gap between two of them."""
    parts = _PART.findall(source)
    parts = parts[parts[:1] == ["^"] : len(parts) - (parts[-1:] == ["$"])]
    literals, gaps, depth = [""], list[list[str]](), 0
    for part in parts:
        head = part[0]
        if head == "|" and not depth:
            return ["", ""], [source]
        is_escape = head == "\\"
        if not (depth or head in "()[{}.*+?^$" or (is_escape and part[1:].isalnum())):
            literals[-1] += part[1:] if is_escape else part
            continue
        depth += (head == "(") - (head == ")")
        if head in "*+?{" and literals[-1]:  # the letter that it repeats belongs to the gap
            literals[-1], part = literals[-1][:-1], re.escape(literals[-1][-1]) + part
        if literals[-1] or not gaps:
            literals.append("")
            gaps.append([])
        gaps[-1].append(part)
    return literals, ["".join(gap) for gap in gaps]
