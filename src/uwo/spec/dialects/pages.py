"""What every dialect's reader works with: a Markdown file as entries, and the items found in it."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from uwo.spec.dialects.discovery import SpecFolder
from uwo.spec.findings import WHOLE_LINE, Finding
from uwo.spec.ids import ReferenceBudget
from uwo.spec.model import Fault, Home, Item, Reference, SpecFile
from uwo.spec.readers.markdown import CLOSE, HEADING, LINK, OPEN, PARAGRAPH, ROW, Line, as_parsed, read_blocks
from uwo.spec.readers.source import Unreadable

# Any mark but `x` leaves a task open. The emphasis mark of Kiro's `[ ]*` is gone by now.
_BOX = re.compile(r"\[([^\]]?)\]\\?\s*")
_LONGEST_NAME = 80

# For items of a dialect that has no such link.
NO_SCENARIOS = ("criterion-without-scenario", "task-without-scenario")
NO_LINKS = (
    *NO_SCENARIOS,
    "criterion-without-task",
    "criterion-without-requirement",
    "requirement-without-criterion",
)


class Entry(NamedTuple):
    """A heading, a paragraph or a table's row."""

    line: int
    text: str  # of its first line or cell, without a checkbox
    lines: list[Line]
    level: int  # a heading's, else 0
    depth: int  # in how many lists it stands
    is_item: bool  # whether it starts a list item
    is_row: bool
    done: bool | None  # None without a checkbox

    def in_upper_case(self) -> list[Line]:
        """Its lines; a table's row has none, since tables only repeat ids."""
        return [] if self.is_row else [(line, text.upper()) for line, text in self.lines]


class Page:
    def __init__(self, path: str, home: Home) -> None:
        self.path = path
        self.home = home
        self.ranges = ReferenceBudget(path)
        self.source: list[str] = []
        self.entries: list[Entry] = []
        self.fault: Fault | None = None
        self.items: list[Item] = []
        self.stray: list[Reference] = []
        self.findings: list[Finding] = []

    def raw(self, line: int) -> str:
        return self.source[line - 1]

    def declare(
        self,
        kind: str,
        name: str,
        line: int,
        parent: str = "",
        *,
        done: bool | None = False,
        waived: tuple[str, ...] = (),
        label: str = "",
    ) -> Item:
        item = Item(self.home.key(name), kind, self.path, line, parent, [], bool(done), False, waived, label)
        self.items.append(item)
        return item

    def vague(self, line: int, text: str, example: str) -> None:
        message = f"{abridged(text)!r} names no id, so it covers nothing"
        self.findings.append(
            Finding(
                "vague-reference", abridged(text), self.path, line, message, f"list the ids, as in {example}"
            )
        )

    def empty(self, message: str, help: str) -> None:
        self.findings.append(Finding("empty-spec", self.path, self.path, 1, message, help, mark=WHOLE_LINE))

    def expect(self, kind: str, example: str) -> None:
        """A file that yields nothing is never a pass."""
        if self.path and not self.fault and not any(item.kind == kind for item in self.items):
            self.empty(f"no {kind} was found in this file", f"write one as `{example}`, or exclude the file")


class Shelf:
    """The pages of one spec folder. One whose file is missing is blank."""

    def __init__(self, folder: SpecFolder, text_of: Callable[[str], str]) -> None:
        self.folder = folder
        self.text_of = text_of
        self._pages: list[Page] = []

    def home(self, name: str, help: Mapping[str, str]) -> Home:
        return Home(self.folder.dialect.name, (self.folder.prefix + name).replace(":", "-"), help)

    def open(self, name: str, home: Home, declaration: str) -> Page:
        """`declaration` matches the lines that a code fence left open must not hide."""
        page = Page(self.folder.files.get(name.lower(), ""), home)
        if page.path:
            self._pages.append(page)
            try:
                text = self.text_of(page.path)
                page.source = as_parsed(text).split("\n")
                page.entries = _entries(text, re.compile(declaration, re.I).match)
            except Unreadable as error:
                page.fault = error.fault
        return page

    def lacks(self, name: str, home: Home) -> None:
        self._pages.insert(0, page := Page(self.folder.path, home))
        page.empty(f"this spec has no {name}", "write it, or exclude the folder")

    def refuse(self, error: Unreadable) -> None:
        """One page's fault stopped the reader, so nothing of this spec is known."""
        self._pages = [Page(page.path, page.home) for page in self._pages if page.path == error.path]
        for page in self._pages:
            page.fault = error.fault

    def files(self) -> list[SpecFile]:
        return [
            SpecFile(page.path, page.items, page.stray, page.fault, page.home, tuple(page.findings))
            for page in self._pages
        ]


def abridged(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "…"


def says_none(text: str) -> bool:
    return bool(re.match(r"\W*(?:$|(?:none|n/?a|нет)\b|无|無|なし)", text, re.I))


def says_all(text: str) -> bool:
    return bool(re.search(r"(?:^|[,;，、]\s*)(?:(?:all|все|todos)\b|所有|全|すべて)", text, re.I))


def link_lines(lines: Iterable[Line], label: re.Pattern[str]) -> Iterable[tuple[int, re.Match[str], str]]:
    """Each line with a label, and what follows it. A list that ends in a comma runs on to the next line."""
    match = None
    for number, text in lines:
        if found := label.search(text):
            match, text = found, text[found.end() :]
        if match:
            yield number, match, text.strip()
            match = match if text.rstrip().endswith((",", "，", "、")) else None


def _entries(text: str, is_declaration: Callable[[str], object]) -> list[Entry]:
    entries, depth, previous = [], 0, ""
    for kind, level, lines in read_blocks(text, is_declaration):
        depth += (kind is OPEN) - (kind is CLOSE)
        if kind in (HEADING, PARAGRAPH, ROW) and lines:
            lines = [(number, words.replace(LINK, "")) for number, words in lines]
            number, first = lines[0]
            box = _BOX.match(first) if previous is OPEN or level else None
            done = box[1] in ("x", "X") if box else None
            first = first[box.end() :] if box else first
            entries.append(Entry(number, first, lines, level, depth, previous is OPEN, kind is ROW, done))
        previous = kind
    return entries
