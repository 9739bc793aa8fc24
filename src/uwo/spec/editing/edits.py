"""Places in a file, and changes to them."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.project import Project
from uwo.spec.readers.source import Unreadable, decode
from uwo.spec.tree import Tree

BOM = "\ufeff"
LINE_BREAK = re.compile(r"\r\n?|\n")


class Span(NamedTuple):
    """Lines count from 1, and columns in characters from 0. A BOM has no column."""

    path: str
    line: int
    start: int = 0
    end: int = 0

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Edit(NamedTuple):
    span: Span
    text: str  # its line breaks become those of the file
    breaks: int = 0  # the span ends so many lines further down


def exists(tree: Tree, path: str) -> bool:
    return path in tree.buffers or os.path.lexists(tree.absolute(path))


def lines_of(tree: Tree, path: str) -> list[str]:
    """A file that can't be read has one empty line."""
    try:
        return decode(tree.read(path)).removeprefix(BOM).split("\n")
    except Unreadable:
        return [""]


def source_of(tree: Tree, path: str) -> str:
    """The text with its own line breaks, and "" for a file that is yet to be made."""
    try:
        decode(data := tree.read(path) if exists(tree, path) else b"")
    except Unreadable as error:
        raise UwoError(f"{path}:{error.fault.line}: {error.fault.message}; {error.fault.help}") from None
    return data.decode()


def whole_line(tree: Tree, path: str, line: int) -> Span:
    text = "".join(lines_of(tree, path)[line - 1 : line])
    return Span(path, line, len(text) - len(text.lstrip()), len(text.rstrip()))


def inserted(tree: Tree, path: str, after: int, text: str) -> Edit:
    """Whole lines, put after a line."""
    lines = lines_of(tree, path)
    if after >= len(lines) - 1 > 0 and not lines[-1]:  # past the last line break, Neovim would add another
        end = len(lines[-2])
        return Edit(Span(path, len(lines) - 1, end, end), "\n" + text.removesuffix("\n"))
    if after < len(lines):
        return Edit(Span(path, after + 1), text)
    return Edit(Span(path, len(lines), len(lines[-1]), len(lines[-1])), "\n" * bool(lines[-1]) + text)


def appended(tree: Tree, path: str, text: str, gap: int = 1) -> Edit:
    """Whole lines at the end of a file, `gap` blank lines below what it holds."""
    lines = lines_of(tree, path)
    blank = next((count for count, line in enumerate(reversed(lines)) if line.strip()), gap + 1)
    return inserted(tree, path, len(lines), "\n" * (gap - max(blank - 1, 0)) + text)


def rewritten(tree: Tree, path: str, text: str) -> list[Edit]:
    lines = lines_of(tree, path)
    return [Edit(Span(path, 1, 0, len(lines[-1])), text, len(lines) - 1)] * (text != "\n".join(lines))


def by_file(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    """Edits at one place keep their order."""
    files: dict[str, list[Edit]] = {}
    for edit in sorted(edits, key=lambda edit: edit.span):
        files.setdefault(edit.span.path, []).append(edit)
    return files


def line_break_of(source: str) -> str:
    return match[0] if (match := LINE_BREAK.search(source)) else "\n"


def applied(source: str, edits: list[Edit]) -> str:
    starts = [int(source.startswith(BOM)), *(match.end() for match in LINE_BREAK.finditer(source))]
    pieces, done, line_break = [], 0, line_break_of(source)
    for (_, line, start, end), text, breaks in edits:
        pieces += [source[done : starts[line - 1] + start], text.replace("\n", line_break)]
        done = starts[line - 1 + breaks] + end
    return "".join([*pieces, source[done:]])


def edited_texts(tree: Tree, edits: Iterable[Edit]) -> dict[str, str]:
    return {path: applied(source_of(tree, path), its) for path, its in by_file(edits).items()}


def tried(project: Project, edits: Iterable[Edit]) -> Project:
    """The project as it would be after the edits. Nothing is written."""
    return Project(project.config, project.buffers | edited_texts(project.tree, edits))
