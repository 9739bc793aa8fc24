"""A run's own branch. The journal says where it is to be, and the branch follows."""

from uwo.conductor.running.places import Places
from uwo.git.repository import GitError
from uwo.journal.chain import damaged
from uwo.journal.journal import Journal
from uwo.journal.lock import locked
from uwo.processes import uninterrupted
from uwo.run.stop import Status, Stop

TASK_TRAILER = "Uwo-Task"


class Target:
    def __init__(self, places: Places, journal: Journal) -> None:
        self._places, self._journal, self._repository = places, journal, places.repository
        self._ref = f"refs/heads/{places.branch}"
        self._tip: str | None = None

    def tip(self, *, adopt: bool = False) -> str:
        """The journal's target, or a later commit that only adds the journal. `adopt` accepts others' commits."""
        repository, state = self._repository, self._journal.state
        found = repository.revision(self._ref)
        if found is None:
            found = self._places.tip() or state.target
            self._move(found, "")
        if found == state.previous_target:
            self._move(state.target, found)
        elif found != self._tip and found != state.target:
            self._check_moved(found, adopt)
            self._tip = found
        else:
            self._tip = found
        assert self._tip
        return self._tip

    def changed_since(self, revision: str, tip: str) -> list[str]:
        paths = (change.path for change in self._repository.changes(revision, tip))
        return [path for path in paths if path != self._places.tracked_journal]

    def checkpoint(self, subject: str) -> None:
        """Commits the journal, so that another clone can go on from here."""
        tip, content = self.tip(), self._journal.content
        if self._repository.read(tip, self._places.tracked_journal) != content:
            message = f"{subject}\n\nUwo-Run: {self._places.run}"
            self._move(
                self._repository.commit_files(tip, {self._places.tracked_journal: content}, message), tip
            )

    def check_signing(self) -> None:
        """Before any worker is paid for. It also lets the user unlock their key while they are still there."""
        if self._repository.signing:
            try:
                self._repository.commit_files(self.tip(), {}, "Try signing")
            except GitError as error:
                raise Stop(Status.HALT, "cannot-sign", f"commit.gpgSign is set, but {error}") from None

    def deliver(self, branch: str | None) -> str | None:
        """Fast-forwards the user's branch. Says why not, if that is not safe."""
        repository, tip = self._repository, self.tip()
        with locked(repository.git_folder / "uwo" / "lock", 600), uninterrupted():
            if branch is None or repository.branch() != branch:
                return "the branch that the run started from is not checked out"
            if repository.is_ancestor(tip, "HEAD"):
                return None
            if not repository.is_ancestor("HEAD", tip):
                return "your branch has moved since the run started"
            hooks = ("-c", f"core.hooksPath={repository.hooks}")
            merge = repository.call(
                *hooks, "merge", "-q", "--ff-only", "--no-autostash", "--no-overwrite-ignore", tip
            )
        said = merge.stderr.decode(errors="replace").strip()
        return f"git did not fast-forward over your uncommitted work: {said}" if merge.returncode else None

    def _move(self, new: str, old: str) -> None:
        if f"branch {self._ref}" in self._repository.git("worktree", "list", "--porcelain").split("\n"):
            message = f"{self._places.branch} is checked out, and UWO does not move a branch under you"
            raise Stop(Status.HALT, "target-checked-out", message, "git switch - && uwo resume {run}")
        try:
            self._repository.git("update-ref", "-m", "uwo", self._ref, new, old)
        except GitError:
            if (self._repository.revision(self._ref) or "") == old:
                raise
            raise self._moved() from None
        self._tip = new

    def _check_moved(self, found: str, adopt: bool) -> None:
        target, branch = self._journal.state.target, self._places.branch
        if not self._repository.is_ancestor(target, found):
            message = f"{branch} no longer holds {target[:12]}, which the run had reached"
            raise Stop(Status.HALT, "target-rewritten", message, f"git branch -f {branch} {target}")
        if not self.changed_since(target, found):
            return
        if self._repository.git(
            "rev-list", f"--grep=^{TASK_TRAILER}: {self._places.run} ", f"{target}..{found}"
        ):
            raise damaged(f"{branch} holds a task that the journal does not know of", "journal-behind")
        if not adopt:
            raise self._moved()
        self._journal.append("retargeted", revision=found)

    def _moved(self) -> Stop:
        message = (
            f"someone else has moved {self._places.branch}; a resume checks their commits and builds on them"
        )
        return Stop(Status.STALE, "target-moved", message)
