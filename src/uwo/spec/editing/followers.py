"""What has to follow when a title changes: links to a heading, and wrappers that name a scenario."""

import ast
import posixpath
import re
import tokenize
from collections.abc import Collection, Iterator
from urllib.parse import unquote

from uwo.spec.analysis import Analysis
from uwo.spec.editing.edits import Edit, Span, by_file, edited_texts, lines_of
from uwo.spec.editing.mentions import python_tokens
from uwo.spec.tree import Tree

_FRAGMENT = re.compile(r"(?:\]\(|\]:[ \t]*)([^()\s#]*)#([^()\s]+)")


def anchor_edits(tree: Tree, edits: list[Edit], files: Collection[str]) -> Iterator[Edit]:
    moved = {
        (path, _anchor(before)): _anchor(after)
        for path, _, before, after, below in _changed_lines(tree, edits)
        if path.lower().endswith(".md")
        and (before.lstrip()[:1] == "#" or re.fullmatch(r"[-=]+", below.strip()))
    }
    for path in (path for path in files if moved and path.lower().endswith(".md")):
        for number, line in enumerate(lines_of(tree, path), 1):
            for link in _FRAGMENT.finditer(line) if "#" in line else ():
                target = posixpath.join(posixpath.dirname(path), unquote(link[1])) if link[1] else path
                if anchor := moved.get((posixpath.normpath(target), unquote(link[2]).lower())):
                    yield Edit(Span(path, number, *link.span(2)), anchor)


def wrapper_edits(analysis: Analysis, edits: list[Edit], files: Collection[str]) -> Iterator[Edit]:
    tree = analysis.project.tree
    names = {(each.path, each.line): each.name for each in analysis.graph.scenarios}
    retitled = {
        (path, names[path, line]): after.partition(":")[2].strip()
        for path, line, _, after, _ in _changed_lines(tree, edits)
        if (path, line) in names
    }
    titles: dict[str, dict[str, str]] = {}  # by test module
    for feature, name, (module, _) in analysis.verdict.runs:
        if (feature, name) in retitled and module in files:
            titles.setdefault(module, {})[name] = retitled[feature, name]
    touched = {edit.span[:2] for edit in edits}
    for module, its_titles in titles.items():
        for token in python_tokens(lines_of(tree, module)):
            (line, start), (last_line, end) = token.start, token.end
            if token.type == tokenize.STRING and token.string[0] in "'\"" and line == last_line:
                old = ast.literal_eval(token.string)
                if old in its_titles and (module, line) not in touched:
                    yield Edit(Span(module, line, start, end), token.string.replace(old, its_titles[old]))


def _changed_lines(tree: Tree, edits: list[Edit]) -> Iterator[tuple[str, int, str, str, str]]:
    """Each one's path and number, its text before and after, and the line below."""
    texts = edited_texts(tree, edits)
    for path, its_edits in by_file(edits).items():
        before, after = [*lines_of(tree, path), ""], lines_of(Tree(tree.root, buffers=texts), path)
        for line in dict.fromkeys(edit.span.line for edit in its_edits):
            yield path, line, before[line - 1], after[line - 1], before[line]


def _anchor(heading: str) -> str:
    """As GitHub makes it."""
    text = re.sub(r"\]\([^()]*\)", "", heading).strip().strip("#").strip()
    return re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
