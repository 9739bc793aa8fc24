"""Matches many step texts with many definitions, trying each pattern only on the texts that could fit."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from uwo.spec.steps.parse_patterns import ParseMatcher
from uwo.spec.steps.patience import Patience, Undecided
from uwo.spec.steps.patterns import Matcher, fold
from uwo.spec.suite.definitions import EXACT, PARSE, REGEX, Pattern, StepDefinition

_FEW_PATTERNS = 24  # trying so many on every text costs less than an index
words_of = re.compile(r"\w+").findall


class StepTexts:
    def __init__(self, texts: Collection[str], is_worth_indexing: bool) -> None:
        self.folded = {text: fold(text) for text in texts}
        self._is_worth_indexing = is_worth_indexing

    def candidates(self, literals: Sequence[str]) -> Iterable[str]:
        longest = max(literals, key=len)
        if not self._is_worth_indexing or not longest:
            return [text for text, folded in self.folded.items() if longest in folded]
        # A word that touches a gap may be longer in the text.
        if words := [word for word in words_of("_\0_".join(literals)) if "_" not in (word[0], word[-1])]:
            return min((self._by_word.get(word, ()) for word in words), key=len)
        return min((self._by_letter.get(letter, ()) for letter in "".join(literals)), key=len)

    @cached_property
    def _by_word(self) -> dict[str, list[str]]:
        return self._index(words_of)

    @cached_property
    def _by_letter(self) -> dict[str, list[str]]:
        """For languages that put no space between words."""
        return self._index(list)

    def _index(self, split: Callable[[str], list[str]]) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for text, folded in self.folded.items():
            for key in set(split(folded)):
                index.setdefault(key, []).append(text)
        return index


class Matches:
    """Step types and visibility play no part here."""

    def __init__(self, definitions: Iterable[StepDefinition]) -> None:
        self._exact: dict[str, list[StepDefinition]] = {}
        self._patterns: dict[Pattern, list[StepDefinition]] = {}
        for definition in definitions:
            if (pattern := definition.pattern).kind == EXACT:
                self._exact.setdefault(pattern.text, []).append(definition)
            elif pattern.kind in (PARSE, REGEX):
                self._patterns.setdefault(pattern, []).append(definition)
        patience = Patience()
        self.matchers = {pattern: _matcher(pattern, patience) for pattern in self._patterns}
        self.undecided: set[Pattern] = set()  # each is taken to match all that holds its literal parts

    def of(self, texts: Collection[str]) -> dict[str, list[StepDefinition]]:
        """The lists are shared, and a text that nothing matches has none."""
        found = {text: self._exact[text] for text in self._exact.keys() & texts}
        index = StepTexts(texts if self._patterns else (), len(self._patterns) > _FEW_PATTERNS)
        for pattern, definitions in self._patterns.items():
            matcher = self.matchers[pattern]
            for text in self._matching(pattern, matcher, index):
                found[text] = found[text] + definitions if text in found else definitions
        return found

    def _matching(self, pattern: Pattern, matcher: Matcher, index: StepTexts) -> list[str]:
        candidates, folded = index.candidates(matcher.literals), index.folded
        if pattern not in self.undecided:
            try:
                return [text for text in candidates if matcher.matches(text, folded[text])]
            except Undecided:
                self.undecided.add(pattern)
        return [text for text in candidates if all(literal in folded[text] for literal in matcher.literals)]


def _matcher(pattern: Pattern, patience: Patience) -> Matcher:
    if pattern.kind == PARSE:
        return ParseMatcher(pattern, patience)
    from uwo.spec.steps.regex_patterns import RegexMatcher

    return RegexMatcher(pattern, patience)
