"""Carries a renamed id through the lock."""

from collections.abc import Mapping

from uwo.spec.graph import Graph
from uwo.spec.lock.file import lock_text, read_lock_to_change
from uwo.spec.lock.fingerprints import fingerprint, fingerprints, watched
from uwo.spec.model import local_name
from uwo.spec.project import Project
from uwo.spec.readers.source import decode
from uwo.spec.texts import Texts


def lock_after_rename(
    project: Project, graph: Graph, old: str, new: str, edited: Mapping[str, str]
) -> str | None:
    """The lock's new text, or None if it needs no change. What was suspect stays so, and nothing else is.

    The project and graph are those before the rename. `edited` has the new text of each file that changes.
    """
    before = read_lock_to_change(project.config.root).entries
    entries = dict(before)
    items = [item for item in watched(graph) if item.path in edited and item.id in entries]
    now = fingerprints(project, items)
    texts = Texts(project.specs, lambda path: decode(edited[path].encode(errors="replace")))
    for item in items:
        if entries[item.id] == {now[item.id]}:
            name = local_name(new) if item.id == old else item.name
            entries[item.id] = frozenset([fingerprint(texts.of(item).markdown, name)])
    if new != old:
        entries.pop(new, None)  # left by an item that was removed
        if old in entries:
            entries[new] = entries.pop(old)
    return None if entries == before else lock_text(entries)
