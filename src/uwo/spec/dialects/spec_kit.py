"""spec-kit: FRs beside user stories with acceptance scenarios, and tasks marked with their story."""

import re

from uwo.spec.dialects.pages import NO_LINKS, NO_SCENARIOS, Entry, Page, Shelf
from uwo.spec.findings import Finding
from uwo.spec.ids import expand_range
from uwo.spec.model import COVERS, CRITERION, DEPENDS, NOTE, REQUIREMENT, STORY, TASK, Item

_HELP = {
    "requirement-without-criterion": "add a numbered **Given** … **When** … **Then** under `**Acceptance Scenarios**:`",
    "criterion-without-task": "mark a task in tasks.md with its story, as in `[US1]`",
}
_STORY_WORD = r"user\s*stor(?:y|ies)|ユーザーストーリー|用户故事|用戶故事|使用者故事|사용자\s?스토리"
_STORY_WORD += r"|пользовательская история|historia de usuario|história de usuário"
_STORY = re.compile(rf"(?:{_STORY_WORD}|\bUS)[\s#-]*0*(\d+[a-z]?)(?![a-z\d])", re.I)
_STORY_HEADING = re.compile(
    rf"\W*(?:(?:{_STORY_WORD}|US|story)[\s#-]*0*(\d+[a-z]?)(?![a-z\d])|[^\d]+?(\d+)\b.*[(（][^(（]*P\d[)）])",
    re.I,
)
_SCENARIOS_LABEL = re.compile(
    r"\W*(?:acceptance (?:scenario|criteri)|受け?入れ?シナリオ|验收场景|驗收(?:場景|情境)).{0,20}$", re.I
)
_GIVEN = re.compile(r"(?:.{0,60}?[:：]\s*)?(?:given\b|假设|假設|给定|前提|дано\b|dado\b)", re.I)
_LATER_STEP = re.compile(r"(?:when|then|and|but)\b", re.I)
_ID = r"[A-Z]{1,5}(?:-[A-Z\d]{1,12})*?-[A-Z]{0,3}\d+[A-Z]?(?:[-.]\d+[A-Z]?)*(?![A-Z\d])"
_DECLARATION = re.compile(_ID)
_MENTION = re.compile(rf"(?<![A-Z\d-])({_ID})(?:\s*(?:\.\.|~|〜|～)\s*(?:N?FR-)?(\d+))?")
_TASK_ID = r"T-?\d+[A-Z]?\d*(?:\.\d+)*(?:-(?!T\d)[A-Z\d]+)*(?![A-Z\d])"
_TASK = re.compile(rf"(?:\[[^\]]*\]\s*)*({_TASK_ID})")
_TASK_LIST = re.compile(rf"DEPENDS ON:?((?:[\s,&+/-]*(?:AND\s+)?{_TASK_ID})+)")
_MARKER = re.compile(r"\[([^\[\]]*)\]")


def read(shelf: Shelf) -> None:
    home = shelf.home(shelf.folder.inner, _HELP)
    spec = shelf.open("spec.md", home, r"[-*+] \*\*N?FR-\d|#+ user story \d")
    _read_requirements(spec)
    _read_stories(spec)
    spec.expect(REQUIREMENT, "- **FR-001**: The system MUST …")
    if not any(item.kind in (STORY, CRITERION) for item in spec.items):
        _report_unproven(spec)
    if not spec.path:
        shelf.lacks("spec.md", home)
    tasks = shelf.open("tasks.md", home, r"[-*+] \[.?\] \**T\d")
    _read_tasks(tasks, {item.id for item in spec.items if item.kind == REQUIREMENT})
    tasks.expect(TASK, "- [ ] T001 [US1] Title")


def _report_unproven(page: Page) -> None:
    """An FR needs no link, but a spec with no acceptance scenario at all leaves nothing to check."""
    if first := next((item for item in page.items if item.kind == REQUIREMENT), None):
        message = f"this spec has no acceptance scenario, for {first.name} or any other requirement"
        help = "add `### User Story 1 - Title`, with numbered **Given** … **When** … **Then** lines"
        page.findings.append(
            Finding("requirement-without-criterion", first.name, page.path, first.line, message, help)
        )


