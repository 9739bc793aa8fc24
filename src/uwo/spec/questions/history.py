"""What git knows of a project's past. Paths are relative to the project's root, which may be a subfolder."""

import io
import os
import subprocess
from collections.abc import Callable

from uwo.errors import UwoError

# A git hook sets these for the top of the work tree, which need not be the root.
_LOCATORS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class History:
    def __init__(self, root: str, ref: str) -> None:
        """The base is where HEAD's line parted from `ref`, so later work on `ref` is no change of ours."""
        self._root = root
        self._git("rev-parse", "--show-toplevel")
        commit = self._git(
            *("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"),
            otherwise=f"git knows no commit {ref!r}; in a shallow clone, fetch it first",
        )
        base = self._git(
            *("merge-base", commit.decode().strip(), "HEAD"),
            otherwise=f"{ref} and HEAD have no commit in common; in a shallow clone, fetch more history",
        )
        self.base = base.decode().strip()

    def changed_files(self) -> list[str]:
        """Between the base and the work tree. A file that git does not track yet counts."""
        tracked = self._git("diff", "--name-only", "--no-renames", "--relative", "-z", self.base, "--")
        untracked = self._git("ls-files", "--others", "--exclude-standard", "-z")
        return sorted({path.rstrip("/") for path in os.fsdecode(tracked + untracked).split("\0") if path})

    def export(self, folder: str, is_wanted: Callable[[str], bool]) -> None:
        """Writes regular files of the base there."""
        blobs = {}
        for entry in filter(None, os.fsdecode(self._git("ls-tree", "-r", "-z", self.base)).split("\0")):
            head, _, path = entry.partition("\t")
            if head.startswith("100") and is_wanted(path) and ".." not in path.split("/"):
                blobs[path] = head.split()[2]
        stream = io.BytesIO(self._git("cat-file", "--batch", given="\n".join([*blobs.values(), ""]).lstrip()))
        for path in blobs:
            if not (size := stream.readline().split()[-1]).isdigit():
                raise UwoError(f"git lacks the content of {path} at {self.base[:12]}")
            os.makedirs(os.path.dirname(file := os.path.join(folder, path)), exist_ok=True)
            with open(file, "wb") as copy:
                copy.write(stream.read(int(size) + 1)[:-1])

    def _git(self, *arguments: str, given: str = "", otherwise: str = "") -> bytes:
        environment = {name: value for name, value in os.environ.items() if name not in _LOCATORS}
        try:
            process = subprocess.run(
                ["git", "--no-optional-locks", *arguments],
                cwd=self._root,
                env=environment,
                input=given.encode(),
                capture_output=True,
            )
        except OSError as error:
            raise UwoError(f"git can't be run: {error.strerror}") from None
        if process.returncode:
            raise UwoError(otherwise or f"git says: {process.stderr.decode(errors='replace').strip()}")
        return process.stdout
