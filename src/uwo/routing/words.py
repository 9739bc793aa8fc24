"""Splits a request into words and clauses."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

ANY_WORD = "_"
NUMBER = "#"
MAX_STEM = 24
MAX_SUFFIX = 3

WORD = r"\w+(?:['./]\w+)*"
_TOKEN = re.compile(
    rf"(?P<word>{WORD}|\?)|(?P<fence>```)|(?P<stop>[;!—–]|[.,:](?!\w|/)|,| - | [+&] |[-=]>|→|&&|\n\s*\n)|(?P<line>\n)"
)
_APOSTROPHES = str.maketrans("’ʼ‘", "'''")


@dataclass(slots=True)
class Word:
    """A `segment` ends at punctuation; a `clause` also at a line's end or a word such as "and"."""

    start: int
    end: int
    keys: set[str]
    segment: int
    clause: int
    pasted: bool
    closes: bool

    def open_clause(self) -> None:
        """Lets the word match `^word`: here an English verb is a command."""
        self.keys |= {"^" + key for key in self.keys if key[0] != "^"}


def fold(word: str) -> str:
    return word.casefold().replace("ё", "е").replace("'", "")


def tidy(text: str) -> str:
    """Plain letters and apostrophes, without the invisible characters that could split a word."""
    text = unicodedata.normalize("NFKC", text).translate(_APOSTROPHES)
    return "".join(character for character in text if unicodedata.category(character) not in ("Cf", "Mn"))


def split_words(text: str, separators: Collection[str], endings: Collection[str]) -> list[Word]:
    words: list[Word] = []
    segment = clause = 0
    pasted, opens = False, True
    for token in _TOKEN.finditer(text):
        folded = fold(token[0])
        closes = folded == "?" or folded in separators
        if token.lastgroup == "word":
            word = Word(*token.span(), _keys(folded, endings), segment, clause, pasted, closes)
            if opens:
                word.open_clause()
            words.append(word)
        pasted ^= token.lastgroup == "fence"
        ends_segment = token.lastgroup in ("stop", "fence") or folded == "?"
        opens = ends_segment or token.lastgroup == "line" or closes
        segment += ends_segment
        clause += opens
    return words


def _keys(word: str, endings: Collection[str]) -> set[str]:
    """Every way in which a rule may spell this word."""
    name = word.rpartition("/")[2]
    keys = {ANY_WORD, word, *(word.removesuffix(ending) or word for ending in endings)}
    keys.update(name[:length] + "*" for length in range(1, min(len(name), MAX_STEM) + 1))
    keys.update("*" + word[-length:] for length in range(1, min(len(word) - 1, MAX_SUFFIX) + 1))
    if "." in name:
        keys.add("*." + name.rpartition(".")[2])
    if word.removeprefix("v")[:1].isdigit():
        keys.add(NUMBER)
    return keys
