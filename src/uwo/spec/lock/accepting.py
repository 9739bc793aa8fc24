"""Records today's texts in the lock."""

import os
from collections.abc import Collection
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.graph import Graph
from uwo.spec.lock.file import LOCK, lock_text, read_lock_to_change
from uwo.spec.lock.fingerprints import WATCHED, fingerprints, watched
from uwo.spec.project import Project
from uwo.spec.stored import write_file


class Acceptance(NamedTuple):
    new: list[str]
    changed: list[str]
    dropped: list[str]  # no longer in the spec
    still_suspect: list[str]
    recorded: int


def accept(project: Project, graph: Graph, keys: Collection[str] = (), only_new: bool = False) -> Acceptance:
    """Without keys, the whole spec is accepted, and the lock forgets what the spec no longer holds."""
    _refuse_doubt(graph, keys)
    lock = read_lock_to_change(project.config.root)
    entries, now = dict(lock.entries), fingerprints(project, watched(graph))
    if not now:
        raise UwoError("no requirement was found, so there is nothing to accept")
    wanted = dict.fromkeys(keys) or now
    new = [key for key in wanted if key not in entries]
    changed = [key for key in wanted if not only_new and key in entries and entries[key] != {now[key]}]
    dropped = [] if keys or only_new else [key for key in entries if key not in now]
    entries |= {key: frozenset([now[key]]) for key in (*new, *changed)}
    for key in dropped:
        del entries[key]
    if new or changed or dropped or lock.conflict:
        write_file(os.path.join(project.config.root, LOCK), lock_text(entries))
    suspect = [key for key in now if key in entries and entries[key] != {now[key]}]
    return Acceptance(new, changed, dropped, suspect, len(entries))


def refuse_unread(graph: Graph) -> None:
    """The items of a file that can't be read would be taken for removed."""
    for spec in graph.specs:
        if fault := spec.fault:
            raise UwoError(f"{spec.path}:{fault.line}: {fault.message}; {fault.help}")


def _refuse_doubt(graph: Graph, keys: Collection[str]) -> None:
    refuse_unread(graph)
    for key in keys:
        if (kind := graph.kinds[key]) not in WATCHED:
            raise UwoError(f"{key} is a {kind}; only requirements and criteria are accepted")
    for key, path, line in graph.repeats:
        if graph.kinds[key] in WATCHED and (key in keys or not keys):
            raise UwoError(f"{path}:{line}: {key} is declared again; give one of them another id first")
