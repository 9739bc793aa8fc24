"""A worktree of UWO's own. Nothing here touches the user's checkout."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from uwo.git.repository import Repository
from uwo.journal.lock import locked


class Worktree:
    def __init__(self, repository: Repository, path: Path) -> None:
        self.repository, self.path = repository, path
        self.is_set_up = False
        self._made = False
        self._kept: list[str] = []

    def git(self, *arguments: str) -> str:
        return self.repository.git(*arguments, worktree=self.path)

    def reset(self, revision: str) -> None:
        """Leaves just that revision, and what the set-up made. What an earlier process left is not trusted."""
        if self._made and (self.path / ".git").is_file():
            self.git("checkout", "-qf", "--detach", "--no-recurse-submodules", revision)
            self.git("clean", "-qffdx", *(f"--exclude={pattern}" for pattern in self._kept))
            return
        shutil.rmtree(self.path, ignore_errors=True)
        # Without the folder above, git would not know a wiped worktree again, and would list it twice.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # Git reads every worktree's files while it adds one, and fails on one that is half made.
        with locked(self.repository.git_folder / "uwo" / "lock", 600):
            # Without the user's sparse patterns, which would hide code and tests from the gates.
            whole = ("-c", "core.sparseCheckout=false")
            self.repository.git(*whole, "worktree", "add", "-qff", "--detach", str(self.path), revision)
        self._made, self.is_set_up, self._kept = True, False, []

    def discard(self) -> None:
        """The next reset makes it anew."""
        self._made = False

    def overlay(self, base: str, head: str) -> None:
        """Brings in what changed from `base` to `head`, none of which may have changed here."""
        self.git("read-tree", "-mu", "--aggressive", "--no-recurse-submodules", base, "HEAD", head)

    def put(self, path: str, content: bytes) -> None:
        """Through the index, which follows no link."""
        blob = self.repository.git("hash-object", "-w", "--stdin", stdin=content)
        self.git("update-index", "--add", "--cacheinfo", "100644", blob, path)
        self.git("checkout-index", "-fu", "--", path)

    def restore(self, revision: str, paths: Sequence[str]) -> None:
        options = (
            f"--source={revision}",
            "--staged",
            "--worktree",
            "--pathspec-from-file=-",
            "--pathspec-file-nul",
        )
        names = os.fsencode("\0".join(paths))
        self.repository.git("--literal-pathspecs", "restore", *options, stdin=names, worktree=self.path)

    def share(self, folders: Sequence[str]) -> None:
        for folder in folders:
            source, mirror = self.repository.root / folder, self.path / folder
            if source.is_dir() and not os.path.lexists(mirror):
                _mirror(source, mirror)
                (mirror / ".gitignore").write_text("*\n")

    def finish_set_up(self) -> list[str]:
        """What git ignores now outlives each reset. Returns what else the set-up has changed."""
        found = self.git(
            "status", "--porcelain", "-z", "--no-renames", "--ignored", "--untracked-files=normal"
        )
        entries = [(entry[1], entry[3:]) for entry in found.split("\0") if entry]
        self._kept = ["/" + re.sub(r"([*?\[\\ ])", r"\\\1", name) for state, name in entries if state == "!"]
        self.is_set_up = True
        return [name for state, name in entries if state not in "! "]


def remove_worktrees(repository: Repository, folder: Path) -> None:
    """Those under one folder, and no other, whether or not their files are still there."""
    shutil.rmtree(folder, ignore_errors=True)
    with locked(repository.git_folder / "uwo" / "lock", 600):
        for line in repository.git("worktree", "list", "--porcelain").split("\n"):
            if line.startswith("worktree ") and Path(line[9:]).is_relative_to(folder):
                repository.git("worktree", "remove", "-ff", line[9:])


def _mirror(source: Path, mirror: Path) -> None:
    """Links each entry. A relative link is copied, so a workspace's package leads to the worktree's code."""
    mirror.mkdir(parents=True)
    for entry in os.scandir(source):
        if entry.is_symlink():
            os.symlink(os.readlink(entry), mirror / entry.name)
        elif entry.is_dir() and entry.name.startswith(("@", ".bin")):
            _mirror(Path(entry), mirror / entry.name)
        elif entry.name not in (".gitignore", ".cache"):
            os.symlink(entry.path, mirror / entry.name)
