"""What items say. The gate needs none of it, so it is cut from the source only when asked for."""

import re
from collections.abc import Callable, Iterable, Iterator
from textwrap import dedent
from typing import Any, NamedTuple

from uwo.spec.ids import plain_hyphens
from uwo.spec.model import Item, SpecFile
from uwo.spec.readers.markdown import PARSER, as_parsed, without_markup
from uwo.spec.readers.source import Unreadable

_MARKUP = re.compile(r"\s*(?:#+\s+|\|\s*|(?:[-+*]|\d+[.)])\s+)*(?:\[[^\]]?\]\*?\s+)?")
_SCOPE = re.compile(r"(?:^|(?<=[\s*_(]))scope[*_]*\s*:(?:\*\*|__|[*_](?=\s))?", re.I)
_LABEL = re.compile(
    r"(?:^|[\s*_(]+)(?:covers|depends(?: on)?)[*_]*\s*:|^[*_]*[^\W\d_]+(?: \w+){0,2}[*_]*:", re.I
)
_AFTER_ID = re.compile(r"\s*(?:\((?=[^()]*-\w*\d)[^()]*\))?\s*(?:[:：|—–]|[.-]+(?!\S))?\s*")
_LONGEST_KEYWORD = 16  # as in `Requirement 2`
_BULLET = re.compile(r"\s*(?:[-+*]|\d+[.)])\s+")


class ItemText(NamedTuple):
    title: str  # the rest of its first line, as plain text
    markdown: str  # its own lines as written, without those of the items under it
    last_line: int  # of its reach, the items under it included

    @property
    def scope(self) -> list[str]:
        """The paths of a task's `Scope:` field."""
        return [path for value in _scope_values(_prose_lines(self.markdown)) for path in _paths(value)]


class Texts:
    """Gives each item's text, and reads a file once for all its items."""

    def __init__(self, specs: Iterable[SpecFile], text_of: Callable[[str], str]) -> None:
        self._items = {spec.path: spec.items for spec in specs}
        self._text_of = text_of
        self._read: dict[str, dict[int, ItemText]] = {}

    def of(self, item: Item) -> ItemText:
        if item.path not in self._read:
            try:
                self._read[item.path] = _cut(self._text_of(item.path), self._items[item.path])
            except Unreadable:  # it changed since its items were read
                self._read[item.path] = {}
        return self._read[item.path].get(item.line, ItemText("", "", item.line))


def _cut(text: str, items: list[Item]) -> dict[int, ItemText]:
    text = as_parsed(text)
    lines = text.split("\n")
    ends = _reaches(text, len(lines))
    names = {item.line: item.name for item in items if item.line <= len(lines)}
    own: dict[int, list[str]] = {line: [] for line in names}
    holders: list[int] = []
    for number, line in enumerate(lines, 1):
        holders += [number] * (number in own)
        while holders and ends.get(holders[-1], holders[-1]) < number:
            holders.pop()
        if holders:
            own[holders[-1]].append(line)
    return {
        line: ItemText(
            _title(lines[line - 1], name), dedent("\n".join(own[line])).strip(), ends.get(line, line)
        )
        for line, name in names.items()
    }


def _reaches(text: str, count: int) -> dict[int, int]:
    """The last line of each heading's section, list item and paragraph, by its first."""
    data, line, counted, depth = text.encode(), 1, 0, 0
    ends: dict[int, int] = {}
    headings: list[tuple[int, int]] = []
    event: Any
    for event, span in PARSER.events_with_range(text):
        if type(event) is not dict or (block := event.get("Start") or event.get("End")) is None:
            continue
        name = block if type(block) is str else next(iter(block))
        if name in ("Item", "BlockQuote"):
            depth += 1 if "Start" in event else -1
        if "Start" not in event or name not in ("Item", "Heading", "Paragraph"):
            continue
        start = span["end"] - len(data[span["start"] : span["end"]].lstrip())
        line, counted = line + data.count(b"\n", counted, start), start
        if name != "Heading" or depth:
            ends.setdefault(line, line + data[start : span["end"]].rstrip().count(b"\n"))
            continue
        level = int(block[name]["level"][1])
        while headings and headings[-1][0] >= level:
            ends[headings.pop()[1]] = line - 1
        headings.append((level, line))
    return ends | {line: count for _, line in headings}


def _title(line: str, name: str) -> str:
    is_row = line.lstrip().startswith("|")
    line = re.sub(r" #+$", "", _MARKUP.sub("", line, count=1).rstrip(" |"))
    if any(mark in line for mark in "*_`[<\\&"):
        line = without_markup(line)
    if line.endswith(name) and not name[:1].isdigit() and not name.isupper():  # a name that is a title
        return name
    before, found, _ = plain_hyphens(line).upper().partition(name.upper())
    if found and " " not in name and len(before) < _LONGEST_KEYWORD:
        line = _AFTER_ID.sub("", line[len(before) + len(found) :], count=1)
    return line.partition(" | ")[0] if is_row else line


def _prose_lines(markdown: str) -> list[str]:
    """Code and comments are blanked, since they hold no field."""
    data = bytearray(markdown.encode())
    event: Any
    for event, span in PARSER.events_with_range(markdown):
        block = event.get("Start") if type(event) is dict else None
        if block and ("HtmlBlock" in block or "CodeBlock" in block):
            data[span["start"] : span["end"]] = b"\n" * (span["end"] - span["start"])
    return data.decode().split("\n")


def _scope_values(lines: list[str]) -> Iterator[str]:
    """The field starts a line, or stands in the first, and runs to the next label or its paragraph's end."""
    indent, is_listed = None, False
    for position, line in enumerate(lines):
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line.strip()
        label = _SCOPE.search(text)
        if label and (not position or not text[: label.start()].strip("*_") or _LABEL.match(text)):
            is_wrapped = text[: label.start()].endswith("_") and text.endswith("_")
            text = text[label.end() : -1 if is_wrapped else None]
            indent, is_listed = len(line) - len(line.lstrip()) + bool(bullet), not text.strip()
        elif (
            indent is None
            or not text
            or _LABEL.match(text)
            or (bullet and not (is_listed and len(line) - len(line.lstrip()) >= indent))
        ):
            indent = None
            continue
        value = _LABEL.split(f" {text}", maxsplit=1)
        indent = indent if len(value) == 1 else None
        yield value[0]


def _paths(value: str) -> list[str]:
    """Backticks or quotes keep a path with spaces whole."""
    words = re.findall(r"`([^`]+)`|\"([^\"]+)\"|((?:\{[^{}]*\}|[^\s,;`])+)", value)
    paths = [
        quoted or spanned or bare.replace("\\*", "*").replace("\\_", "_") for spanned, quoted, bare in words
    ]
    paths = [re.sub(r"(?<=[^./])\.$", "", path) for path in paths if path != "and"]
    return paths[:-1] if paths[1:] and paths[-1] == "." and not value.rstrip()[-2:-1].isspace() else paths