def _read_requirements(page: Page) -> None:
    """A declaration is set off in bold or as a heading; ids elsewhere repeat it, and count only if none is."""
    firm: list[tuple[int, str]] = []
    loose: dict[str, int] = {}
    for entry in page.entries:
        for line, text in entry.lines[: 1 if entry.is_row or entry.is_item else None]:
            text = (entry.text if line == entry.line else text).upper()
            if not (match := _DECLARATION.match(text)):
                continue
            is_bold = re.match(r"\s*(?:[-*+]\s+|\d+[.)]\s+)?(?:\[.?\]\s+)?(?:\*\*|__)", page.raw(line))
            has_colon = re.match(r"\s*(?:[(（\[][^()（）]*[)）\]]\s*)?(?:[:：]|[-—] |$)", text[match.end() :])
            if not entry.is_row and has_colon and (is_bold or entry.level):
                firm.append((line, match[0]))
            elif entry.is_row or (entry.is_item and (is_bold or has_colon)) or entry.level:
                loose.setdefault(match[0], line)
    named = {name for _, name in firm}
    has_firm = any(name.startswith("FR-") for name in named)
    for name, line in loose.items():
        if name not in named and not (has_firm and page.raw(line).lstrip().startswith("|")):
            firm.append((line, name))
    for line, name in sorted(firm):
        if not name.startswith("US-"):
            page.declare(
                REQUIREMENT if name.startswith(("FR-", "NFR-")) else NOTE, name, line, waived=NO_LINKS
            )


def _read_stories(page: Page) -> None:
    story: Item | None = None
    level, position = 0, 0
    label: Entry | None = None
    for entry in page.entries:
        is_label = not entry.is_item and any(_SCENARIOS_LABEL.match(text) for _, text in entry.lines[-1:])
        if entry.level and (match := _STORY_HEADING.match(entry.text)):
            story = page.declare(STORY, f"US{(match[1] or match[2]).upper()}", entry.line)
            level, position, label = entry.level, 0, None
        elif is_label:
            label = entry
        elif entry.level:
            label = label if label and 0 < label.level < entry.level else None
            if story and entry.level <= level:
                story, position = None, 0
        elif not entry.depth and position and label and not label.level:
            label = None
        is_given = (
            (story or position or label) and entry.depth <= 1 and not entry.level and _GIVEN.match(entry.text)
        )
        is_numbered = (
            label and entry.is_item and entry.depth == 1 and page.raw(entry.line).lstrip()[:1].isdigit()
        )
        if is_given or (is_numbered and not _LATER_STEP.match(entry.text)):
            position += 1
            if story:
                page.declare(CRITERION, f"{story.name}.{position}", entry.line, story.id, waived=NO_SCENARIOS)
            else:  # the older template has one story with no number, which no task can name
                page.declare(
                    CRITERION,
                    f"AS{len(page.items)}",
                    entry.line,
                    waived=NO_LINKS,
                    label=f"scenario {position}",
                )


def _read_tasks(page: Page, requirements: set[str]) -> None:
    key = page.home.key
    phases: list[tuple[int, list[str]]] = []  # the headings in reach, and the stories that each names
    for entry in page.entries:
        text = " ".join([entry.text, *(text for _, text in entry.lines[1:])]).upper()
        match = _TASK.match(text) if entry.done is not None or entry.level else None
        if entry.level:
            phases = [phase for phase in phases if phase[0] < entry.level]
            phases.append((entry.level, _STORY.findall(text)))
        if not match:
            continue
        task = page.declare(TASK, match[1], entry.line, done=entry.done, waived=NO_SCENARIOS)
        stories = [number for marker in _MARKER.findall(text) for number in _STORY.findall(marker)]
        stories = stories or next((named for _, named in reversed(phases) if named), [])
        links = [(COVERS, key(f"US{number.upper()}")) for number in stories]
        # An FR in a task's text is a mention, and may be another spec's.
        for first, last in _MENTION.findall(text):
            names = (
                page.ranges.spend(entry.line, expand_range(first, first.rstrip("0123456789") + last))
                if last
                else []
            )
            links += [(COVERS, key(name)) for name in names or [first] if key(name) in requirements]
        for listed in _TASK_LIST.findall(text):
            links += [(DEPENDS, key(name)) for name in re.findall(_TASK_ID, listed)]
        task.references.extend((field, entry.line, word) for field, word in links)
