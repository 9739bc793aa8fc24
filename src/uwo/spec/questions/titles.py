"""An item's text as a reader wants it: a title of one sentence, and the rest."""

import re
from collections.abc import Container
from textwrap import dedent
from typing import NamedTuple

from uwo.spec.model import Item, Scenario
from uwo.spec.project import Project
from uwo.spec.questions.kept import TEXTS
from uwo.spec.readers.markdown import without_markup

_SENTENCE_ENDS = tuple(".!?:。！？")
_NEW_BLOCK = re.compile(
    r"\s*(?:$|[-+*]\s|\d+[.)]\s|[#>|<]|```|~~~|={3}|-{3}|[*_]*[^\W\d_]+(?: \w+){0,2}[*_]*:)"
)
_UNDERLINE = re.compile(r"\s*(?:=+|-+)\s*")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


class Wording(NamedTuple):
    title: str  # plain text
    rest: str  # Markdown


class Titles:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.text_of = TEXTS.in_project(project)

    def prepare(self, paths: Container[str]) -> None:
        """Saves time, if the items of all these files will be asked for."""
        TEXTS.prepare(self._project, [spec for spec in self._project.specs if spec.path in paths])

    def of(self, node: Item | Scenario) -> str:
        """Empty where the name says it all."""
        return self.split(node).title if isinstance(node, Item) else ""

    def split(self, item: Item) -> Wording:
        title, markdown, _ = self.text_of(item)
        first, *lines = markdown.split("\n")
        if first.startswith("|"):
            cells = [cell.strip() for cell in _CELL_BORDER.split(first.strip("| "))]
            return Wording(title, "\n\n".join(cells[2:]))
        taken = 0
        if lines and _UNDERLINE.fullmatch(lines[0]):
            taken = 1
        elif lines and not first.startswith("#"):  # a list item's sentence may wrap
            while taken < len(lines) and not _is_whole(lines[taken - 1] if taken else first, lines[taken]):
                taken += 1
            title = " ".join([title, *(without_markup(line.strip()) for line in lines[:taken])]).strip()
        rest = dedent("\n".join(lines[taken:])).strip("\n") if lines else ""
        return Wording("" if title == item.name or item.name.endswith("…") else title, rest)


def _is_whole(line: str, following: str) -> bool:
    return line.rstrip(" *_").endswith(_SENTENCE_ENDS) or bool(_NEW_BLOCK.match(following))
