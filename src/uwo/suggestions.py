"""Finds what a mistyped word was meant to be."""

from collections.abc import Iterable
from itertools import pairwise

_LONGEST_COMPARED = 300
_MOST_COMPARED = 5


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    word = word.casefold()[:_LONGEST_COMPARED]
    spellings = {choice.casefold()[:_LONGEST_COMPARED]: choice for choice in choices}
    # A close comparison is slow, so it is kept for those that share most pairs of letters with the word.
    pairs = set(pairwise(word))
    likeliest = sorted(spellings, key=lambda spelling: len(pairs.symmetric_difference(pairwise(spelling))))
    matches = get_close_matches(word, likeliest[:_MOST_COMPARED], n=1)
    return spellings[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for a word that is none of a few choices."""
    known = list(choices)
    match = nearest(word, known)
    return f"did you mean {match}?" if match else f"choose from {', '.join(known)}"
