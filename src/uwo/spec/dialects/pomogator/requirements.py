"""FR.md, NFR.md and ACCEPTANCE_CRITERIA.md, and the ways in which their ids are named."""

import re
from collections.abc import Iterator
from string import ascii_uppercase, digits
from typing import NamedTuple

from uwo.spec.dialects.pages import NO_LINKS, Entry, Page, Shelf, link_lines
from uwo.spec.ids import expand_range
from uwo.spec.model import COVERS, CRITERION, NOTE, REQUIREMENT, Home, Item

# These patterns match text in upper case.
GROUP = re.compile(r"@(FEATURE\d+[A-Z]?)\b")
_ID = r"(?:FR|AC)(?:-[A-Z]+)*-\d+[A-Z]?(?:\.\d+[A-Z]?)*(?![A-Z\d])|NFR(?:-[A-Z\d]+)+"
_DECLARATION = re.compile(rf"({_ID})(?!\s*(?:\.\.|/|,)|-(?:FR-)?\d)")
_REFERENCE = re.compile(
    rf"(?<![\w-])(?:([\w-]+):)?({_ID})(?:\s*(?:\.\.\.?|…|-(?=FR|AC))\s*(?:FR-|AC-)?(\d[\d.]*(?<!\.)))?"
)
_SHORT_NFR = re.compile(r"(?<![\w-])(?!N?FR|AC)[A-Z]{1,4}-?\d+\b")  # people often leave the prefix out
_OTHER_SPEC = re.compile(r"\[([^\[\]]*)\]\(\.\./(?:[\w.-]+/)*?([\w.-]+)/\w+\.md[^()]*\)")
_PARENTS = re.compile(r"^(?:(?:ТРЕБОВАНИ[ЕЯ]|REQUIREMENTS?|N?FRS?)\s*:|→)")
_BACK_LINK = re.compile(r"^(?:[^\W\d]+ )?ACS?\s*:|^ACCEPTANCE(?: CRITERIA)?\s*:")
_OUT_OF_SCOPE = re.compile(r"OUT[ _-]OF[ _-]SCOPE|^FR-OUT-|\(DEPRECATED\b")
_NO_TASK_RULE = ("criterion-without-task",)  # its tasks cover scenarios


class _Section(NamedTuple):
    name: str
    heading: Entry
    lines: list[tuple[int, str]]  # in upper case
    is_out_of_scope: bool


