"""Questions to git, and the few changes that UWO makes with it."""

import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from uwo.errors import UwoError
from uwo.run.changes import SYMLINK, Change

# Set when UWO is called from a git hook; they would point every command at the user's own index.
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX", "GIT_NAMESPACE")
# The user's hooks run for a task's commit and for the final fast-forward, never for UWO's plumbing.
_QUIET = ("-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false", "-c", "gc.auto=0")


class GitError(UwoError):
    pass


class Repository:
    def __init__(self, folder: Path, environment: Mapping[str, str] = os.environ) -> None:
        if os.name != "posix":
            raise UwoError("a run needs a POSIX system; on Windows, use WSL")
        self.environment = {name: value for name, value in environment.items() if name not in _LOCATING}
        self.root = folder
        try:
            places = self.git("rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir")
        except FileNotFoundError:
            raise UwoError("git is not installed, or not on PATH") from None
        except GitError as error:
            raise UwoError(f"UWO works in a git repository, with git 2.31 or later; {error}") from None
        self.root, self.git_folder = map(Path, places.split("\n"))

    def call(
        self,
        *arguments: str,
        stdin: bytes = b"",
        extra: Mapping[str, str] | None = None,
        worktree: Path | None = None,
    ) -> subprocess.CompletedProcess[bytes]:
        # Named outright, since git would take a damaged worktree for the checkout around it.
        where = (f"--git-dir={worktree / '.git'}", f"--work-tree={worktree}") if worktree else ()
        return subprocess.run(
            ["git", *_QUIET, *where, *arguments],
            cwd=worktree or self.root,
            env={**self.environment, "GIT_OPTIONAL_LOCKS": "0", **(extra or {})},
            input=stdin,
            capture_output=True,
        )

    def git(
        self,
        *arguments: str,
        stdin: bytes = b"",
        extra: Mapping[str, str] | None = None,
        worktree: Path | None = None,
    ) -> str:
        result = self.call(*arguments, stdin=stdin, extra=extra, worktree=worktree)
        if result.returncode:
            command = next(word for word in arguments if word[0] != "-" and "=" not in word)
            raise GitError(f"git {command} failed: {result.stderr.decode(errors='replace').strip()}")
        return os.fsdecode(result.stdout).removesuffix("\n")

    def revision(self, name: str) -> str | None:
        return self.call("rev-parse", "-q", "--verify", f"{name}^{{commit}}").stdout.decode().strip() or None

    def branch(self) -> str | None:
        """The full name of the branch that is checked out."""
        return os.fsdecode(self.call("symbolic-ref", "-q", "HEAD").stdout).strip() or None

    def refs(self, *patterns: str) -> dict[str, str]:
        lines = self.git("for-each-ref", "--format=%(refname) %(objectname)", *patterns).splitlines()
        return dict(line.split(" ") for line in lines)

    def is_ancestor(self, first: str, second: str) -> bool:
        return first == second or self.call("merge-base", "--is-ancestor", first, second).returncode == 0

    def read(self, revision: str, path: str) -> bytes | None:
        result = self.call("cat-file", "blob", f"{revision}:{path}")
        return None if result.returncode else result.stdout

    def files(self, revision: str, *paths: str, links: bool = False) -> list[str]:
        entries = (
            entry.split("\t", 1) for entry in _fields(self.git("ls-tree", "-rz", revision, "--", *paths))
        )
        modes = ("100", SYMLINK) if links else "100"
        return [path for facts, path in entries if facts.startswith(modes)]

    def read_all(self, revision: str, paths: Sequence[str]) -> list[bytes]:
        """Follows links that stay within the revision."""
        names = os.fsencode("".join(f"{revision}:{path}\n" for path in paths))
        output = self.call("cat-file", "--batch", "--follow-symlinks", stdin=names).stdout
        contents, at = [], 0
        for path in paths:
            start = output.index(b"\n", at) + 1
            header = output[at:start].split()
            if header[1] != b"blob":
                raise GitError(f"{path} is a link that leads to no committed file")
            size = int(header[2])
            contents.append(output[start : start + size])
            at = start + size + 1
        return contents

    def export(self, revision: str, folder: str) -> None:
        index = {"GIT_INDEX_FILE": f"{folder}.index"}
        os.mkdir(folder)
        self.git("read-tree", revision, extra=index)
        self.git("checkout-index", "--all", f"--prefix={folder}/", extra=index)

    def changes(self, old: str, new: str) -> list[Change]:
        if old == new:
            return []
        fields = _fields(
            self.git("diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", old, new)
        )
        changes = []
        for facts, path in zip(fields[::2], fields[1::2], strict=True):
            old_mode, new_mode, _, blob, _ = facts[1:].split()
            link = self.git("cat-file", "blob", blob) if new_mode == SYMLINK else None
            changes.append(Change(path, old_mode, new_mode, link))
        return changes

    def patch(self, old: str, new: str, *paths: str) -> str:
        output = self.call("diff-tree", "-p", "--no-ext-diff", "--no-textconv", old, new, "--", *paths).stdout
        return output.decode(errors="replace")

    def uncommitted(self, *paths: str) -> list[str]:
        status = self.git(
            "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", *paths
        )
        return [entry[3:] for entry in _fields(status)]

    def commit_files(self, parent: str, files: Mapping[str, bytes], message: str) -> str:
        """A commit on no branch, made with no working tree."""
        with tempfile.TemporaryDirectory(prefix="uwo-") as folder:
            index = {"GIT_INDEX_FILE": f"{folder}/index"}
            self.git("read-tree", parent, extra=index)
            for path, content in files.items():
                blob = self.git("hash-object", "-w", "--stdin", stdin=content)
                self.git("update-index", "--add", "--cacheinfo", "100644", blob, path, extra=index)
            tree = self.git("write-tree", extra=index)
        return self.git("commit-tree", *self.signing, "-p", parent, "-m", message, tree, extra=self.identity)

    @cached_property
    def identity(self) -> dict[str, str]:
        """Nothing if the user has told git who they are."""
        if self.call("var", "GIT_COMMITTER_IDENT").returncode == 0:
            return {}
        parts = {"NAME": "UWO", "EMAIL": "uwo@localhost"}
        return {
            f"GIT_{who}_{part}": value for who in ("AUTHOR", "COMMITTER") for part, value in parts.items()
        }

    @cached_property
    def hooks(self) -> str:
        """The checkout's own, since a worktree lacks untracked hooks and a worker could edit tracked ones."""
        result = subprocess.run(
            ["git", "rev-parse", "--path-format=absolute", "--git-path", "hooks"],
            cwd=self.root,
            env=self.environment,
            capture_output=True,
        )
        return os.fsdecode(result.stdout).removesuffix("\n")

    @cached_property
    def signing(self) -> tuple[str, ...]:
        return ("-S",) * (self.call("config", "--type=bool", "commit.gpgSign").stdout.strip() == b"true")


def _fields(output: str) -> list[str]:
    return output.split("\0")[:-1]
