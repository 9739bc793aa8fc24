"""Patterns of `parsers.parse` and `cfparse`. The `parse` library is loaded only for what is in doubt."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from uwo.spec.steps.patience import Patience, Undecided
from uwo.spec.steps.patterns import Matcher, fold
from uwo.spec.suite.definitions import ANY_TYPE, Pattern

_FIELD = re.compile(r"({{|}}|{[\w-]*(?:\.[\w-]+|\[[^]]+])*(?::[^}]+)?})")
# What is certain to fit each common type; other text may fit too.
_CERTAIN = {"d": "-?[0-9]{1,99}", "f": r"-?\d+\.\d+", "g": r"-?\d+(\.\d+)?", "w": r"\w+", "S": r"\S+"}


class ParseMatcher(Matcher):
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
