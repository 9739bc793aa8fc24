"""Finds what a mistyped word was meant to be."""

from collections.abc import Iterable


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), spellings, n=1)
    return spellings[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for a word that is none of a few choices."""
    known = list(choices)
    match = nearest(word, known)
    return f"did you mean {match}?" if match else f"choose from {', '.join(known)}"
