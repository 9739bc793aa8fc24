"""Which files pytest would collect."""

import os
from collections.abc import Callable
from fnmatch import fnmatch
from functools import cache, cached_property

from uwo.spec.suite.settings import PytestSettings
from uwo.spec.tree import Tree, ancestors, glob_matcher, join

# A conftest's entries for one list, each with whether it is certain; None for one that is unknown.
IgnoreList = list[tuple[str | None, bool]]
# Gives the entries of a conftest's list, or None if it has no such list.
IgnoreReader = Callable[[str, str], IgnoreList | None]

MAYBE_IGNORED = "collect_ignore may name this file, which can't be known without running the code"


class Collection:
    def __init__(self, tree: Tree, settings: PytestSettings) -> None:
        self.tree = tree
        self.settings = settings
        self.is_pruned = glob_matcher(settings.norecursedirs)
        self._is_test_file = glob_matcher(settings.python_files)
        self.starts = self._starts()

    def searched(self, suffix: str) -> list[str]:
        """The files under the folders that pytest searches."""
        found = {path for start in self.starts for path in self.tree.files(start, suffix, self.is_pruned)}
        named = {start for start in self.starts if start.endswith(suffix) and self.tree.ask("isfile", start)}
        return sorted(found | named)

    @cached_property
    def python_files(self) -> frozenset[str]:
        return frozenset(path for path in self.searched(".py") if path.endswith(".py"))

    @cached_property
    def test_files(self) -> list[str]:
        return sorted(path for path in self.python_files if self._is_test_file(path) or path in self.starts)

    def conftests(self, path: str) -> list[str]:
        """Those that apply to a file, nearest first."""
        files = (join(folder, "conftest.py") for folder in ancestors(path))
        return [file for file in files if self._exists(file)]

    def why_no_test_file(self, path: str) -> str:
        if path not in self.python_files:
            is_inside = not set(ancestors(path)).isdisjoint(self.starts)
            return "its folder matches norecursedirs" if is_inside else "its file is outside testpaths"
        return f"its file's name does not match python_files ({' '.join(self.settings.python_files)})"

    def why_ignored(self, path: str, read_list: IgnoreReader) -> str:
        """The reason that a test file is passed over, or "". A path given to pytest never is."""
        reason = ""
        for part in (path, *ancestors(path)):
            if part in self.starts or not part:
                break
            for name, option in (("collect_ignore", "--ignore"), ("collect_ignore_glob", "--ignore-glob")):
                if any(self._names(entry, "", part, name) for entry in self.settings.options.get(option, ())):
                    return f"addopts has {option} for {part}"
                # Only the nearest conftest with such a list counts.
                lists = ((file, read_list(file, name)) for file in self.conftests(part))
                conftest, entries = next(
                    ((file, found) for file, found in lists if found is not None), ("", [])
                )
                for entry, is_certain in entries:
                    if entry is None or self._names(entry, conftest.rpartition("/")[0], part, name):
                        if entry is not None and is_certain:
                            return f"{name} in {conftest} names {part}"
                        reason = MAYBE_IGNORED
        return reason

    def _names(self, entry: str, folder: str, path: str, list_name: str) -> bool:
        named = self.tree.relative(os.path.join(folder, entry))
        return fnmatch(path, named) if list_name.endswith("glob") else path == named

    @cached_property
    def _exists(self) -> Callable[[str], bool]:
        return cache(lambda path: self.tree.ask("isfile", path))

    def _starts(self) -> frozenset[str]:
        paths: list[str] = []
        for entry in self.settings.testpaths:
            if any(character in entry for character in "*?["):
                from glob import glob

                paths += glob(entry, root_dir=self.tree.root, recursive=True)
            elif os.path.exists(self.tree.absolute(entry)):
                paths.append(entry)
        starts = frozenset(map(self.tree.relative, paths or [""]))
        return frozenset(start for start in starts if not self.tree.is_excluded(start))
