"""One step pattern: the text that every match must hold, and the match itself.

Compiling thousands of patterns would take most of a run, so a `parse` pattern is matched by its
literal parts where that settles it. The real library decides the rest.
"""

import re
import warnings
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from uwo.spec.steps.patience import Patience, Undecided
from uwo.spec.suite.definitions import ANY_TYPE, PARSE, Pattern

_FIELD = re.compile(r"({{|}}|{[\w-]*(?:\.[\w-]+|\[[^]]+])*(?::[^}]+)?})")
# What is certain to fit each common type; other text may fit too.
_CERTAIN = {"d": "-?[0-9]{1,99}", "f": r"-?\d+\.\d+", "g": r"-?\d+(\.\d+)?", "w": r"\w+", "S": r"\S+"}
_REGEX_PART = r"[^\\\[(){}.*+?|^$]+|\\.|\[\^?.(?:\\.|[^\]\\])*\]|\{\d*,?\d*\}|."
_BEYOND_SCANNING = r"\\[0-9xuUN]|\(\?#|\(\?[a-zA-Z]*x|\[\^?\\[\]\\]"


def fold(text: str) -> str:
    """Texts that `re.IGNORECASE` takes for equal have the same fold."""
    return text.lower() if text.isascii() else text.casefold().replace("ı", "i").replace("\u0307", "")


class Matcher:
    literals: list[str]  # folded; anything may stand between two, but not before the first or after the last

    def __init__(self, pattern: Pattern, patience: Patience) -> None:
        self._pattern = pattern
        self._patience = patience

    def matches(self, text: str, folded: str) -> bool:
        """Raises `Undecided` if the pattern is broken, or takes too long."""
        raise NotImplementedError


def matcher_for(pattern: Pattern, patience: Patience) -> Matcher:
    return (_ParseMatcher if pattern.kind == PARSE else _RegexMatcher)(pattern, patience)


class _ParseMatcher(Matcher):
    def __init__(self, pattern: Pattern, patience: Patience) -> None:
        super().__init__(pattern, patience)
        literals, names, self._specs = [""], [], []
        for index, part in enumerate(_FIELD.split(pattern.text)):
            if part in ("{{", "}}"):
                literals[-1] += part[0]
            elif index % 2 or (part[:1] == "{" and part[-1] == "}"):
                name, _, spec = part[1:-1].partition(":")
                names += [name] * bool(name)
                self._specs.append(spec)
                literals.append("")
            else:
                literals[-1] += part
        # The library does not escape braces, so they may count repeats.
        has_braces = any("{" in part for part in _FIELD.split(pattern.text)[::2])
        self.literals = ["", ""] if has_braces else [fold(literal) for literal in literals]
        is_plain = pattern.flags and not has_braces and len(set(names)) == len(names)
        checks = [_certain(spec) for spec in self._specs] if is_plain else [_never] * (len(self.literals) - 1)
        self._is_plain = is_plain
        self._first, self._last = self.literals[0], self.literals[-1]
        self._inner = list(zip(checks, self.literals[1:-1], strict=False))
        self._last_check = checks[-1] if checks else None

    def matches(self, text: str, folded: str) -> bool:
        first, last = self._first, self._last
        if not self._last_check:
            return folded == first and (bool(self._is_plain and text.isascii()) or self._ask_library(text))
        if not (folded.startswith(first) and folded.endswith(last)):
            return False
        start, is_certain = len(first), len(text) == len(folded)
        for check, literal in self._inner:
            if (end := folded.find(literal, start)) < 0:
                return False
            is_certain = is_certain and check(text[start:end])
            start = end + len(literal)
        if is_certain and self._last_check(text[start : len(text) - len(last)]):
            return True
        return self._ask_library(text)

    def _ask_library(self, text: str) -> bool:
        try:
            return bool(self._patience.run(self._parse, text, len(self._specs) + 1))
        except ValueError:  # from a conversion, which pytest-bdd takes for no match
            return False
        except Exception:  # the library compiles late, and fails in many ways
            raise Undecided from None

    @cached_property
    def _parse(self) -> Callable[[str], object]:
        import parse  # type: ignore[import-untyped,unused-ignore]

        def anything(text: str) -> str:
            return text

        # A project's own type is code, so it may accept any text.
        anything.pattern = ".*?"  # type: ignore[attr-defined]
        known = self._pattern.extra_types
        own = {spec: anything for spec in self._specs if ANY_TYPE in known or spec.rstrip("?*+") in known}
        try:
            parser: Any = parse.compile(self._pattern.text, own, case_sensitive=not self._pattern.flags)
        except ValueError:
            raise Undecided from None
        return parser.parse  # type: ignore[no-any-return]


def _never(text: str) -> bool:
    return False


@cache
def _certain(spec: str) -> Callable[[str], Any]:
    return re.compile(_CERTAIN[spec]).fullmatch if spec in _CERTAIN else _never if spec else bool


class _RegexMatcher(Matcher):
    def __init__(self, pattern: Pattern, patience: Patience) -> None:
        super().__init__(pattern, patience)
        source = pattern.text
        is_scannable = not (pattern.flags & re.VERBOSE or re.search(_BEYOND_SCANNING, source))
        self.literals = [fold(literal) for literal in _required(source)] if is_scannable else ["", ""]
        # A group that repeats can backtrack without bound; each other choice is one more degree.
        is_bounded = is_scannable and not re.search(r"\)[*+{]", source)
        choices = sum(map(source.count, "*+?{|")) - source.count("(?")
        self._degree = choices + 1 if is_bounded else None

    def matches(self, text: str, folded: str) -> bool:
        if not all(literal in folded for literal in self.literals):
            return False
        return bool(self._patience.run(self._fullmatch, text, self._degree))

    @cached_property
    def _fullmatch(self) -> Callable[[str], object]:
        try:
            with warnings.catch_warnings(action="ignore"):
                return re.compile(self._pattern.text, self._pattern.flags).fullmatch
        except (re.error, ValueError, OverflowError, RecursionError):
            raise Undecided from None


def _required(source: str) -> list[str]:
    """The literal runs outside all groups of a regular expression."""
    literals, depth = [""], 0
    for part in re.findall(_REGEX_PART, source, re.DOTALL):
        head = part[0]
        if head in "()":
            depth += 1 if head == "(" else -1
            literals += [""] * (depth == 0)
        elif depth or head in "^$":
            continue
        elif head == "|":
            return ["", ""]
        elif head in "*+?{":
            literals[-1:] = [literals[-1][:-1], ""]
        elif head in "[.}" or (head == "\\" and part[1:].isalnum()):
            literals.append("")
        else:
            literals[-1] += part.removeprefix("\\")
    return literals
