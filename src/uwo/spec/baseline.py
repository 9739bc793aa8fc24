"""The findings that a project has accepted for now, so that only new ones fail."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.findings import WHOLE_LINE, Diagnostic, Finding
from uwo.spec.stored import Format, parse_json, read_file

# It silences other findings, so a baseline that held it would let new faults through.
NEVER_RECORDED = "parse-error"


class Entry(NamedTuple):
    """One finding, without its line number."""

    path: str
    rule: str
    subject: str
    text: str  # what tells it from other findings of the same subject
    severity: str


class Comparison(NamedTuple):
    new: list[Diagnostic]
    stale: list[int]  # the positions of the entries that match nothing


BASELINE = Format("uwo-baseline", 1, "findings", dict.fromkeys(Entry._fields, str))


def entry_of(diagnostic: Diagnostic) -> Entry:
    finding, text = diagnostic.finding, ""
    if finding.mark == WHOLE_LINE:
        # The first line of a Python call may be no more than `@scenario(`.
        text = (
            finding.message if finding.path.endswith(".py") else " ".join((diagnostic.source or "").split())
        )
    return Entry(finding.path, finding.rule, finding.subject, text, diagnostic.severity)


def load_baseline(file: str) -> list[Entry]:
    rows = BASELINE.entries(parse_json(read_file(file), file), file)
    entries = [Entry(*(row[field] for field in Entry._fields)) for row in rows]
    if wrong := next((entry for entry in entries if entry.severity not in ("error", "warning")), None):
        raise UwoError(f"{file} is damaged: {wrong.severity!r:.40} is no severity")
    return entries


def save_baseline(file: str, entries: Iterable[Entry]) -> None:
    BASELINE.save(file, [entry._asdict() for entry in sorted(entries)])


def compare(
    diagnostics: Sequence[Diagnostic], entries: Sequence[Entry], applied: Collection[str]
) -> Comparison:
    """An entry answers for one finding. A warning that has become an error is new."""
    waiting: dict[Entry, list[int]] = {}
    for position, entry in reversed(list(enumerate(entries))):
        if entry.rule != NEVER_RECORDED:
            waiting.setdefault(entry, []).append(position)
    new = []
    for diagnostic in diagnostics:
        entry = entry_of(diagnostic)
        if positions := waiting.get(entry) or waiting.get(entry._replace(severity="error")):
            positions.pop()
        else:
            new.append(diagnostic)
    is_all_read = all(diagnostic.finding.rule != NEVER_RECORDED for diagnostic in diagnostics)
    stale = [n for entry, left in waiting.items() if is_all_read and entry.rule in applied for n in left]
    return Comparison(new, sorted(stale))


def stale_findings(entries: Sequence[Entry], stale: Iterable[int], file: str, path: str) -> list[Finding]:
    lines = [n for n, line in enumerate(read_file(file).splitlines(), 1) if b'"rule"' in line]
    help = "run `uwo-spec baseline --prune`, so that the fault can't come back unnoticed"
    return [
        Finding(
            "stale-baseline",
            entries[n].subject,
            path,
            lines[n] if len(lines) == len(entries) else 1,
            f"the {entries[n].severity} {entries[n].rule} of {entries[n].subject!r} in {entries[n].path} is gone",
            help,
            mark=WHOLE_LINE,
        )
        for n in stale
    ]
