"""Where a project's UWO files are, and how they are written."""

import os
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from uwo.errors import UwoError
from uwo.files import replace_file


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Project":
        """The nearest folder upward with `.uwo` or `.git`, else this one."""
        for candidate in (folder, *folder.parents):
            if os.path.lexists(candidate / ".uwo") or os.path.lexists(candidate / ".git"):
                return cls(candidate)
        return cls(folder)

    @property
    def home(self) -> Path:
        return self.root / ".uwo"

    def out(self) -> Path:
        """The folder for volatile files, which hides itself from git."""
        ignore = self.home / "out" / ".gitignore"
        with self.writing(ignore):
            if not ignore.exists():
                replace_file(ignore, b"*\n", 0o644)
        return ignore.parent

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        """Makes the file's folder, and turns a failure into a message."""
        # A cloned repository can hold a link that leads anywhere.
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.root)):
            raise UwoError(f"{self.name_of(path)}: a link leads out of the project, so it is not written")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise UwoError(f"{self.name_of(path)}: cannot be written: {error.strerror}") from None

    def apply(self, files: Mapping[str, str | None]) -> list[str]:
        """Writes each file, or removes it for None, and names those that changed. A failure undoes them all."""
        before: dict[str, bytes | None] = {}
        try:
            for name, text in files.items():
                path = self.root / name
                old = path.read_bytes() if path.is_file() else None
                mark = BOM_UTF8 if old and old.startswith(BOM_UTF8) else b""
                if old != (new := None if text is None else mark + text.encode()):
                    self._put(path, new)
                    before[name] = old
        except BaseException:
            for name, old in before.items():
                self._put(self.root / name, old)
            raise
        return list(before)

    def _put(self, path: Path, content: bytes | None) -> None:
        with self.writing(path):
            if content is not None:
                replace_file(path.resolve(), content, path.stat().st_mode if path.exists() else 0o644)
                return
            path.unlink()
        with suppress(OSError):
            os.removedirs(path.parent)
