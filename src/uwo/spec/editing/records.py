"""Carries a renamed id through the files that record a judgement: the lock and the baseline."""

from collections.abc import Iterator

from uwo.spec.analysis import Analysis
from uwo.spec.baseline import BASELINE, Entry, entry_of, load_baseline
from uwo.spec.editing.edits import Edit, edited_texts, rewritten
from uwo.spec.lock.file import LOCK
from uwo.spec.lock.renaming import lock_after_rename
from uwo.spec.model import local_name, scope_of
from uwo.spec.rules.catalog import RULES, rules_of
from uwo.spec.verify import BASELINE_FILE, find_baseline, judge

RECORDS = (LOCK, BASELINE_FILE)


def record_edits(before: Analysis, after: Analysis, old: str, new: str, edits: list[Edit]) -> Iterator[Edit]:
    project = before.project
    if text := lock_after_rename(project, before.graph, old, new, edited_texts(project.tree, edits)):
        yield from rewritten(project.tree, LOCK, text)
    if not (file := find_baseline(project.config.root)):
        return
    # A finding may quote the id, or a title that holds it. No line moves, so it is known by its place.
    was, becomes = _entries_by_place(before), _entries_by_place(after)
    moved = {
        entry: other
        for place, entries in was.items()
        for entry, other in _paired(entries, becomes.get(place, []))
    }

    def carried(entry: Entry) -> Entry:
        home = before.graph.homes.get(entry.path)
        if same := moved.get(entry._replace(severity="")):
            return same._replace(severity=entry.severity)
        is_about_it = entry.subject == local_name(old) and home and home.scope == scope_of(old)
        return entry._replace(subject=local_name(new)) if is_about_it else entry

    entries = load_baseline(file)
    if (renamed := list(map(carried, entries))) != entries:
        yield from rewritten(
            project.tree, BASELINE_FILE, BASELINE.text(each._asdict() for each in sorted(renamed))
        )


def _entries_by_place(analysis: Analysis) -> dict[tuple[str, int, str], list[Entry]]:
    entries: dict[tuple[str, int, str], list[Entry]] = {}
    for diagnostic in judge(analysis, RULES.keys() - rules_of("evidence")).diagnostics:
        entries.setdefault(diagnostic.finding.key[:3], []).append(entry_of(diagnostic)._replace(severity=""))
    return entries


def _paired(before: list[Entry], after: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    return zip((e for e in before if e not in after), (e for e in after if e not in before), strict=False)
