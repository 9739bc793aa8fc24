"""Where a run keeps things."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from uwo.errors import UwoError
from uwo.git.repository import Repository
from uwo.journal.journal import Journal
from uwo.journal.store import Store
from uwo.run.scope import JOURNALS

_RUN_ID = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9a-f]{4}")


@dataclass(frozen=True)
class Places:
    repository: Repository
    run: str

    @property
    def folder(self) -> Path:
        """Under the git directory, so it outlives `.uwo/out/` and dirties no tree."""
        return self.repository.git_folder / "uwo" / "runs" / self.run

    @property
    def lock(self) -> Path:
        return self.folder / "lock"

    @property
    def manifest(self) -> Path:
        return self.repository.root / ".uwo/out/runs" / f"{self.run}.json"

    @property
    def worktrees(self) -> Path:
        # Not under the git directory, where Claude Code lets no worker write and test runners do not look.
        return self.repository.root / ".uwo/out/work" / self.run

    @property
    def branch(self) -> str:
        return f"uwo/{self.run}"

    @property
    def tracked_journal(self) -> str:
        return f"{JOURNALS}/{self.run}.jsonl"

    @property
    def work_refs(self) -> str:
        return f"refs/uwo/{self.run}"

    def launch(self, wave: int) -> Path:
        return self.folder / "waves" / str(wave)

    def store(self) -> Store:
        return Store(self.folder / "store")

    def tip(self) -> str | None:
        """The run's branch, which in a fresh clone is only a remote's."""
        found = self.repository.refs(f"refs/heads/{self.branch}", f"refs/remotes/*/{self.branch}")
        return next(iter(found.values()), None)

    def journal(self) -> Journal:
        committed = self.repository.read(self.tip() or "HEAD", self.tracked_journal)
        return Journal(self.folder / "journal.jsonl", self.manifest, committed or b"")


def known_runs(repository: Repository) -> list[str]:
    """Oldest first."""
    folder = repository.git_folder / "uwo" / "runs"
    started = {path.parent.name: path.stat().st_mtime_ns for path in folder.glob("*/journal.jsonl")}
    names = [*started, *map(os.path.basename, repository.refs("refs/heads/uwo", "refs/remotes/*/uwo/*"))]
    return sorted(set(filter(_RUN_ID.fullmatch, names)), key=lambda run: (run[:15], started.get(run, 0)))


def find_run(repository: Repository, name: str | None) -> Places:
    """By its id, its branch or a unique part of its id. The latest, if none is named."""
    runs = known_runs(repository)
    if name is None:
        if not runs:
            raise UwoError('there is no run here yet; start one with `uwo run "REQUEST"`')
        return Places(repository, runs[-1])
    wanted = name.strip().lower().removeprefix("uwo/")
    found = [run for run in runs if wanted in run]
    if not found and _RUN_ID.fullmatch(wanted) and repository.read("HEAD", f"{JOURNALS}/{wanted}.jsonl"):
        found = [wanted]
    if len(found) != 1:
        raise UwoError(f"{name} names {len(found) or 'no'} runs; see `uwo status --all`")
    return Places(repository, found[0])
