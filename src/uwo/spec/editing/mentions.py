"""Where an id is meant: in the spec's text, in a feature's tags and prose, and in the tests' comments."""

import ast
import io
import re
import tokenize
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from uwo.spec.analysis import Analysis
from uwo.spec.editing.edits import Span, lines_of
from uwo.spec.editing.spelling import Spelling, spellings
from uwo.spec.model import local_name, scope_of
from uwo.spec.readers import gherkin_tokens as gherkin

# A link's target, a URL, an anchor, or a file's path.
_ADDRESS = re.compile(
    r"\]\([^()\s]*|^ {0,3}\[[^\[\]]*\]:\s*\S+|(?<![\w+.-])[a-z]++://[^\s<>\]]*|\{#[^{}]*\}"
    r"|\b(?:id|name|href|src)=[\"'][^\"']*"
)
_PATH_CHARACTERS = re.compile(r"(?:[\w./-]|(?<=/)\*+)+")
_QUALIFIER = re.compile(r"(?<![\w-])([\w-]+):$")
_LINK_TO_OTHER_SPEC = re.compile(r"[^\[\]]*\]\(\.\./(?:[\w.-]+/)*?([\w.-]+)/\w+\.md")
_WINDOW = 500  # of a line, on each side of an id


class Mentions(NamedTuple):
    meant: list[Spelling]
    doubtful: list[Spelling]  # the same letters in a step, a table, an address or code


class MentionFinder:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._tree = analysis.project.tree

    @cached_property
    def scopes(self) -> dict[str, str]:
        """The files in which an id is an id, each with the scope of those that name none."""
        project, homes = self._analysis.project, self._analysis.graph.homes
        scopes = dict.fromkeys(self._test_code(), "")
        for folder in project.folders:  # a design or plan is not read, but uses its folder's ids
            if home := next((homes[path] for path in folder.paths if path in homes), None):
                scopes |= dict.fromkeys(self._tree.files(folder.path, ".md"), home.scope)
        return scopes | {path: home.scope for path, home in homes.items()}

    def of(self, key: str) -> Mentions:
        mentions, name = Mentions([], []), local_name(key).upper()
        for path in sorted(self.scopes):
            lines = lines_of(self._tree, path)
            found = [
                each
                for each in spellings(path, "\n".join(lines), name)
                if self.scope_at(each.span, lines[each.span.line - 1]) == scope_of(key)
            ]
            if found:
                is_prose = self._prose_test(path, lines)
                for each in found:
                    is_meant = is_prose(each.span) and not self.is_address(
                        each.span, lines[each.span.line - 1]
                    )
                    (mentions.meant if is_meant else mentions.doubtful).append(each)
        return mentions

    def scope_at(self, span: Span, line: str) -> str:
        """Another spec's id is written `other:FR-3`, or as a link into its folder."""
        named = _QUALIFIER.search(line[max(span.start - _WINDOW, 0) : span.start])
        named = named or _LINK_TO_OTHER_SPEC.match(line, span.end, span.end + _WINDOW)
        return self._scope_names.get(named[1].lower() if named else "", self.scopes.get(span.path, ""))

    def is_address(self, span: Span, line: str) -> bool:
        cut = max(span.start - _WINDOW, 0)
        line, start = line[cut : span.end + _WINDOW], span.start - cut
        if any(match.start() < start < match.end() for match in _ADDRESS.finditer(line)):
            return True
        word = next((m[0] for m in _PATH_CHARACTERS.finditer(line) if m.start() <= start < m.end()), "")
        # `AC-1/AC-2` and `AC-1/2` are lists.
        return "/" in word and not all(re.search(r"\d", part) for part in word.strip("*").split("/"))

    @cached_property
    def _scope_names(self) -> dict[str, str]:
        return {scope.rpartition("/")[2].lower(): scope for scope in self.scopes.values() if scope}

    def _test_code(self) -> set[str]:
        """The test modules, and the other Python files that make use of pytest-bdd."""
        suite, collection = self._analysis.suite, self._analysis.project.collection
        return {*collection.test_files, *suite.related} if suite else set()

    def _prose_test(self, path: str, lines: list[str]) -> Callable[[Span], bool]:
        if path.endswith(".py"):
            prose = list(_python_prose(lines))
            return lambda span: any(start <= (span.line, span.start) < end for start, end in prose)
        data = set() if path.lower().endswith(".md") else set(_gherkin_data(lines))
        return lambda span: span.line not in data


def _gherkin_data(lines: list[str]) -> Iterator[int]:
    """The lines that a test gets as input; to change one would change what it does."""
    opening = 0
    for token in gherkin.parse("\n".join(lines))[1]:
        if token.matched == gherkin.STEPS:
            yield from (step[0] for step in token.steps)
        elif token.matched == gherkin.ROW:
            yield token.number
        elif token.matched == gherkin.QUOTE:
            yield from range(opening, token.number) if opening else ()
            opening = 0 if opening else token.number


def python_tokens(lines: list[str]) -> list[tokenize.TokenInfo]:
    """None of a file that is not valid Python."""
    try:
        ast.parse(text := "\n".join(lines))
        return list(tokenize.generate_tokens(io.StringIO(text).readline))
    except (SyntaxError, ValueError, RecursionError, MemoryError, tokenize.TokenError):
        return []


def _python_prose(lines: list[str]) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """Comments, and strings that are a statement of their own."""
    tokens = python_tokens(lines)
    yield from ((token.start, token.end) for token in tokens if token.type == tokenize.COMMENT)
    code = [token for token in tokens if token.type not in (tokenize.COMMENT, tokenize.NL)]
    for index, token in enumerate(code):
        is_first = not index or code[index - 1].type in (tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)
        if token.type == tokenize.STRING and is_first and code[index + 1].type == tokenize.NEWLINE:
            yield token.start, token.end
