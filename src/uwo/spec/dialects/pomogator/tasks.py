"""TASKS.md: boxes with an optional id, and link lines under them."""

import re
from collections.abc import Iterator

from uwo.spec.dialects.pages import NO_LINKS, Entry, Page, abridged, link_lines, says_all, says_none
from uwo.spec.dialects.pomogator.requirements import GROUP, Requirements
from uwo.spec.dialects.pomogator.scenarios import CODE
from uwo.spec.ids import expand_range
from uwo.spec.model import COVERS, DEPENDS, TASK, Reference

_LINK = re.compile(r"(?:^|(?<=\s))(REQUIREMENTS?|ACCEPTANCE|SCENARIOS|REFS|DEPS|DEPENDS(?: ON)?)\s*:")
_INNER_ID = re.compile(r"(?<![\w-])ID:\s*([\w.-]*\w)")
_LEADING_ID = re.compile(r"(?!E2E)(?:[A-Z]+-)?[A-Z]\d+[A-Z]?(?:[-.]\d+[A-Z]?)*(?=[:.]?(?:\s|$))")
_CARD = "📋"  # starts a heading that stands for a task


def read_tasks(page: Page, requirements: Requirements, codes: set[str] | None) -> dict[str, list[str]]:
    """Gives the tasks that name each group or scenario code. `codes` is None if not all are known."""
    key = page.home.key
    tasks, outside = _split(page.entries)
    for entry in outside:
        for line, _, text in link_lines(entry.in_upper_case(), _LINK):
            if page.raw(line).lstrip(" -").startswith("_"):
                page.stray += [(COVERS, line, named) for named in requirements.named(page, line, text)]
    names = [_names(entries[0]) for entries in tasks]
    keys = {_unpadded(alias): key(aliases[0]) for aliases in reversed(names) for alias in aliases}
    claims: dict[str, list[str]] = {}
    for entries, aliases in zip(tasks, names, strict=True):
        box = entries[0]
        references: list[Reference] = []
        claimed, is_vague = GROUP.findall(box.text.upper()), False
        for line, label, text in [
            link for entry in entries for link in link_lines(entry.in_upper_case(), _LINK)
        ]:
            if label.start() and "_" not in page.raw(line):
                continue
            if label[1].startswith("DEP"):
                references += [
                    (DEPENDS, line, keys.get(_unpadded(name), key(name)))
                    for name in _awaited(page, line, text, keys)
                ]
                continue
            named, coded, groups = (
                requirements.named(page, line, text),
                CODE.findall(text),
                GROUP.findall(text),
            )
            if label[1] == "SCENARIOS" and codes is not None:
                named += [key(code) for code in coded if code not in codes]
            claimed += coded + groups
            references += [(COVERS, line, target) for target in named]
            if says_all(text) or not (named or coded or groups or says_none(text)):
                is_vague = True
                page.vague(
                    line, page.raw(line).partition(":")[2].strip(" _*"), "`_Requirements: FR-1, FR-2_`"
                )
        name, title = (aliases[0], "") if aliases else (f"line-{box.line}", abridged(box.text))
        waived = () if aliases and not is_vague else NO_LINKS
        task = page.declare(TASK, name, box.line, done=box.done, waived=waived, label=title)
        task.references.extend(references)
        for claim in claimed:
            claims.setdefault(claim, []).append(task.id)
    return claims


def _split(entries: list[Entry]) -> tuple[list[list[Entry]], list[Entry]]:
    """Each task's entries, and those of none. An indented box is a "Done When" check, unless it has an id."""
    tasks: list[list[Entry]] = []
    outside: list[Entry] = []
    current = outside
    for entry in entries:
        is_on_card = current is not outside and current[0].level > 0 and not entry.level
        is_box = entry.done is not None and (entry.depth == 1 or _INNER_ID.search(entry.text.upper()))
        if (entry.level and entry.text.startswith(_CARD)) or (is_box and not is_on_card):
            tasks.append(current := [])
        elif not (is_on_card or entry.depth - entry.is_item > 0):
            current = outside
        current.append(entry)
    return tasks, outside


def _names(box: Entry) -> list[str]:
    text = box.text.upper()
    if text.startswith(_CARD):
        return text.removeprefix(_CARD).split()[:1]
    return [*_INNER_ID.findall(text)[-1:], *([match[0]] if (match := _LEADING_ID.match(text)) else [])]


def _awaited(page: Page, line: int, text: str, keys: dict[str, str]) -> Iterator[str]:
    """A word that stands alone in the list must be a task. One within prose counts only if it is."""
    for piece in re.split(r"[,;]", re.sub(r"\([^()]*\)|\b(?:HARD|SOFT):", "", text)):
        words = re.findall(r"\w(?:[\w.-]*\w)?", piece)
        if span := re.match(r"\s*(T\d+)\s*(?:-|\.\.)\s*(T\d+)", piece):
            words = page.ranges.spend(line, expand_range(span[1], span[2])) or words
        for word in words:
            if _unpadded(word) in keys or (piece.strip(" .") == word and re.search(r"[\d-]", word)):
                yield word


def _unpadded(name: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)", "", name)
