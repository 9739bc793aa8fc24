"""The classes of work, and the closed table of words that name them."""

import re
from enum import StrEnum


class Label(StrEnum):
    DEVELOPMENT = "Development"
    INVESTIGATION = "Investigation"
    QUESTION = "Q&A"
    OPERATIONS = "Operations"
    CONSENSUS = "Consensus"


_WORDS = {
    Label.DEVELOPMENT: (
        "development dev develop implementation implement feature features feat bugfix bugfixes bug fix "
        "hotfix refactor refactoring coding developing implementing implementations bugs fixes fixing "
        "bugfixing hotfixes refactors разработка реализация исправление рефакторинг"
    ),
    Label.INVESTIGATION: (
        "investigation investigate research analysis analyze analyse exploration explore исследование"
    ),
    Label.QUESTION: "qa qna question questions answer вопрос",
    Label.OPERATIONS: "operations operation operational ops эксплуатация",
    Label.CONSENSUS: "consensus консенсус",
}
_LABEL_OF = {word: label for label, words in _WORDS.items() for word in words.split()}
_Q_AND_A = re.compile(r"\bq ?(?:&|and|/) ?a\b")


def read_label(text: str) -> Label:
    """Raises ValueError, with the cause, for a label that the table does not settle."""
    spaced = " ".join(text.casefold().replace("_", " ").split())
    words = re.findall(r"\w+", _Q_AND_A.sub("qa", spaced))
    labels = {_LABEL_OF[word] for word in words if word in _LABEL_OF}
    if Label.DEVELOPMENT in labels:
        return Label.DEVELOPMENT
    if len(labels) == 1:
        return labels.pop()
    if labels:
        raise ValueError(f"the label {text[:60]!r} mixes {' and '.join(sorted(labels))}; give one")
    raise ValueError(f"unknown label {text[:60]!r}; choose from {', '.join(Label)}")
