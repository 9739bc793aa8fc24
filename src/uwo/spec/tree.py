"""The project's files. Each folder is listed once, however many walks cross it."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from fnmatch import translate
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.spec.readers.source import read_bytes

SUFFIXES = (".md", ".feature", ".py")
_NEVER_ENTERED = frozenset({".git", "node_modules", "__pycache__"})
_EDITOR_LITTER = (".#", "._")  # Emacs locks and macOS resource forks


class _Listing(NamedTuple):
    files: list[str]
    folders: list[str]


def glob_matcher(patterns: Sequence[str]) -> Callable[[str], object]:
    """Matches a path as pytest does: by its name, or by its end if the pattern has a `/`."""
    names = [translate(pattern) for pattern in patterns if "/" not in pattern]
    ends = [translate(f"*/{pattern.lstrip('/')}") for pattern in patterns if "/" in pattern]
    by_name, by_end = (re.compile("|".join(group) or "(?!)").match for group in (names, ends))
    return lambda path: by_name(path.rpartition("/")[2]) or by_end(f"/{path}")


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def ancestors(path: str) -> Iterator[str]:
    """The folders that hold a path, nearest first. The root is ""."""
    while path:
        yield (path := path.rpartition("/")[0])


class Tree:
    def __init__(self, root: str, exclude: Sequence[str] = (), buffers: dict[str, str] | None = None) -> None:
        self.root = root
        # Unsaved text, by path. It stands in for the file, which need not exist yet.
        self.buffers = {} if buffers is None else buffers
        self._prefix = os.path.join(root, "")
        patterns = {*exclude, *(pattern.removeprefix("**/") for pattern in exclude)}
        self._matches_exclusion = glob_matcher(sorted(patterns)) if patterns else None
        self._listings: dict[str, _Listing] = {}
        self._links: set[str] = set()

    def absolute(self, path: str) -> str:
        return os.path.join(self.root, path)

    def read(self, path: str) -> bytes:
        """Raises Unreadable."""
        if path in self.buffers:
            return self.buffers[path].encode(errors="replace")
        return read_bytes(self.absolute(path))

    @property
    def listed(self) -> list[str]:
        """The folders that have been looked into."""
        return list(self._listings)

    def has_seen(self, path: str) -> bool:
        listing = self._listings.get(path.rpartition("/")[0])
        return listing is not None and path in listing.files

    def relative(self, file: str) -> str:
        file = os.path.normpath(os.path.join(self.root, file))
        path = (
            file[len(self._prefix) :] if file.startswith(self._prefix) else os.path.relpath(file, self.root)
        )
        return "" if path == "." else path.replace(os.sep, "/")

    def identity(self, path: str) -> str:
        """One name for a file that symbolic links give several."""
        if self._links and not self._links.isdisjoint((path, *ancestors(path))):
            return self.real_path(path)
        return path

    def real_path(self, path: str) -> str:
        return self.relative(os.path.realpath(self.absolute(path)))

    def is_excluded(self, path: str) -> bool:
        matches = self._matches_exclusion
        return matches is not None and any(matches(part) for part in (path, *ancestors(path)) if part)

    def files(self, folder: str, suffix: str, skip: Callable[[str], object] | None = None) -> list[str]:
        """The files under a folder whose names end so, in any letter case."""
        found: list[str] = []
        pending, followed = [folder], {os.path.realpath(self.absolute(folder))}
        if os.path.islink(self.absolute(folder)):
            self._links.add(folder)
        while pending:
            listing = self._list(pending.pop())
            found += [path for path in listing.files if path[-len(suffix) :].lower() == suffix]
            for child in listing.folders:
                if skip and skip(child):
                    continue
                if child in self._links:
                    target = os.path.realpath(self.absolute(child))
                    holder = os.path.realpath(os.path.dirname(self.absolute(child)))
                    if target in followed or os.path.join(holder, "").startswith(os.path.join(target, "")):
                        continue
                    followed.add(target)
                pending.append(child)
        return sorted(found)

    def _list(self, folder: str) -> _Listing:
        if folder in self._listings:
            return self._listings[folder]
        listing = self._listings[folder] = _Listing([], [])
        try:
            with os.scandir(self.absolute(folder)) as scan:
                entries = {entry.name: entry for entry in scan}
        except (FileNotFoundError, NotADirectoryError):
            entries = {}
        except OSError as error:
            raise UwoError(
                f"the folder {folder or '.'} can't be read: {error.strerror}; mend or exclude it"
            ) from None
        if folder and ("pyvenv.cfg" in entries or "conda-meta" in entries):
            return listing
        for name, entry in sorted(entries.items()):
            path = join(folder, name)
            if self._matches_exclusion and self._matches_exclusion(path):
                continue
            if entry.is_symlink():
                self._links.add(path)
            if os.path.isdir(entry) if path in self._links else entry.is_dir():
                if name not in _NEVER_ENTERED:
                    listing.folders.append(path)
            elif name.lower().endswith(SUFFIXES) and not name.startswith(_EDITOR_LITTER):
                listing.files.append(path)
        for unsaved in self.buffers:
            name, is_deeper, _ = unsaved.removeprefix(inside := join(folder, "")).partition("/")
            if unsaved.startswith(inside) and name not in {*entries, ".."} and not self.is_excluded(unsaved):
                listed = listing.folders if is_deeper else listing.files
                listed += {join(folder, name)}.difference(listed)
        return listing
