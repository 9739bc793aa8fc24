"""OpenSpec: requirements known by name, with scenarios in Markdown; and changes, with deltas and tasks."""

import re

from uwo.spec.dialects.pages import NO_LINKS, Page, Shelf, abridged
from uwo.spec.model import COVERS, CRITERION, REQUIREMENT, TASK, Home, Item

_HELP = {
    "requirement-without-criterion": "add a `#### Scenario: …` under it",
    "criterion-without-requirement": "move it under a `### Requirement: …`",
    "unknown-reference": "copy the name from the main spec, or move a new requirement under `## ADDED Requirements`",
}
_WAIVED = ("criterion-without-scenario", "criterion-without-task")
_REQUIREMENT = re.compile(r"(?:requirement|需求)\s*[:：]\s*(.*)", re.I)
_SCENARIO = re.compile(r"(?:scenario|场景)\s*\d*\s*[:：]\s*(.*)", re.I)
_OPERATION = re.compile(r"(ADDED|MODIFIED|REMOVED|RENAMED)\b", re.I)
_LISTED = re.compile(r"(?:(FROM|TO)\s*:\s*)?#*\s*requirement\s*:\s*(.*)", re.I)
_TASK_NUMBER = re.compile(r"(?:task\s*)?(\d+[a-z]?(?:\.\d+[a-z]?)*)(?:[.:)]?(?:\s|$))", re.I)


def read(shelf: Shelf) -> None:
    inner = shelf.folder.inner
    if "spec.md" in shelf.folder.files:
        change, _, capability = f"/{inner}".partition("/specs/")
        change = change.removeprefix("/changes/")
        main = shelf.home(capability, _HELP)
        page = shelf.open(
            "spec.md", shelf.home(f"{change}/{capability}", _HELP) if change else main, r"#+ requirement:"
        )
        # An archived change was applied long ago, so today's main spec says nothing of its names.
        has_operation = _read_spec(page, main if change and not shelf.folder.is_archived else None)
        if not has_operation:
            page.expect(REQUIREMENT, "### Requirement: Name")
    else:
        page = shelf.open("tasks.md", shelf.home(inner.removeprefix("changes/"), _HELP), r"[-*+] \[.?\] \d")
        _read_tasks(page)
        page.expect(TASK, "- [ ] 1.1 Title")


def _read_spec(page: Page, main: Home | None) -> bool:
    """Says whether the page removes or renames anything."""
    operation, level = "", 0
    requirement: Item | None = None
    changed: list[tuple[str, int, str]] = []  # operation, line, name
    for entry in page.entries:
        if entry.level and (match := _REQUIREMENT.match(entry.text)):
            name, level, requirement = _name(match[1]), entry.level, None
            changed.append((operation, entry.line, name))
            if operation not in ("REMOVED", "RENAMED"):
                requirement = page.declare(REQUIREMENT, name, entry.line)
        elif entry.level and (match := _SCENARIO.match(entry.text)):
            if operation != "REMOVED":
                name, parent = _name(match[1]), requirement.id if requirement else ""
                owner = requirement.name if requirement else ""
                page.declare(CRITERION, f"{owner}/{name}", entry.line, parent, waived=_WAIVED, label=name)
        elif entry.level:
            if entry.level <= 2:
                operation = match[1].upper() if (match := _OPERATION.match(entry.text)) else ""
            if entry.level < level:
                requirement = None
        elif operation in ("REMOVED", "RENAMED"):
            for line, text in entry.lines:
                if match := _LISTED.match(text):
                    changed.append(((match[1] or operation).upper(), line, _name(match[2])))
    new_names = {name for operation, _, name in changed if operation == "TO"}
    for operation, line, name in changed:
        if main and (operation in ("REMOVED", "FROM") or (operation == "MODIFIED" and name not in new_names)):
            page.stray.append((COVERS, line, main.key(name)))
    return any(operation in ("REMOVED", "FROM") for operation, _, _ in changed)


def _name(text: str) -> str:
    return " ".join(text.split())


def _read_tasks(page: Page) -> None:
    """Every box is a task. A file with no box may have headings instead."""
    boxes = [entry for entry in page.entries if entry.done is not None]
    for entry in boxes or [
        entry for entry in page.entries if entry.level and re.match(r"task\s*\d", entry.text, re.I)
    ]:
        # A lone number such as `1.` starts again under each heading, so it is no id.
        number = match[1] if (match := _TASK_NUMBER.match(entry.text)) and "." in match[1] else ""
        name = f"T{number}" if number else f"line-{entry.line}"
        page.declare(
            TASK, name, entry.line, done=entry.done, waived=NO_LINKS, label=number or abridged(entry.text)
        )
