"""Reads requirements, criteria, tasks and risks from UWO's own Markdown format."""

import re

from uwo.spec.ids import IdSyntax, ReferenceBudget, plain_hyphens
from uwo.spec.model import (
    COVERS,
    CRITERION,
    DEPENDS,
    REQUIREMENT,
    SCENARIO,
    TASK,
    Item,
    Reference,
    SpecFile,
    make_item,
)
from uwo.spec.readers.markdown import CLOSE, HEADER, HEADING, LINK, OPEN, OTHER, ROW, Line, read_blocks

_BOX = re.compile(r"\[([^\]]?)\]\s*")
_BRACKETS = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
_FIELD = re.compile(r"\b(COVERS|DEPENDS|SCOPE)(?: ON)?\s*:")
_LIST_ITEM = 0  # where a scope has a heading's level


def read_items(path: str, text: str, syntax: IdSyntax) -> SpecFile:
    return _Reader(path, syntax).read(text)


class _Reader:
    def __init__(self, path: str, syntax: IdSyntax) -> None:
        self.path = path
        self.syntax = syntax
        self.budget = ReferenceBudget(path)
        self.items: list[Item] = []
        self.nobody = Item("", "", path, 0, "", [])
        # The headings and list items in reach: each one's level and nearest declaration.
        self.scopes: list[tuple[int, Item]] = [(_LIST_ITEM, self.nobody)]
        # A field with no value, whose ids may follow as a list.
        self.awaited: tuple[list[Reference], str] | None = None

    def read(self, text: str) -> SpecFile:
        scopes, previous = self.scopes, ""
        header: list[Line] = []
        for kind, level, lines in read_blocks(text, self._is_declaration):
            if kind is OPEN:
                scopes.append((_LIST_ITEM, scopes[-1][1]))
            elif kind is CLOSE:
                while scopes.pop()[0] != _LIST_ITEM:
                    pass
            elif kind is HEADING:
                self._heading(level, lines)
            elif kind is HEADER or kind is ROW:
                header = lines if kind is HEADER else header
                self._row(header, lines)
            elif kind is OTHER:
                self.awaited = None
            elif previous is OPEN:
                self._list_item(lines)
            else:
                self._fields(scopes[-1][1], lines)
            previous = kind
        return SpecFile(self.path, self.items, self.nobody.references)

    def _is_declaration(self, raw: str) -> bool:
        marker = re.match(r"(?:#+|[-+*]|\d+[.)])\s+(?:\[[^\]]?\]\s*)?[*_`]*", raw)
        return bool(
            marker and self.syntax.id.match(plain_hyphens(raw[marker.end() :]).upper().replace("_", " "))
        )

    def _heading(self, level: int, lines: list[Line]) -> None:
        while self.scopes[-1][0] >= level:
            self.scopes.pop()
        number, text = lines[0]
        box = _BOX.match(text) if text[:1] == "[" else None
        item = self._declare(number, text[box.end() if box else 0 :].lstrip(LINK), box)
        self.scopes.append((level, item or self.scopes[-1][1]))
        self._fields(self.scopes[-1][1], lines, item)

    def _list_item(self, lines: list[Line]) -> None:
        number, text = lines[0]
        box = _BOX.match(text) if text[:1] == "[" else None
        text = text[box.end() :] if box else text
        is_bare = ":" not in text and self.syntax.is_only_ids(
            " ".join([text, *(t for _, t in lines[1:])]), LINK
        )
        if is_bare and self.awaited and not box:
            references, field = self.awaited
            references += [
                reference for line, ids in lines for reference in self._references(field, line, ids)
            ]
            return
        item = self._declare(number, text, box, only=(TASK if box else "") if is_bare else None)
        if item:
            self.scopes[-1] = (_LIST_ITEM, item)
        self._fields(self.scopes[-1][1], lines, item)

    def _row(self, header: list[Line], cells: list[Line]) -> None:
        number, first = cells[0][0], cells[0][1].lstrip(LINK)
        match = self.syntax.id.match(first.upper())
        brackets = _BRACKETS.match(first, match.end()) if match else None
        if match and first[(brackets or match).end() :] in ("", ".", ":"):
            if item := self._declare(number, first, None, in_table=True):
                for (_, title), (_, text) in zip(header[1:], cells[1:], strict=False):
                    label = f"{title.upper().rstrip(':')}:"
                    self._fields(item, [(number, label + text if _FIELD.fullmatch(label) else text)])
        self.awaited = None

    def _declare(
        self, line: int, text: str, box: re.Match[str] | None, only: str | None = None, in_table: bool = False
    ) -> Item | None:
        text = text.upper()
        if not (match := self.syntax.id.match(text)):
            return None
        kind = self.syntax.kinds[match[1]]
        if kind is SCENARIO or (only is not None and only != kind):  # only a tag gives a scenario its id
            return None
        references = []
        if (
            kind is CRITERION
            and text[match.end() : match.end() + 1] != ":"
            and (brackets := _BRACKETS.match(text, match.end()))
        ):
            references = self._references(COVERS, line, brackets[1])
        outer = self.scopes[-1][1]
        parent = outer.id if outer.kind is REQUIREMENT else outer.parent
        done = box is not None and box[1] in ("x", "X")
        item = make_item((match[0], kind, self.path, line, parent, references, done, in_table, (), ""))
        self.items.append(item)
        return item

    def _references(self, field: str, line: int, text: str) -> list[Reference]:
        return [(field, line, word) for word in self.budget.spend(line, self.syntax.references(text))]

    def _fields(self, owner: Item, lines: list[Line], declared: Item | None = None) -> None:
        """A field starts a line, or stands anywhere in a task's first line, and runs to the next label."""
        field, has_value, on_task = "", True, declared is not None and declared.kind is TASK
        for number, text in lines:
            if not (field or on_task or text[:1] in "CDScds"):  # most lines, at a glance
                continue
            text = text.upper()
            if on_task and not ("COVERS" in text or "DEPENDS" in text or "SCOPE" in text):
                on_task = False
                continue
            if not (on_task or _FIELD.match(text)) and (
                not field or re.match(r"[^\W\d_]+(?: \w+){0,2}:", text)
            ):
                field = ""
                continue
            on_task = False
            for position, piece in enumerate(_FIELD.split(text)):
                if position % 2:
                    field, has_value = piece.lower(), False
                elif field in (COVERS, DEPENDS) and piece.strip():
                    owner.references.extend(self._references(field, number, piece))
                    has_value = True
        self.awaited = (owner.references, field) if field in (COVERS, DEPENDS) and not has_value else None
