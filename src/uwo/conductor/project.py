"""Where a project's UWO files are, and how they are written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from uwo.errors import UwoError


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
