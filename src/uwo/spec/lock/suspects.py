"""The group `review`: an accepted requirement or criterion still says what it said."""

import shlex

from uwo.spec.findings import Finding
from uwo.spec.graph import Graph
from uwo.spec.lock.file import LOCK, read_lock
from uwo.spec.lock.fingerprints import fingerprints, watched
from uwo.spec.model import Fault, Item
from uwo.spec.project import Project
from uwo.spec.questions.links import Links
from uwo.spec.readers.source import Unreadable
from uwo.spec.reports.summary import first_of

_MOST_OF_A_KIND = 8


def check_lock(project: Project, graph: Graph) -> tuple[list[Finding], list[str]]:
    """The findings, and what the summary has to say of items that the lock does not watch."""
    try:
        entries, conflict = read_lock(project.config.root)
    except Unreadable as error:
        return [error.fault.finding("parse-error", LOCK)], []
    items = watched(graph)
    recorded = [item for item in items if item.id in entries]
    now = fingerprints(project, recorded)
    findings = []
    if changed := [item for item in recorded if entries[item.id] != {now[item.id]}]:
        links = Links(graph)
        findings = [_suspect(item, links, len(entries[item.id]) > 1) for item in changed]
    if conflict:
        help = "run `uwo-spec accept --new`, which keeps both sides"
        findings.append(Fault(conflict, "a merge conflict is unresolved", help).finding("parse-error", LOCK))
    unwatched = len(items) - len(recorded)
    note = f"{unwatched:,} {'item was' if unwatched == 1 else 'items were'} never accepted"
    return findings, [note] * bool(unwatched)


def _suspect(item: Item, links: Links, is_disputed: bool) -> Finding:
    names: dict[str, list[str]] = {}
    for key in links.hanging_on(item.id):
        names.setdefault(links.kind(key), []).append(links.mention(key))
    listed = [first_of(group, _MOST_OF_A_KIND) for group in names.values()]
    problem = (
        "was accepted with two texts, on two branches" if is_disputed else "changed since it was accepted"
    )
    hanging = f"on it {'hang' if sum(map(len, names.values())) > 1 else 'hangs'} {'; '.join(listed)}"
    message = f"{links.mention(item.id)} {problem}; {hanging if listed else 'nothing hangs on it'}"
    help = f"check that all of it fits the new text, then run `uwo-spec accept {shlex.quote(item.id)}`"
    return Finding("suspect-link", item.name, item.path, item.line, message, help)