class Requirements:
    def __init__(self, shelf: Shelf, home: Home) -> None:
        self.home = home
        self.criteria: dict[str, list[str]] = {}  # by requirement
        self._shelf = shelf
        self._declared: dict[str, Item] = {}
        self._groups: dict[str, list[str]] = {}  # the FRs and criteria that carry each `@featureN`
        self._grouped: set[str] = set()
        self._back_links: dict[str, list[str]] = {}  # the requirements that name each criterion

    def read_functional(self, page: Page) -> None:
        sections = list(_sections(page, "FR-"))
        headed = {section.name for section in sections}
        for name, heading, lines, is_out in sections:
            whole = name.rstrip(ascii_uppercase)
            parent = self.home.key(whole) if whole != name and whole in headed else ""
            item = self._declare(
                page, REQUIREMENT, name, heading.line, parent, NO_LINKS if is_out or parent else ()
            )
            self._group(item, heading)
            for line, text in lines:  # its parts, such as a bold `FR-7a`
                part = match[1] if text.startswith(name) and (match := _DECLARATION.match(text)) else ""
                is_new = part not in headed and self.home.key(part) not in self._declared
                if part[len(name) :][:1] not in digits and is_new and page.raw(line).lstrip(" -")[:2] == "**":
                    self._declare(page, NOTE, part, line, item.id)
            for line, _, text in link_lines(lines, _BACK_LINK):
                for key in self.named(page, line, text):
                    page.stray += [(COVERS, line, key)] * (not is_out)
                    self._back_links.setdefault(key, []).append(item.id)

    def read_qualities(self, page: Page) -> None:
        """An NFR is named by its id, or by its heading, as in `NFR-Reliability`."""
        for line, text in [line for entry in page.entries for line in entry.lines]:
            match = _DECLARATION.match(("NFR-" * bool(_SHORT_NFR.match(text)) + text).upper())
            if match and match[1].startswith("NFR-") and self.home.key(match[1]) not in self._declared:
                self._declare(page, REQUIREMENT, match[1], line)
        for entry in page.entries:
            if entry.level > 1 and (word := re.match(r"[A-Z]+(?![\w-])", entry.text.upper())):
                if self.home.key(name := f"NFR-{word[0]}") not in self._declared:
                    self._declare(page, NOTE, name, entry.line)

    def read_criteria(self, page: Page) -> None:
        for name, heading, lines, is_out in _sections(page, "AC-"):
            brackets = re.match(r"\s*\((.*?)\)", heading.text.upper()[len(name) :])
            places = [(heading.line, brackets[1])] if brackets else []
            places += [(line, text) for line, _, text in link_lines(lines, _PARENTS)]
            links = [
                (line, key)
                for line, text in places
                for key in self.named(page, line, text)
                if ":AC-" not in key
            ]
            links += [(heading.line, key) for key in self._back_links.get(self.home.key(name), ())]
            # What proves a part of a requirement counts for the whole.
            parts = [self._declared[key] for _, key in links if key in self._declared]
            links += [(heading.line, part.parent) for part in parts if part.parent]
            item = self._declare(
                page, CRITERION, name, heading.line, "", NO_LINKS if is_out else _NO_TASK_RULE
            )
            self._group(item, heading)
            item.references.extend((COVERS, line, key) for line, key in dict.fromkeys(links))
            for key in dict.fromkeys(key for _, key in links):
                self.criteria.setdefault(key, []).append(item.id)

    def named(self, page: Page, line: int, text: str) -> list[str]:
        """The keys that a link line names. Another spec's is `other:FR-3`, or a link into its folder."""
        elsewhere = {
            match[2]: spec
            for title, spec in _OTHER_SPEC.findall(page.raw(line))
            for match in _REFERENCE.finditer(title.upper())
        }
        keys = [
            key
            for short in _SHORT_NFR.findall(text)
            if (key := self.home.key(f"NFR-{short}")) in self._declared
        ]
        for spec, first, last in _REFERENCE.findall(text):
            spec = elsewhere.get(first) or spec.lower()
            home = self._shelf.home(spec, {}) if spec else self.home
            keys += [
                home.key(name) for name in (page.ranges.spend(line, _range(first, last)) if last else [first])
            ]
        return keys

    def members(self, group: str) -> list[str]:
        """`@feature3` is a label. It means FR-3 only where no heading carries it, and FR-3 carries no other."""
        key = self.home.key(f"FR-{group.removeprefix('FEATURE')}")
        return self._groups.get(group) or [key] * (key in self._declared and key not in self._grouped)

    def _declare(
        self,
        page: Page,
        kind: str,
        name: str,
        line: int,
        parent: str = "",
        waived: tuple[str, ...] = NO_LINKS,
    ) -> Item:
        item = page.declare(kind, name, line, parent, waived=waived)
        self._declared.setdefault(item.id, item)
        return item

    def _group(self, item: Item, heading: Entry) -> None:
        for group in GROUP.findall(heading.text.upper()):
            self._groups.setdefault(group, []).append(item.id)
            self._grouped.add(item.id)


def _range(first: str, last: str) -> list[str]:
    stem = f"{first.rpartition('-')[0]}-" if last.count(".") == first.count(".") else first.rstrip(digits)
    return expand_range(first, stem + last) or [f"{first}..{stem}{last}"]


def _sections(page: Page, prefix: str) -> Iterator[_Section]:
    """Each heading that declares an id, with what stands under it."""
    section = None
    for entry in page.entries:
        match = _DECLARATION.match(title := entry.text.upper()) if entry.level else None
        is_new = match is not None and match[1].startswith(prefix)
        if section and (is_new or 0 < entry.level <= section.heading.level):
            yield section
            section = None
        if match and is_new:
            quoted = [line.upper() for line in page.source[entry.line : entry.line + 4] if line[:1] == ">"]
            section = _Section(match[1], entry, [], bool(_OUT_OF_SCOPE.search(" ".join([title, *quoted]))))
        elif section:
            section.lines.extend(entry.in_upper_case())
    if section:
        yield section
