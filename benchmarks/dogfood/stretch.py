"""Picks the changes to replay by their place in the history and by the gates, so that a rebase does no harm."""

import subprocess
import sys
import tempfile
from dataclasses import dataclass

from uwo.git.repository import Repository


@dataclass(frozen=True)
class Change:
    subject: str
    before: str
    after: str
    paths: list[str]


@dataclass(frozen=True)
class Stretch:
    source: Repository
    gates: dict
    changes: list[Change]


def find_stretch(source, gates, length):
    """It starts at the first green commit. A change goes from one green commit to the next."""
    changes, last, subjects = [], None, []
    for line in source.git("log", "--first-parent", "--reverse", "--format=%H %s").split("\n"):
        commit, _, subject = line.partition(" ")
        subjects.append(subject)
        if not is_green(source, commit, gates):
            continue
        if last and (paths := [change.path for change in source.changes(last, commit)]):
            changes.append(Change("; ".join(subjects), last, commit, paths))
        last, subjects = commit, []
        if len(changes) == length:
            return Stretch(source, gates, changes)
    sys.exit(f"the history has {len(changes)} green changes, not {length}; is this a shallow clone?")


def is_green(repository, commit, gates, ignoring=()):
    with tempfile.TemporaryDirectory(prefix="uwo-") as folder:
        repository.export(commit, tree := f"{folder}/tree")
        commands = [*(f"rm -f {name}" for name in ignoring), *(gate["run"] for gate in gates.values())]
        return all(
            subprocess.run(line, shell=True, cwd=tree, capture_output=True).returncode == 0
            for line in commands
        )
