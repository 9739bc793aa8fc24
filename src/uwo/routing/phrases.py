"""The small pattern language of the rules. It has no backtracking, so matching is linear in the request."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from uwo.routing.words import MAX_STEM, MAX_SUFFIX, WORD, Word, fold, tidy

MAX_GAP = 6
NEARBY = 12
_SPELLING = re.compile(rf"\^?(?:{WORD}|[\w.]{{1,{MAX_STEM}}}\*|\*\w{{1,{MAX_SUFFIX}}}|\*\.\w+|[#?])")


class Term(NamedTuple):
    keys: frozenset[str]
    optional: bool = False


_GAP = (Term(frozenset("_"), optional=True),) * MAX_GAP
_CLAUSE_END = Term(frozenset("$"))


@dataclass(frozen=True, slots=True)
class Phrase:
    source: str
    terms: tuple[Term, ...]
    companion: tuple[Term, ...]

    @property
    def specificity(self) -> int:
        return sum(not term.optional for term in self.terms + self.companion)


class Hit(NamedTuple):
    """A phrase found at word `start`. `owner` is the shape, action or capability whose phrase it is."""

    owner: str
    phrase: Phrase
    start: int
    ends: frozenset[int]
    companion: tuple[int, int] | None

    @property
    def end(self) -> int:
        return min(self.ends)


@cache
def spelling(word: str) -> str:
    key = fold(word if word.isascii() else tidy(word))
    if not _SPELLING.fullmatch(key):
        raise ValueError(f"{word!r} can never match a word; a hyphen is written as a space")
    return key


class PhraseCompiler:
    """Raises ValueError, with the cause, for a phrase that could never match."""

    def __init__(self, word_lists: Mapping[str, set[str]]) -> None:
        self._word_lists = word_lists
        self._terms: dict[str, tuple[Term, ...]] = {"...": _GAP, "$": (_CLAUSE_END,)}

    def compile(self, source: str) -> Phrase:
        main, plus, companion = source.partition(" + ")
        return Phrase(source, self._sequence(main), self._sequence(companion) if plus else ())

    def _sequence(self, text: str) -> tuple[Term, ...]:
        terms: tuple[Term, ...] = ()
        for part in text.split():
            if part not in self._terms:
                self._terms[part] = (self._term(part),)
            terms += self._terms[part]
        if not terms or terms[0].optional or terms[0] is _CLAUSE_END:
            raise ValueError("a phrase must start with a word")
        return terms

    def _term(self, part: str) -> Term:
        optional = part.startswith("(") and part.endswith(")")
        keys: set[str] = set()
        for choice in (part[1:-1] if optional else part).split("|"):
            if not (choice.startswith("<") and choice.endswith(">")):
                keys.add(spelling(choice))
            elif choice[1:-1] in self._word_lists:
                keys |= self._word_lists[choice[1:-1]]
            else:
                raise ValueError(f"there is no word list {choice}")
        return Term(frozenset(keys), optional)


class PhraseSet:
    def __init__(self, *, across_clauses: bool = False) -> None:
        self._across_clauses = across_clauses
        self._by_first_term: dict[frozenset[str], list[tuple[str, Phrase]]] = defaultdict(list)

    def add(self, owner: str, phrase: Phrase) -> None:
        self._by_first_term[phrase.terms[0].keys].append((owner, phrase))

    def find(self, words: Sequence[Word]) -> Iterator[Hit]:
        for start in range(len(words)):
            yield from self.find_at(words, start)

    def find_at(self, words: Sequence[Word], start: int) -> list[Hit]:
        """In an order that does not depend on the order of the rule files."""
        hits = []
        for first, phrases in self._by_first_term.items():
            if first.isdisjoint(words[start].keys):
                continue
            for owner, phrase in phrases:
                if not (ends := self._ends(phrase.terms, words, start)):
                    continue
                companion = self._companion(phrase.companion, words, start) if phrase.companion else None
                if companion or not phrase.companion:
                    hits.append(Hit(owner, phrase, start, frozenset(ends), companion))
        return sorted(hits, key=lambda hit: (hit.owner, -hit.phrase.specificity, hit.phrase.source))

    def _companion(self, terms: Sequence[Term], words: Sequence[Word], anchor: int) -> tuple[int, int] | None:
        for start in range(max(0, anchor - NEARBY), anchor + NEARBY + 1):
            if start == anchor or not self._together(words, anchor, start):
                continue
            if not terms[0].keys.isdisjoint(words[start].keys) and (ends := self._ends(terms, words, start)):
                return start, min(ends)
        return None

    def _ends(self, terms: Sequence[Term], words: Sequence[Word], start: int) -> set[int]:
        positions = {start}
        for term in terms:
            if term is _CLAUSE_END:
                positions = {at for at in positions if _ends_clause(words, at)}
            else:
                positions = (positions if term.optional else set()) | {
                    at + 1
                    for at in positions
                    if self._together(words, start, at) and not term.keys.isdisjoint(words[at].keys)
                }
            if not positions:
                break
        return positions

    def _together(self, words: Sequence[Word], one: int, other: int) -> bool:
        if other >= len(words):
            return False
        if self._across_clauses:
            return words[one].segment == words[other].segment
        return words[one].clause == words[other].clause


def _ends_clause(words: Sequence[Word], at: int) -> bool:
    """Nothing follows but the word or question mark that closes the clause."""
    if at == len(words) or words[at].clause != words[at - 1].clause:
        return True
    return words[at].closes
