"""Sums up the audit log."""

import json
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from jsonschema_rs import Draft202012Validator

from uwo.documents.schemas import schema
from uwo.enforcement.decision import VERDICTS
from uwo.enforcement.records import log_path
from uwo.git.repository import Repository

_KINDS = ("allowed", *VERDICTS.values())


def audit(repository: Repository, days: float | None = None) -> dict[str, Any]:
    path, fits = Path(log_path(str(repository.git_folder))), Draft202012Validator(schema("audit")).is_valid
    start = time.time() - days * 86400 if days else 0
    calls: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    unreadable = 0
    for line in filter(bytes.strip, path.read_bytes().splitlines() if path.is_file() else ()):
        try:
            entry = json.loads(line)
            is_entry = fits(entry)
        except (ValueError, RecursionError):
            is_entry = False
        if not is_entry:
            unreadable += 1
        elif entry["at"] >= start:
            calls[entry["tool"], entry["subject"]].append(entry)
    subjects = [
        {"tool": tool, "subject": subject, **_counts(entries)}
        | {"sessions": len({entry["session"] for entry in entries})}
        | {"last": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(max(entry["at"] for entry in entries)))}
        for (tool, subject), entries in sorted(calls.items(), key=lambda item: (-len(item[1]), item[0]))
    ]
    counts = _counts([entry for entries in calls.values() for entry in entries])
    return {"counts": counts, "subjects": subjects, "unreadableLines": unreadable}


def _counts(entries: list[dict[str, Any]]) -> dict[str, int]:
    verdicts = Counter(entry["verdict"] for entry in entries)
    return {kind: verdicts[kind] for kind in _KINDS}
