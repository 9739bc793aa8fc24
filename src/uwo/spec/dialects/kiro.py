"""Kiro: numbered requirements with numbered criteria, and tasks that name them by number."""

import re
from bisect import bisect_left, bisect_right

from uwo.spec.dialects.pages import (
    NO_LINKS,
    NO_SCENARIOS,
    Entry,
    Page,
    Shelf,
    link_lines,
    says_all,
    says_none,
)
from uwo.spec.model import COVERS, CRITERION, REQUIREMENT, TASK, Item, Reference

_HELP = {
    "requirement-without-criterion": "add a numbered list under `#### Acceptance Criteria`",
    "criterion-without-requirement": "move it under a heading such as `### Requirement 1`",
    "criterion-without-task": "name it in a task's `_Requirements: …_` line in tasks.md",
}
_WORD = r"requirements?|需求|要件|要求|требовани[ея]"
_WORD += r"|requisitos?|requerimientos?|exigences?|anforderung(?:en)?|요구\s?사항"
_NUMBER = r"\d{1,9}[a-z]?(?:\.\d{1,9}[a-z]?){0,5}(?![a-z\d])"
_NAMED_HEADING = re.compile(rf"\W*(?:{_WORD}|req)[\s:#-]*({_NUMBER})", re.I)
_NUMBERED_HEADING = re.compile(rf"\W*(?:[^\W\d]+[\s-]*)?({_NUMBER})")
_CRITERIA_LABEL = re.compile(
    r"[\W\d]*(?:acceptance|criteri|crit[éè]r|akzeptanz|abnahme|критери|验收|驗收|受け?入|수락|승인|인수|수용).{0,30}$",
    re.I,
)
_LIST_NUMBER = re.compile(r"\s*(\d{1,9})[.)]")
_FULL_NUMBER = re.compile(r"(?:AC[\s-]?)?(\d{1,9}[a-z]?(?:\.\d{1,9})+)\b")
_TASK = re.compile(rf"(?:task\s*)?({_NUMBER})(?:[.:)]|\s|$)", re.I)
_LINK = re.compile(
    rf"(?:^|(?<=[\s(]))(?:(?:validates|验证)\s*[:：]\s*(?:{_WORD})\s*[:：]?|(?:{_WORD})\s*[:：])", re.I
)
_REFERENCE = re.compile(
    rf"(?<![a-z\d.])({_NUMBER})(?:\s*(?:-|—|~|〜|～|\.\.\.?|to|through)\s*({_NUMBER}))?", re.I
)


def read(shelf: Shelf) -> None:
    home = shelf.home(shelf.folder.inner, _HELP)
    requirements = shelf.open("requirements.md", home, rf"#+\s*(?:{_WORD})\s*\d")
    bugfix = shelf.open("bugfix.md", home, r"\d+\.\d+ ")
    _read_requirements(requirements)
    if not requirements.path:
        _read_bugfix(bugfix)
    if not (page := requirements if requirements.path else bugfix).path:
        shelf.lacks("requirements.md", home)
    page.expect(REQUIREMENT, "### Requirement 1: Title")

    numbers = _Numbers(page)
    tasks = shelf.open("tasks.md", home, r"[-*+] \[.?\]\*? \d")
    _read_tasks(tasks, numbers)
    tasks.expect(TASK, "- [ ] 1. Title")
    design = shelf.open("design.md", home, "(?!)")
    for entry in design.entries:
        for line, label, text in link_lines(entry.lines, _LINK):
            if label[0].lower().startswith(("validates", "验证")):
                design.stray += numbers.references(design, line, text)


def _read_requirements(page: Page) -> None:
    sections: list[list[Entry]] = [[]]
    for entry in page.entries:
        is_label = _CRITERIA_LABEL.match(entry.text)
        current = sections[-1][0] if len(sections) > 1 else None
        is_inside = current and _NAMED_HEADING.match(current.text) and entry.level > current.level
        if entry.level and not is_label and (_NAMED_HEADING.match(entry.text) or not is_inside):
            sections.append([])
        sections[-1].append(entry)
    for heading, *body in filter(None, sections):
        has_label = any(_CRITERIA_LABEL.match(entry.text) for entry in body if not entry.is_item)
        # In a language that we don't know, a numbered heading over criteria is a requirement too.
        number = _NAMED_HEADING.match(heading.text) or (has_label and _NUMBERED_HEADING.match(heading.text))
        if heading.level and number:
            _read_criteria(page, page.declare(REQUIREMENT, number[1].lower(), heading.line), body, has_label)


