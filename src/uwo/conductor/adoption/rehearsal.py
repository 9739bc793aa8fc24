"""Tries the gates on HEAD as a run's preflight would, with no journal and no branch."""

import secrets
import shutil

from uwo.conductor.project import Project
from uwo.conductor.running.pinned import committed_base
from uwo.conductor.running.places import Places
from uwo.conductor.running.preflight import _prove_can_fail
from uwo.conductor.running.run import Run
from uwo.conductor.running.spec_checks import leaving_out_open_tasks
from uwo.conductor.running.target import Target
from uwo.git.repository import Repository
from uwo.git.worktree import remove_worktrees
from uwo.run.state import State
from uwo.run.stop import Status, Stop, listed


class _Head(Target):
    def __init__(self, base: str) -> None:
        self._base = base

    def tip(self, *, adopt: bool = False) -> str:
        return self._base


class _Rehearsal(Run):
    def load(self) -> None:
        self.target = _Head(committed_base(self.repository))

    @property
    def state(self) -> State:
        return State({"base": self.target.tip()}, self.target.tip())


def rehearse_gates(repository: Repository) -> str:
    """Says what it saw, or raises Stop."""
    Project(repository.root).out()
    run = _Rehearsal(Places(repository, f"doctor-{secrets.token_hex(4)}"), lambda _: None)
    try:
        stage = run.stage(run.target.tip())
        without_open_tasks = leaving_out_open_tasks(run, stage, None)
        report = run.gates.run(stage, without_open_tasks)
        if red := {name: gate["output"] for name, gate in report.items() if gate["status"] != "green"}:
            raise _red(red)
        green = f"green in a fresh worktree of HEAD: {listed(list(report))}"
        if without_open_tasks:
            # The code that they watch may not exist yet.
            return f"{green}, without the scenarios of open tasks"
        for name in report:
            _prove_can_fail(run, name, report)
        return f"{green}; each fails when the code is broken"
    except Stop as stop:
        if stop.reason in ("setup-failed", "gates-blind"):
            stop.next = "uwo schema policy  # see `setup`, `share`, `env` and `watches`"
        raise
    finally:
        run.processes.end_all()
        remove_worktrees(repository, run.places.worktrees)
        shutil.rmtree(run.places.folder, ignore_errors=True)


def _red(outputs: dict[str, str]) -> Stop:
    tails = (
        f"{name}: {line}" for name, output in outputs.items() for line in output.split("\n")[-5:] if line
    )
    message = "\n".join([f"red in a fresh worktree of HEAD: {listed(list(outputs))}", *tails])
    mend = f"uwo run REQUEST --fix {next(iter(outputs))}  # or, if it passes in your checkout, set `share` or `setup`"
    return Stop(Status.HALT, "base-red", message, mend)
