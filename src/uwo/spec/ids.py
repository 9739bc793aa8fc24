"""What an id looks like, and how ids are listed."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from uwo.spec.model import CRITERION, REQUIREMENT, RISK, SCENARIO, TASK
from uwo.spec.readers.source import Unreadable

DEFAULT_PREFIXES: Mapping[str, Sequence[str]] = {
    REQUIREMENT: ("FR", "NFR"),
    CRITERION: ("AC",),
    SCENARIO: ("SC",),
    TASK: ("T",),
    RISK: ("RISK",),
}
RANGE_LIMIT = 1000
REFERENCE_LIMIT = 200_000  # in one file, since a few ranges stand for very many

_DASHES = str.maketrans("\u2010\u2011\u2013", "---")
_PART = r"[^\W_]++"


def plain_hyphens(text: str) -> str:
    return text if text.isascii() else text.translate(_DASHES)


def _parts(joiners: str) -> str:
    """Letters and digits in joined parts, with a digit somewhere."""
    return rf"(?=(?:[^\W\d_]++[{joiners}])*+[^\W\d_]*+\d){_PART}(?:[{joiners}]{_PART})*+"


def expand_range(first: str, last: str) -> list[str]:
    """The ids from one to the other; none unless the two differ in their last number alone."""
    stem = first.rstrip("0123456789")
    low, high = first[len(stem) :], last[len(stem) :]
    if not (last.startswith(stem) and low and high.isdecimal() and max(len(low), len(high)) <= 18):
        return []
    if not 0 <= int(high) - int(low) < RANGE_LIMIT:
        return []
    ids = [f"{stem}{number:0{len(low)}}" for number in range(int(low), int(high) + 1)]
    return ids if ids[-1] == last else []


class ReferenceBudget:
    """Refuses a file whose references are too many."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._left = REFERENCE_LIMIT

    def spend(self, line: int, words: list[str]) -> list[str]:
        self._left -= len(words)
        if self._left < 0:
            message = f"the file holds over {REFERENCE_LIMIT:,} references, with its ranges expanded"
            raise Unreadable(line, message, "split it", self._path)
        return words


class IdSyntax:
    """Its patterns match text in upper case with plain hyphens."""

    def __init__(self, prefixes: Mapping[str, Sequence[str]] = DEFAULT_PREFIXES) -> None:
        self.kinds = {prefix.upper(): kind for kind, spellings in prefixes.items() for prefix in spellings}
        self._prefix = "|".join(self.kinds)
        self.id = re.compile(rf"({self._prefix})-{_parts('-.')}(?!_)")

    @cached_property
    def _reference(self) -> re.Pattern[str]:
        # Wider than an id, so that `AC1` and `AC-1_B` are not dropped in silence.
        word = rf"(?:{self._prefix})(?:-|_?(?=\d)){_parts('-._')}"
        return re.compile(rf"(?<![\w-])({word})(?:\s*(?:\.\.\.?|…)\s*({_parts('-.')}))?")

    @cached_property
    def _unhyphenated(self) -> re.Pattern[str]:
        return re.compile(rf"({self._prefix})_?(?=\d)")

    def kind(self, word: str) -> str | None:
        """The kind of thing that a word names, if it is an id."""
        match = self.id.fullmatch(word)
        return self.kinds[match[1]] if match else None

    def references(self, text: str) -> list[str]:
        """The ids in a text. A range that can't be expanded stays one word, which resolves to nothing."""
        words: list[str] = []
        for first, last in self._reference.findall(plain_hyphens(text).upper()):
            if last:
                words += expand_range(first, last) or [f"{first}..{last}"]
                if len(words) > REFERENCE_LIMIT:  # the reader refuses it
                    break
            else:
                words.append(first)
        return words

    def in_tag(self, tag: str) -> list[str]:
        word = plain_hyphens(tag).upper()
        if self.id.fullmatch(word):
            return [word]
        return self.references(word) if self._reference.match(word) else []

    def is_only_ids(self, text: str, ignored: str) -> bool:
        rest = self._reference.sub("", text.upper())
        return not re.sub(r"\bAND\b", "", rest).strip(" ,;." + ignored)

    def repaired(self, word: str) -> str:
        """`AC1` and `AC_1` as `AC-1`; any other word as it is."""
        match = self._unhyphenated.match(word)
        return f"{match[1]}-{word[match.end() :]}" if match else word
