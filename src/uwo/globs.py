"""Globs of paths, as a scope writes them: relative to the root, with `/`."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache

_CHOICE = re.compile(r"\{([^{}]*,[^{}]*)\}")
_MOST_CHOICES = 256


@cache
def expand(glob: str) -> tuple[str, ...]:
    """`{a,b}` written out. Past a limit, the braces that are left stay as plain text."""
    globs = [glob]
    while len(globs) < _MOST_CHOICES and any(map(_CHOICE.search, globs)):
        found = ((each, _CHOICE.search(each)) for each in globs)
        globs = [
            each[: match.start()] + choice + each[match.end() :] if match else each
            for each, match in found
            for choice in (match[1].split(",") if match else [""])
        ]
    return tuple(posixpath.normpath(unicodedata.normalize("NFC", each)) for each in globs)


@cache
def _patterns(glob: str) -> tuple[tuple[str, ...], ...]:
    # Brackets are plain text, as in app/[id]/page.tsx.
    return tuple(() if each == "." else tuple(each.replace("[", "[[]").split("/")) for each in expand(glob))


@cache
def _needle(glob: str) -> str:
    """Text that every matching path holds, which rules most paths out at once."""
    only, *others = expand(glob)
    return "" if others or only == "." else max(re.split(r"[*?/]", only), key=len)


def matches(glob: str, path: str) -> bool:
    """`*` and `?` stay within a name, and `**` spans folders. A folder stands for all that is in it."""
    return covers((glob,), path)


def covers(globs: Iterable[str], path: str) -> bool:
    normal = unicodedata.normalize("NFC", path)
    likely = (glob for glob in globs if _needle(glob) in normal)
    return any(_reaches(parts, normal.split("/")) for glob in likely for parts in _patterns(glob))


def overlap(first: Iterable[str], second: Sequence[str]) -> bool:
    """False only if no path can lie in both."""
    return any(_may_meet(a, b) for x in first for a in _patterns(x) for y in second for b in _patterns(y))


def _reaches(parts: Sequence[str], names: Sequence[str]) -> bool:
    reached = {0}
    for part in parts:
        if part == "**":
            reached = set(range(min(reached), len(names) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(names) and fnmatchcase(names[at], part)}
        if not reached:
            return False
    return True


def _may_meet(first: Sequence[str], second: Sequence[str]) -> bool:
    for a, b in zip(first, second, strict=False):
        if a == "**" or b == "**":
            return True
        if a != b and not (_is_wild(a) and _is_wild(b)):
            name, pattern = (b, a) if _is_wild(a) else (a, b)
            if not _is_wild(pattern) or not fnmatchcase(name.replace("[[]", "["), pattern):
                return False
    return True


def _is_wild(part: str) -> bool:
    return "*" in part or "?" in part
