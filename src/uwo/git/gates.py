"""Runs the policy's commands in a worktree."""

import os
import shlex
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from uwo.git.worktree import Worktree
from uwo.processes import Processes
from uwo.run.stop import Rejection, Status, Stop, listed
from uwo.run.verdicts import GateReport, failures_in
from uwo.workflows.policy import Policy

_READ_BYTES = 4 << 20
_SHOWN_CHARACTERS = 6000


@dataclass(frozen=True)
class Outcome:
    # None when the time ran out.
    code: int | None
    text: str

    @property
    def tail(self) -> str:
        return self.text[-_SHOWN_CHARACTERS:].strip()

    def as_json(self) -> dict[str, Any]:
        status = "green" if self.code == 0 else "timeout" if self.code is None else "red"
        return {
            "status": status,
            "failures": failures_in(self.text) if self.code else [],
            "output": self.tail,
        }


@dataclass(frozen=True)
class Gates:
    policy: Policy
    processes: Processes

    def environment(self, worktree: str) -> dict[str, str]:
        own = {name: value.replace("{worktree}", worktree) for name, value in self.policy.env.items()}
        # Python would trust bytecode of a file that changed within the same second and kept its size.
        return {"PYTHONDONTWRITEBYTECODE": "1", **own}

    def shell(self, worktree: Worktree, command: str, extra: Mapping[str, str] | None = None) -> Outcome:
        environment = {**self.environment(str(worktree.path)), "PWD": str(worktree.path), **(extra or {})}
        with tempfile.TemporaryFile() as output:
            seconds = self.policy.gate_minutes * 60
            code = self.processes.run(["sh", "-c", command], worktree.path, output, seconds, environment)
            output.seek(max(0, output.seek(0, os.SEEK_END) - _READ_BYTES))
            return Outcome(code, output.read().decode(errors="replace"))

    def set_up(self, worktree: Worktree) -> None:
        if worktree.is_set_up:
            return
        worktree.share(self.policy.share)
        for command in self.policy.setup:
            if (outcome := self.shell(worktree, command)).code != 0:
                raise Stop(
                    Status.HALT, "setup-failed", f"the set-up step `{command}` failed:\n{outcome.tail}"
                )
        stray = worktree.finish_set_up()
        if stray and not self.policy.setup:
            message = (
                f"git sees a fresh checkout of {listed(stray)} as changed, as after an edit to .gitattributes"
            )
            raise Stop(
                Status.HALT, "setup-failed", message, 'git add --renormalize . && git commit -m "Normalize"'
            )
        if stray:
            message = f"the set-up changes {listed(stray)}, which would pass for a worker's change; have git ignore it"
            raise Stop(Status.HALT, "setup-failed", message, "uwo schema policy  # see `setup`")

    def set_up_again(self, worktree: Worktree) -> None:
        """For a change that may have added a dependency. A failure is then the change's."""
        worktree.is_set_up = False
        try:
            self.set_up(worktree)
        except Stop as stop:
            raise Rejection("gates-red", stop.message) from None

    def run(self, worktree: Worktree, extra: Mapping[str, str] | None = None) -> GateReport:
        self.set_up(worktree)
        return {
            name: self.shell(worktree, gate.run, extra).as_json() for name, gate in self.policy.gates.items()
        }

    def test(self, worktree: Worktree, *names: str, extra: Mapping[str, str] | None = None) -> Outcome:
        """A model only names the test; the command is the policy's."""
        assert self.policy.test
        self.set_up(worktree)
        return self.shell(worktree, self.policy.test.replace("{test}", shlex.join(names)), extra)

    def commit(self, worktree: Worktree, message: str, extra: Mapping[str, str]) -> Outcome:
        """With the user's hooks, which may need the set-up and may hang, as a gate may."""
        self.set_up(worktree)
        hooks = f"core.hooksPath={worktree.repository.hooks}"
        command = [
            "git",
            "-c",
            hooks,
            "-c",
            "gc.auto=0",
            "-c",
            "maintenance.auto=false",
            "commit",
            "-qm",
            message,
        ]
        return self.shell(worktree, shlex.join(command), {**extra, **worktree.repository.identity})
