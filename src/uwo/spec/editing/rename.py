"""Plans the change of an id, and proves that every link is as it was."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.dialects.discovery import KIRO, OPENSPEC, SPEC_KIT
from uwo.spec.editing.edits import Edit, Span, lines_of, tried
from uwo.spec.editing.followers import anchor_edits, wrapper_edits
from uwo.spec.editing.mentions import MentionFinder
from uwo.spec.editing.records import record_edits
from uwo.spec.editing.spelling import WORD, Spelling, spellings
from uwo.spec.graph import Graph
from uwo.spec.ids import plain_hyphens
from uwo.spec.model import CRITERION, STORY, local_name, scope_of
from uwo.spec.suite.settings import SETTINGS_FILES
from uwo.spec.tree import Tree


class Renaming(NamedTuple):
    key: str  # the new one
    name: str  # as it is written
    edits: list[Edit]
    left: list[Span]  # where the old id's letters still stand


def plan_rename(analysis: Analysis, key: str, typed: str, also: Sequence[str] = ()) -> Renaming:
    """`also` are more files, in which every mention counts. Raises UwoError where it would do harm."""
    graph, tree = analysis.graph, analysis.project.tree
    refuse_fixed(graph, key)
    name = _new_name(graph, key, typed)
    old_name = local_name(key)
    new_key = key.removesuffix(old_name) + name.upper()
    _refuse_clash(analysis, key, new_key)

    finder = MentionFinder(analysis)
    meant, doubtful = finder.of(key)
    for path in sorted({*also, *_other_files(tree)} - finder.scopes.keys()):
        lines = lines_of(tree, path)
        for each in spellings(path, "\n".join(lines), old_name):
            if path in also or finder.scope_at(each.span, lines[each.span.line - 1]) == scope_of(key):
                doubtful.append(each)
    meant += [
        each
        for each in doubtful
        if each.span.path in also and not finder.is_address(each.span, _line(tree, each.span))
    ]
    edits = [Edit(each.span, _respelt(tree, each, old_name, name)) for each in meant]
    edits += [*anchor_edits(tree, edits, finder.scopes), *wrapper_edits(analysis, edits, finder.scopes)]

    after = Analysis(tried(analysis.project, edits))
    if new_key not in after.graph.kinds and key not in after.graph.kinds:
        raise UwoError(f"{name} would not be read as the id of a {graph.kinds[key]}")
    if changed := set(_links(analysis, {key: new_key})) ^ set(_links(after, {})):
        place = Span(*min(link[:2] for link in changed))
        raise UwoError(
            f"{place} depends on {old_name} in a way that can't be rewritten; "
            "write the id out in plain there, and try again"
        )
    edits += list(record_edits(analysis, after, key, new_key, edits))
    touched = {(edit.span.path, edit.span.line) for edit in edits}
    return Renaming(new_key, name, edits, [each.span for each in doubtful if each.span[:2] not in touched])


def refuse_fixed(graph: Graph, key: str) -> None:
    """Some dialects know an item by its place or its title, and not by an id that could be changed."""
    item = graph.items.get(key)
    if not item or not scope_of(key):
        return
    dialect = graph.homes[item.path].dialect
    if dialect == OPENSPEC.name:
        raise UwoError("OpenSpec has names, and no ids; rename one with a RENAMED section in a change")
    if dialect == KIRO.name or (dialect == SPEC_KIT.name and item.kind in (STORY, CRITERION)):
        raise UwoError(f"{dialect} knows a {item.kind} by its number in a list, which is no id to rename")
    if item.label or not re.search(r"\d", item.name):
        raise UwoError(f"{item.name} can't be told from an ordinary word, so change it by hand")


def _new_name(graph: Graph, key: str, typed: str) -> str:
    name = plain_hyphens(typed).strip().removeprefix("@").removeprefix(key.removesuffix(local_name(key)))
    name = name if name[:1].isupper() else name.upper()
    kind, new_kind = graph.kinds[key], graph.syntax.kind(name.upper())
    if not (WORD.fullmatch(name) if scope_of(key) else new_kind):
        raise UwoError(f"{typed} is no id: that is a prefix, a hyphen and a number, as in {local_name(key)}")
    if not scope_of(key) and new_kind != kind:
        raise UwoError(f"{key} is a {kind}, and {name} would be a {new_kind}")
    return name


def _refuse_clash(analysis: Analysis, key: str, new_key: str) -> None:
    graph, old, new = analysis.graph, local_name(key), local_name(new_key)
    for path, fault in sorted(analysis.faults.items()):
        if path not in graph.homes or graph.homes[path].scope == scope_of(key):
            raise UwoError(f"{path}:{fault.line}: {fault.message}; mend that first, as it may hide a mention")
    if new_key == key:
        raise UwoError(f"{old} has that id already; letter case makes no difference")
    if first := graph.items.get(new_key) or graph.named.get(new_key):
        raise UwoError(f"{new} is declared already, at {first.path}:{first.line}")
    for word, path, line, _ in graph.dangling:
        if word == new_key:
            raise UwoError(
                f"{new} is named already at {path}:{line}, and would become a link; mend that first"
            )
    for word, path, line in graph.repeats:
        if word == key:
            raise UwoError(f"{old} is declared again at {path}:{line}, so its links are ambiguous")


def _other_files(tree: Tree) -> Iterator[str]:
    for suffix in (".md", ".py"):
        found = tree.files("", suffix, lambda folder: os.path.basename(folder).startswith("."))
        yield from map(tree.identity, found)
    yield from SETTINGS_FILES


def _line(tree: Tree, span: Span) -> str:
    return lines_of(tree, span.path)[span.line - 1]


def _respelt(tree: Tree, spelling: Spelling, old: str, new: str) -> str:
    """A range that holds the old id is cut in two around the new one."""
    if not (members := spelling.members):
        return new
    position = members.index(old)
    below, above = (_listed(part) for part in (members[:position], members[position + 1 :]))
    is_tag = _line(tree, spelling.span)[: spelling.span.start].endswith("@")
    return (" @" if is_tag else ", ").join([*below, new, *above])


def _listed(ids: list[str]) -> list[str]:
    return [f"{ids[0]}..{ids[-1]}"] if len(ids) > 2 else ids


def _links(analysis: Analysis, renamed: dict[str, str]) -> Iterator[tuple[str, int, *tuple[object, ...]]]:
    """All that the checker reads of ids and bindings, each fact after its path and line."""

    def named(word: str) -> str:
        return renamed.get(word, word)

    yield from ((path, fault.line) for path, fault in analysis.faults.items())
    for spec in analysis.graph.specs:
        yield from ((spec.path, line, field, named(word)) for field, line, word in spec.stray)
        for item in spec.items:
            yield spec.path, item.line, named(item.id), item.kind, named(item.parent), item.waived
            yield from (
                (spec.path, line, field, named(word), item.line) for field, line, word in item.references
            )
    bound = {binding[:2] for binding in analysis.verdict.runs}
    for each in analysis.graph.scenarios:
        yield each.path, each.line, (each.path, each.name) in bound
        yield from ((each.path, line, named(word), each.line) for line, word in each.tags)
