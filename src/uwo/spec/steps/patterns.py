"""What all step patterns have in common: literal parts that every match holds, with gaps between them.

Compiling thousands of patterns would take most of a run. So a text is first cut at the literals, and
each piece is tried on its gap; the whole pattern is compiled only if that settles nothing.
"""

from abc import ABC, abstractmethod

from uwo.spec.steps.patience import Patience
from uwo.spec.suite.definitions import Pattern


def fold(text: str) -> str:
    """Texts that `re.IGNORECASE` takes for equal have the same fold."""
    return text.lower() if text.isascii() else text.casefold().replace("ı", "i").replace("\u0307", "")


class Matcher(ABC):
    literals: list[str]  # folded; anything may stand between two, but not before the first or after the last

    def __init__(self, pattern: Pattern, patience: Patience) -> None:
        self._pattern = pattern
        self._patience = patience

    @abstractmethod
    def matches(self, text: str, folded: str) -> bool:
        """Raises `Undecided` if the pattern is broken, or takes too long."""