def _read_criteria(page: Page, requirement: Item, body: list[Entry], has_label: bool) -> None:
    label: Entry | None = None
    last, written_before, is_interrupted = 0, "", False
    for entry in body:
        if not entry.is_item and _CRITERIA_LABEL.match(entry.text):
            label, is_interrupted = entry, False
        elif entry.level and label and entry.level <= (label.level or 6):
            label = None
        is_rule = "SHALL" in entry.text
        if entry.depth > 1 or entry.is_row or not (label or (is_rule and not has_label)):
            continue
        whole = [(line, match[1]) for line, text in entry.lines if (match := _FULL_NUMBER.match(text))]
        names = [(line, name) for line, name in whole if name.startswith(f"{requirement.name}.")]
        if entry.is_item and not names:
            written = match[1] if (match := _LIST_NUMBER.match(page.raw(entry.line))) else ""
            # Markdown counts on by itself where every item is written `1.`
            number = int(written) if written and not written == written_before == "1" else last + 1
            is_other_list = bool(written) != bool(written_before) or (
                is_interrupted and int(written or 0) <= last
            )
            if last and is_other_list and not is_rule:
                continue
            names = [(entry.line, f"{requirement.name}.{number}")]
            last, written_before = number, written
        is_interrupted = not names and entry is not label and not entry.depth
        for line, name in names:
            page.declare(CRITERION, name, line, requirement.id, waived=NO_SCENARIOS)


def _read_bugfix(page: Page) -> None:
    """Its clauses are numbered in full, and each section stands for a requirement."""
    heading, sections = 1, dict[str, Item]()
    for entry in page.entries:
        heading = entry.line if entry.level else heading
        for line, text in [] if entry.level or entry.is_row else entry.lines:
            if match := _FULL_NUMBER.match(text):
                if (section := match[1].partition(".")[0]) not in sections:
                    sections[section] = page.declare(REQUIREMENT, section, heading)
                # Section 1 describes the defect, which no task has to bring about.
                page.declare(
                    CRITERION,
                    match[1],
                    line,
                    sections[section].id,
                    waived=NO_LINKS if section == "1" else NO_SCENARIOS,
                )


class _Numbers:
    """Turns a link line into references. A range takes in what is declared between its two ends."""

    def __init__(self, page: Page) -> None:
        self._home = page.home
        self._declared = sorted({item.name for item in page.items}, key=_order)
        self._orders = [_order(name) for name in self._declared]

    def references(self, page: Page, line: int, text: str) -> list[Reference]:
        names: list[str] = []
        for first, last in _REFERENCE.findall(_without_remarks(text).lower()):
            if last and "." in first and "." not in last:  # `2.3-5`
                last = f"{first.rpartition('.')[0]}.{last}"
            names += [first, last] if last else [first]
            if last:
                between = self._declared[
                    bisect_right(self._orders, _order(first)) : bisect_left(self._orders, _order(last))
                ]
                names += [
                    name for name in page.ranges.spend(line, between) if name.count(".") == first.count(".")
                ]
        return [(COVERS, line, self._home.key(name)) for name in dict.fromkeys(names)]


def _without_remarks(text: str) -> str:
    """Drops the numbers that are prose: in `1.2 (after 30 seconds)`, and in `Phase 2 clean-up`."""
    text = re.sub(
        r"[(（][^()（）]*[)）]",
        lambda remark: " ".join(re.findall(r"\d+\.\d+(?!\s*[a-z%])", remark[0])) * (remark.start() == 0),
        text,
    )
    pieces = re.split(r"[,;，、；]|\band\b|&", re.sub(rf"(?i)\b(?:{_WORD}|req)\b", "", text))
    return ",".join(piece for piece in pieces if re.search(r"\d\.\d|^\s*\d", piece))


def _order(name: str) -> list[tuple[int, str]]:
    return [(int(digits), letter) for digits, letter in re.findall(r"(\d+)([a-z]?)", name)]


def _read_tasks(page: Page, numbers: _Numbers) -> None:
    task: Item | None = None
    holders: list[tuple[int, Item]] = []  # the tasks whose list items are open, with their depths
    for entry in page.entries:
        while holders and holders[-1][0] > entry.depth - entry.is_item:
            holders.pop()
        is_task = entry.done is not None or (entry.level and entry.text[:4].lower() == "task")
        if is_task and (match := _TASK.match(entry.text)):
            task = page.declare(
                TASK, f"T{match[1]}", entry.line, done=entry.done, waived=NO_SCENARIOS, label=match[1]
            )
            holders.append((entry.depth, task))
        elif entry.level:
            task = None
        owner = holders[-1][1] if holders else task
        for line, label, text in [] if entry.is_row else link_lines(entry.lines, _LINK):
            references = numbers.references(page, line, text)
            # A label in the middle of a sentence makes a link only if it is set off, or has numbers after it.
            if label.start() and not references and "_" not in page.raw(line):
                continue
            (owner.references if owner else page.stray).extend(references)
            if owner and (says_all(text) or not (references or says_none(text))):
                page.vague(line, text, "`_Requirements: 1.1, 2.3-2.5_`")
