"""The declared id nearest to a wrong one, at a cost that does not grow with the spec."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from uwo.spec.model import local_name, scope_of
from uwo.suggestions import nearest

_LONGEST_COMPARED = 60
_NEIGHBOURS = 4
_MOST_SEARCHED = 5000  # beyond so many wrong ids, nobody reads the advice


class NearIds:
    def __init__(self, kinds: Mapping[str, str], is_unlinked: Callable[[str], bool]) -> None:
        self._kinds = kinds
        self._answers: dict[tuple[str, Sequence[str]], str | None] = {}
        self._unlinked = {key for key in kinds if is_unlinked(key)}
        self._sorted = sorted(kinds)
        self._by_skeleton = {_skeleton(key): key for key in self._sorted}

    def to(self, word: str, wanted: Sequence[str]) -> str | None:
        """An id that nothing links to is the likelier meaning, so it goes first among equals."""
        if (question := (word, wanted)) not in self._answers and len(self._answers) < _MOST_SEARCHED:
            self._answers[question] = self._search(word, wanted)
        return self._answers.get(question)

    def _search(self, word: str, wanted: Sequence[str]) -> str | None:
        scope, name = word.removesuffix(local_name(word)), local_name(word)
        if len(name) > _LONGEST_COMPARED:
            return None
        if (same := self._by_skeleton.get(_skeleton(word))) and self._kinds[same] in wanted:
            return same
        near = [key for edit in _edits(name) if self._kinds.get(key := scope + edit) in wanted]
        if near:
            return next((key for key in near if key in self._unlinked), near[0])
        place = bisect_left(self._sorted, word)
        around = self._sorted[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]
        names = [
            local_name(key) for key in around if self._kinds[key] in wanted and scope_of(key) == scope[:-1]
        ]
        return scope + found if (found := nearest(name, names)) else None


@lru_cache(maxsize=2**17)  # the language server asks again at each keystroke
def _skeleton(key: str) -> tuple[str, str]:
    """What is left when padding and the choice of separator are ignored."""
    return scope_of(key), " ".join(re.findall(r"[^\W\d_]+|[1-9]\d*|0(?!\d)", local_name(key).upper()))


def _edits(word: str) -> Iterator[str]:
    """One slip of the hand, the likeliest first: a key too many, two swapped, one missed, one wrong."""
    splits = [(word[:index], word[index:]) for index in range(len(word), -1, -1)]
    yield from (head + tail[1:] for head, tail in splits if tail)
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in splits if len(tail) > 1)
    numeric = [(head, tail) for head, tail in splits if head[-1:].isdigit() or tail[:1].isdigit()]
    yield from (head + key + tail for head, tail in numeric for key in "0123456789.")
    yield from (head + key + tail[1:] for head, tail in numeric if tail for key in "0123456789")
