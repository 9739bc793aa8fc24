"""Finds the words of a request that bear on its classification."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from uwo.routing.phrases import Hit
from uwo.routing.rules import Rules
from uwo.routing.tiers import Tier
from uwo.routing.words import split_words, tidy


class Kind(StrEnum):
    ASK = "ask"
    SIGN = "sign"
    ACTION = "action"
    NEGATED = "negated"
    MENTIONED = "mentioned"
    CAPABILITY = "capability"
    BAN = "ban"


class Cue(NamedTuple):
    words: str
    kind: Kind
    subject: str
    rule: str


def find_cues(text: str, rules: Rules) -> list[Cue]:
    """In the order of the text."""
    return _Reading(text, rules).cues()


class _Reading:
    def __init__(self, text: str, rules: Rules) -> None:
        self._rules = rules
        self._text = tidy(text)
        self._words = split_words(self._text, rules.separators, rules.endings)
        self._skip_openers()
        negations = list(rules.negations.find(self._words))
        self._negated = _ends(negations)
        self._negators = {hit.start for hit in negations}
        self._mentioned = _ends(rules.mentions_before.find(self._words))

    def cues(self) -> list[Cue]:
        rules, words = self._rules, self._words
        found = [(h, self._stance(h)) for h in rules.actions.find(words) if h.start not in self._negators]
        # In "delete the production database", "delete" asks for no edit.
        taken = {hit.start for hit, kind in found if kind is Kind.ACTION}
        found += [(hit, Kind.ASK) for hit in self._asks() if hit.start not in taken]
        found += [(hit, Kind.BAN) for hit in rules.bans.find(words)]
        # A clause that we do not understand, but that ends "to production", is taken to go there.
        understood = {words[hit.start].clause for hit, _ in found}
        understood |= {words[end - 1].clause for end in self._negated}
        found += [
            (h, Kind.ACTION) for h in rules.places.find(words) if words[h.start].clause not in understood
        ]
        found += [(hit, Kind.SIGN) for hit in self._outward_signs(tuple(found))]
        asked = any(kind in (Kind.ASK, Kind.ACTION) for _, kind in found)
        if not asked and not any(rules.vague.find(words)):
            found += [(h, Kind.SIGN) for h in rules.signs.find(words) if not self._follows(h, self._negated)]
        found += [(hit, Kind.CAPABILITY) for hit in rules.capabilities.find(words)]

        # One cue says enough about a subject at one place.
        unique: dict[tuple[int, Kind, str], Cue] = {}
        for hit, kind in sorted(found, key=lambda pair: pair[0].start):
            cue = Cue(self._quote(hit), kind, hit.owner, hit.phrase.source)
            unique.setdefault((hit.start, kind, hit.owner), cue)
        return list(dict.fromkeys(unique.values()))

    def _skip_openers(self) -> None:
        """After "could you please", the next word still opens the clause."""
        for start, word in enumerate(self._words):
            if "^_" in word.keys:
                for end in _ends(self._rules.openers.find_at(self._words, start)):
                    if end < len(self._words):
                        self._words[end].open_clause()

    def _asks(self) -> list[Hit]:
        """The most specific phrase at each word: "fix the typo" rather than "fix"."""
        rules, words = self._rules, self._words
        # The "do" of "do not" asks for nothing, and neither does the "build" of "build fails".
        void = self._negators | {hit.start for hit in rules.statements.find(words)}
        asks = [
            max(hits, key=self._strength)
            for start, hits in groupby(rules.asks.find(words), key=lambda hit: hit.start)
            if start not in void and not words[start].pasted
        ]
        asks = [hit for hit in asks if not self._follows(hit, self._negated)]
        # "Make it better" says too little alone, but after "review this" it still asks for a change.
        return [] if all(rules.vague.find_at(words, hit.start) for hit in asks) else asks

    def _outward_signs(self, found: Sequence[tuple[Hit, Kind]]) -> Iterator[Hit]:
        """No list of actions is whole, so a sign of the outside world counts unless its clause explains it."""
        rules, words = self._rules, self._words
        asks = [hit for hit, kind in found if kind is Kind.ASK]
        changing = self._clauses(hit for hit in asks if rules.shapes[hit.owner].tier is not Tier.READ_ONLY)
        read = self._clauses(hit for hit, _ in found)
        explained = (read - changing) | self._clauses(hit for hit, kind in found if kind is not Kind.ASK)
        explained |= {words[at].clause for at in self._negators if "^_" in words[at].keys}
        local, harmless = self._clauses(rules.local.find(words)), self._clauses(rules.harmless.find(words))
        for hit in rules.outward_signs.find(words):
            clause = words[hit.end - 1].clause
            if clause in explained or words[hit.start].pasted or self._follows(hit, self._negated):
                continue
            if words[hit.start].closes:  # a further step: "and register it"
                counts = clause not in read and clause not in harmless
            elif hit.phrase.specificity == 1:  # a bare name: "Stripe"
                counts = bool(changing) and clause not in local
            else:  # a place or a deed: "on the server"
                counts = clause in changing or (clause not in local and clause not in harmless)
            if counts:
                yield hit

    def _clauses(self, hits: Iterable[Hit]) -> set[int]:
        return {self._words[hit.start].clause for hit in hits}

    def _strength(self, hit: Hit) -> tuple[int, int]:
        return hit.phrase.specificity, self._rules.shapes[hit.owner].precedence

    def _stance(self, hit: Hit) -> Kind:
        """An action counts unless the words beside it show that it is not asked for."""
        if self._follows(hit, self._negated):
            return Kind.NEGATED
        if self._follows(hit, self._mentioned):
            return Kind.MENTIONED
        after = hit.start + 1
        if self._joined(after) and self._rules.mentions_after.find_at(self._words, after):
            return Kind.MENTIONED
        return Kind.ACTION

    def _follows(self, hit: Hit, ends: set[int]) -> bool:
        return hit.start in ends and self._joined(hit.start)

    def _joined(self, index: int) -> bool:
        """The word is in one clause with the word before it."""
        return 0 < index < len(self._words) and self._words[index].clause == self._words[index - 1].clause

    def _quote(self, hit: Hit) -> str:
        spans = sorted([(hit.start, hit.end), *([hit.companion] if hit.companion else [])])
        parts = (self._text[self._words[start].start : self._words[end - 1].end] for start, end in spans)
        return " … ".join(" ".join(part.split()) for part in parts)


def _ends(hits: Iterable[Hit]) -> set[int]:
    return {end for hit in hits for end in hit.ends}
