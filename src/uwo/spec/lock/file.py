"""The lock file. It is made of plain lines, not JSON, so that any merge of two of them can be read."""

import os
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from uwo.errors import UwoError
from uwo.spec.readers.source import Unreadable, decode, read_bytes

LOCK: Final = "uwo-spec.lock"

_VERSION = "1"
_HEAD = f"# Written by `uwo-spec accept`. Commit it.\nuwo-spec-lock {_VERSION}\n"
_IS_FINGERPRINT = re.compile(r"[0-9a-f]{16}").fullmatch
_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")
_RESTORE = "restore it from version control, or delete it and accept the spec anew"

# An id has several fingerprints after a merge of branches that accepted different texts.
Entries = Mapping[str, frozenset[str]]


class Lock(NamedTuple):
    entries: Entries
    conflict: int = 0  # the line of its first merge-conflict marker


def read_lock(root: str) -> Lock:
    """Raises Unreadable. A project without the file has accepted nothing."""
    file = os.path.join(root, LOCK)
    return _parse(read_bytes(file)) if os.path.lexists(file) else Lock({})


def read_lock_to_change(root: str) -> Lock:
    try:
        return read_lock(root)
    except Unreadable as error:
        line, message, help = error.fault
        raise UwoError(f"{LOCK}:{line}: {message}; {help}") from None


def lock_text(entries: Entries) -> str:
    """Git merges edits to two lines only if a third stands between them, hence the blank ones."""
    return _HEAD + "".join(
        f"\n{key} {fingerprint}\n" for key in sorted(entries) for fingerprint in sorted(entries[key])
    )


@lru_cache(maxsize=1)
def _parse(data: bytes) -> Lock:
    entries: dict[str, frozenset[str]] = {}
    conflict, has_version, is_ancestor = 0, False, False
    for number, line in enumerate(decode(data).removeprefix("\ufeff").split("\n"), 1):
        if not (words := line.rsplit(maxsplit=1)):
            continue
        key, value = words[0].strip(), words[-1]
        if key.startswith(_MARKERS):
            conflict, is_ancestor = conflict or number, key.startswith("|")
        elif is_ancestor:
            continue
        elif has_version and len(words) == 2 and _IS_FINGERPRINT(value):
            entries[key] = entries.get(key, frozenset()) | {value}
        elif key == "uwo-spec-lock":
            if not (has_version := value == _VERSION):
                message = f"the lock has version {value:.20}, and this release reads {_VERSION}"
                raise Unreadable(number, message, "use the release that wrote it")
        elif not key.startswith("#"):
            expected = "an id and its fingerprint" if has_version else f"`uwo-spec-lock {_VERSION}`"
            raise Unreadable(number, f"this line of the lock is not {expected}", _RESTORE)
    if not has_version:
        raise Unreadable(1, "the lock is empty", _RESTORE)
    return Lock(entries, conflict)
