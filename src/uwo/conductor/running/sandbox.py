"""A run in a throw-away repository, through real Claude Code, on the scripted model."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from uwo.claude.host import find_host
from uwo.claude.scripted import Script, scripted_model
from uwo.conductor.project import Project
from uwo.conductor.running.engine import drive
from uwo.conductor.running.opening import Order, open_run
from uwo.conductor.running.run import Run, Tell
from uwo.git.repository import Repository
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


def run_in(
    repository: Repository, order: Order, tell: Tell, registry: Callable[[str], Registry] | None = None
) -> Run:
    run = Run(open_run(repository, order), tell, registry)
    drive(run, "trial")
    if run.state.stop and run.state.stop["reason"] == "interrupted":
        raise KeyboardInterrupt
    return run
