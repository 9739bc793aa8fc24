"""What may be typed at the cursor: an id, a tag, a step, or a binding's target."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from uwo.spec.editing.edits import Span
from uwo.spec.editing.layout import feature_argument
from uwo.spec.editing.numbering import next_id
from uwo.spec.lsp.cursor import Cursor
from uwo.spec.lsp.step_completion import Offer, step_offers
from uwo.spec.model import (
    CRITERION,
    KINDS,
    NATIVE,
    NOTE,
    REQUIREMENT,
    SCENARIO,
    STORY,
    TASK,
    local_name,
    scope_of,
)
from uwo.spec.texts import Texts

_MOST_OFFERS = 100
_TYPED = re.compile(r"(?:[^\W_][\w.-]*)?$")
_FIELD = re.compile(
    r"(?<![^\W_])(covers|depends|deps|scope|requirements?|acceptance|validates)(?: on)?[*_]*\s*:", re.I
)
_DECLARING = re.compile(r"\s*(?:#+|[-+*]|\d+[.)])\s+(?:\[.?\]\s+)?[*_`]*")
_OPENSPEC_HEADING = re.compile(r"(?:requirement|需求)\s*[:：]\s*", re.I)
_BINDING = re.compile(r"""\bscenarios?\(\s*(?:(["'])(?P<file>[^"']*)\1\s*,\s*)*["'](?P<typed>[^"']*)$""")
_LONGEST_LINE = 2000


class Completion(NamedTuple):
    span: Span  # what an offer replaces
    offers: list[Offer]
    is_cut: bool  # more typing may bring others


def complete(cursor: Cursor, module: str | None) -> Completion:
    """`module` binds the cursor's feature file, if it is in one."""
    before = cursor.text[: cursor.column]
    start, offers = len(before), iter(list[Offer]())
    if len(before) > _LONGEST_LINE:
        pass
    elif cursor.path.endswith(".py"):
        start, offers = _in_python(cursor, before)
    elif cursor.path.lower().endswith(".md"):
        start, offers = _in_markdown(cursor, before)
    elif tag := re.fullmatch(r"\s*(?:@\S*\s+)*@([^\s@]*)", before):
        start, offers = tag.start(1), _tags(cursor, tag[1])
    elif cursor.path in cursor.graph.homes:
        start, offers = step_offers(cursor, module)
    listed = list(islice(offers, _MOST_OFFERS + 1))
    return Completion(
        Span(cursor.path, cursor.line, start, len(before)), listed[:_MOST_OFFERS], len(listed) > _MOST_OFFERS
    )


def _tags(cursor: Cursor, typed: str) -> Iterator[Offer]:
    graph = cursor.graph
    # With a tag half typed this file may not parse, so its tags are taken from its text.
    home, others = (
        graph.homes.get(cursor.path, NATIVE),
        cursor.lines[: cursor.line - 1] + cursor.lines[cursor.line :],
    )
    here = {
        home.key(word.upper())
        for word in re.findall(r"@([^\s@]+)", "\n".join([*others, cursor.text[: cursor.column - len(typed)]]))
    }
    unproven = {item.id for item in graph.by_kind[CRITERION]} - graph.tagged.keys() - here
    yield from _ids(cursor, typed, (CRITERION,), unproven)
    labels = {label for each in graph.scenarios for label in each.labels}
    yield from (Offer(label, "tag") for label in sorted(labels) if label.upper().startswith(typed.upper()))
    if typed:
        yield from _fresh(cursor, typed, (SCENARIO,))
        yield from _ids(cursor, typed, (TASK, REQUIREMENT))


def _in_markdown(cursor: Cursor, before: str) -> tuple[int, Iterator[Offer]]:
    graph, word = cursor.graph, _TYPED.search(before)
    assert word
    start, typed, head = word.start(), word[0], before[: word.start()]
    home, fields = graph.homes.get(cursor.path), _FIELD.findall(head)
    field = fields[-1].lower() if fields else ""
    kinds: Sequence[str] = ()
    if home and home.dialect == "OpenSpec":
        heading = _OPENSPEC_HEADING.search(before)
        return (heading.end(), _main_names(cursor, home.scope)) if heading else (start, iter(()))
    if home and not home.scope and _DECLARING.fullmatch(head):
        return start, _fresh(cursor, typed, (REQUIREMENT, CRITERION, TASK, "risk"))
    own = next((item for item in graph.items.values() if item[2:4] == cursor.place), None)
    if field.startswith("dep"):
        kinds = (TASK,)
    elif (
        own
        and own.kind == CRITERION
        and not (home and home.dialect == "Kiro")
        and re.search(r"\d\W*\([^()]*$", head)
    ):
        kinds = (REQUIREMENT,)
    elif home and field not in ("", "scope"):
        kinds = (CRITERION, REQUIREMENT, SCENARIO, NOTE)
    elif re.fullmatch(r"[A-Z]+(?:-.*|\d.*)|US", typed):  # in prose, only once it looks like an id
        kinds = (*KINDS, STORY, NOTE)
    covered = (
        {key for task in graph.by_kind[TASK] for key in graph.reach(task.id)} if CRITERION in kinds else None
    )
    wanting = {item.id for item in graph.by_kind[CRITERION]} - covered if covered is not None else set()
    written = set(re.findall(r"[^\W_](?:[\w.-]*[^\W_])?", head.upper())) if field else set()
    return start, (
        offer for offer in _ids(cursor, typed, kinds, wanting) if offer.label.upper() not in written
    )


def _ids(cursor: Cursor, typed: str, kinds: Sequence[str], wanting: Iterable[str] = ()) -> Iterator[Offer]:
    """Those that still want such a link come first, and then this file's."""
    graph, project = cursor.graph, cursor.analysis.project
    home, first = graph.homes.get(cursor.path), set(wanting)
    scope, prefix = home.scope if home else "", typed.upper()
    keys = [
        key
        for key, kind in graph.kinds.items()
        if kind in kinds and scope_of(key) == scope and local_name(key).upper().startswith(prefix)
    ]
    items, texts = graph.items, Texts(project.specs, project.text)
    keys.sort(key=lambda key: (key not in first, key not in items or items[key].path != cursor.path))
    for key in keys:
        if item := items.get(key):
            yield Offer(item.name, item.kind, texts.of(item).title)
        else:
            yield Offer(key, SCENARIO, graph.named[key].name)


def _fresh(cursor: Cursor, typed: str, kinds: Sequence[str]) -> Iterator[Offer]:
    for prefix, kind in cursor.graph.syntax.kinds.items():
        if typed and kind in kinds and f"{prefix}-".startswith(typed.upper()[: len(prefix) + 1]):
            name = next_id(cursor.graph, prefix, cursor.path, cursor.line)
            if name.startswith(typed.upper()):
                yield Offer(name, kind, f"the next free id for a {kind}")


def _main_names(cursor: Cursor, scope: str) -> Iterator[Offer]:
    """A change names the main spec's requirements by their titles."""
    for item in cursor.graph.by_kind[REQUIREMENT]:
        if scope.endswith(f"/{scope_of(item.id)}"):
            yield Offer(item.name, REQUIREMENT, item.path)


def _in_python(cursor: Cursor, before: str) -> tuple[int, Iterator[Offer]]:
    project = cursor.analysis.project
    text = "".join(cursor.lines[max(cursor.line - 3, 0) : cursor.line - 1])[-_LONGEST_LINE:] + before
    if not (call := _BINDING.search(text)) or len(call["typed"]) > len(before):
        return len(before), iter(())
    features = {feature_argument(project, cursor.path, each.path): each for each in cursor.graph.features}
    if call["file"] is None or call[0].startswith("scenarios"):
        offers = [Offer(argument, "file", each.title) for argument, each in features.items()]
    else:
        named = features.get(call["file"])
        offers = [Offer(each.name, SCENARIO) for each in (named.scenarios if named else ())]
    typed = call["typed"].casefold()
    return len(before) - len(call["typed"]), (offer for offer in offers if typed in offer.label.casefold())
