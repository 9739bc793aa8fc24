"""A run in a throw-away repository, through real Claude Code, on the scripted model."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from uwo.claude import dispatcher
from uwo.claude.host import find_host
from uwo.claude.scripted import Script, scripted_model
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.running.engine import drive
from uwo.conductor.running.opening import Order, make_order, open_run
from uwo.conductor.running.pinned import registry_at
from uwo.conductor.running.run import Run, Tell
from uwo.data import PACKAGED
from uwo.git.repository import Repository
from uwo.routing.request import Request
from uwo.workflows.registry import Registry


@contextmanager
def sandbox(files: Mapping[str, str], script: Script) -> Iterator[Repository]:
    """The repository has the files in one commit, and an environment with nothing of the user's in it."""
    host = find_host()
    with tempfile.TemporaryDirectory(prefix="uwo-", ignore_cleanup_errors=True) as folder:
        root = Path(os.path.realpath(folder), "project")
        with scripted_model(script, root.with_name("home")) as scripted:
            environment = scripted | {"UWO_CLAUDE": host.path, "GIT_CONFIG_NOSYSTEM": "1", "TMPDIR": folder}
            subprocess.run(["git", "init", "-q", "-b", "main", str(root)], env=environment, check=True)
            Project(root).apply(files)
            Project(root).out()
            repository = Repository(root, environment)
            repository.git("add", "--all")
            repository.git("commit", "-qm", "Start", extra=repository.identity)
            yield repository


def packaged_dispatcher() -> dict[str, str]:
    """The file of a project that has no workflow of its own."""
    # That folder has no .uwo/, so this is the packaged registry.
    return {dispatcher.PATH: dispatcher.generate(load_registry(Project(PACKAGED)))}


def run_request(repository: Repository, request: Request, tell: Tell) -> Run:
    base = repository.git("rev-parse", "HEAD")
    registry = registry_at(repository, base)
    return run_in(repository, make_order(repository, base, registry, request, registry.decide(request)), tell)


def run_in(
    repository: Repository, order: Order, tell: Tell, registry: Callable[[str], Registry] | None = None
) -> Run:
    run = Run(open_run(repository, order), tell, registry)
    drive(run, "trial")
    if run.state.stop and run.state.stop["reason"] == "interrupted":
        raise KeyboardInterrupt
    return run
