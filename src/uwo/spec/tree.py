"""The project's files. Each folder is listed once, however many walks cross it."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from fnmatch import translate
from importlib.util import source_hash
from typing import Any, NamedTuple

from uwo.errors import UwoError
from uwo.spec.readers.source import Unreadable, read_bytes

SUFFIXES = (".md", ".feature", ".py")
UNTRACKED = ("untracked", "")  # noted when the disk was asked something that can't be asked again
_NEVER_ENTERED = frozenset({".git", "node_modules", "__pycache__"})
_EDITOR_LITTER = (".#", "._")  # Emacs locks and macOS resource forks


def _features_under(folder: str) -> list[str]:
    """As pytest-bdd looks for them."""
    from glob import iglob

    return sorted(iglob(os.path.join(folder, "**", "*.feature"), recursive=True))


_QUESTIONS: dict[str, Callable[[str], object]] = {
    "exists": os.path.exists,
    "isfile": os.path.isfile,
    "isdir": os.path.isdir,
    "realpath": os.path.realpath,
    "features": _features_under,
}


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
        # For the cache: each file is read once, and all that is learnt of the disk is noted.
        self.remembers = False
        self.observed: dict[tuple[str, str], Any] = {}
        self._contents: dict[str, bytes] = {}

    def absolute(self, path: str) -> str:
        return os.path.join(self.root, path)

    def read(self, path: str) -> bytes:
        """Raises Unreadable."""
        if path in self.buffers:
            return self.buffers[path].encode(errors="replace")
        if not self.remembers:
            return read_bytes(self.absolute(path))
        if path not in self._contents:
            self.observed["digest", path] = b""
            self._contents[path] = read_bytes(self.absolute(path))
            self.observed["digest", path] = source_hash(self._contents[path])
        return self._contents[path]

    def digest(self, path: str) -> bytes:
        """Of the very bytes that `read` gives, so that no edit can come between the two."""
        try:
            self.read(path)
        except Unreadable as error:
            self.observed["digest", path] = ascii(error.fault).encode()
        return bytes(self.observed["digest", path])

    def size(self, path: str) -> int:
        try:
            return os.stat(self.absolute(path)).st_size
        except OSError:
            return 0

    def ask(self, question: str, path: str) -> Any:
        """Asks the disk one of `_QUESTIONS`, and notes the answer."""
        if question == "digest":
            return self.digest(path)
        if question == "listing":
            self._list(path)
        elif (question, path) not in self.observed or not self.remembers:
            self.observed[question, path] = _QUESTIONS[question](self.absolute(path))
        return self.observed[question, path]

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
        if folder not in self._listings:
            listing = self._listings[folder] = self._scan(folder)
            links = (
                self._links.intersection((folder, *listing.files, *listing.folders)) if self._links else ()
            )
            self.observed["listing", folder] = [*listing, [self.real_path(link) for link in sorted(links)]]
        return self._listings[folder]

    def _scan(self, folder: str) -> _Listing:
        listing = _Listing([], [])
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
