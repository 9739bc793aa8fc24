"""The project's Python files: which concern pytest-bdd, and how an import finds one."""

import ast
import os
import re
import warnings
from collections.abc import Iterable, Sequence

from uwo.spec.readers.source import Unreadable, conflict_at, conflict_lines
from uwo.spec.tree import Tree, ancestors, join

_FROM = re.compile(rb"from[ \t]+([\w.]+)[ \t]+import")
_IMPORT = re.compile(rb"import[ \t]*(\([^)]*|(?:\\\r?\n|.)*)")


def imports_in(source: bytes) -> set[bytes]:
    """Every word of the import statements."""
    return set(re.findall(rb"\w+", b" ".join(_FROM.findall(source) + _IMPORT.findall(source))))


class Sources:
    def __init__(self, tree: Tree, paths: Iterable[str]) -> None:
        self.tree = tree
        self._bytes: dict[str, bytes] = {}
        self._probes: dict[str, bool] = {}
        self.related = self._find_related(paths)

    def read(self, path: str) -> bytes:
        if path not in self._bytes:
            self._bytes[path] = self.tree.read(path)
        return self._bytes[path]

    def mentions(self, path: str, word: bytes) -> bool:
        try:
            return word in self.read(path)
        except Unreadable:
            return False

    def parse(self, path: str) -> ast.Module:
        source = self.read(path)
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(source)
        except SyntaxError as error:
            line = error.lineno or 1
            if line in conflict_lines(source.decode(errors="replace").replace("\r", "")):
                raise conflict_at(line) from None
            help = "mend it; if the syntax is newer than this Python, run uwo-spec on the project's own"
            raise Unreadable(line, f"this is not valid Python: {error.msg}", help) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise Unreadable(1, f"Python can't parse this file: {error}", "mend or exclude it") from None

    def exists(self, path: str) -> bool:
        if path not in self._probes:
            self._probes[path] = self.tree.ask("exists", path) and not self.tree.is_excluded(path)
        return self._probes[path]

    def file_of(self, stem: str) -> str | None:
        return next((path for path in (join(stem, "__init__.py"), f"{stem}.py") if self.exists(path)), None)

    def find(self, dotted: str, search_path: Sequence[str]) -> str | None:
        """The stem of a module or package. A folder with no `__init__.py` is the last resort."""
        stems = [join(folder, dotted.replace(".", "/")) for folder in search_path]
        return next(filter(self.file_of, stems), None) or next(filter(self.exists, stems), None)

    def package_root(self, path: str) -> str:
        """The folder that pytest puts on `sys.path` to import a file."""
        for folder in ancestors(path):
            if not (folder.rpartition("/")[2].isidentifier() and self.exists(join(folder, "__init__.py"))):
                return folder
        return ""

    def _find_related(self, paths: Iterable[str]) -> set[str]:
        """The files that name pytest-bdd, or import a module of the same name as one that is related."""
        related, others = set[str](), list[str]()
        for path in paths:
            (related.add if self.mentions(path, b"pytest_bdd") else others.append)(path)
        importers: dict[bytes, list[str]] = {}
        for path in others if related else ():
            for word in imports_in(self._bytes.get(path, b"")):
                importers.setdefault(word, []).append(path)
        pending = list(related)
        while pending:
            name = pending.pop().removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
            pending += (found := set(importers.pop(os.fsencode(name), ())) - related)
            related |= found
        return related
