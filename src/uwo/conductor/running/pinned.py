"""The registry and policy of a revision. What is merely on disk never judges a run."""

import tempfile
from pathlib import Path

from uwo.claude import dispatcher
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.git.repository import Repository
from uwo.run.scope import JOURNALS
from uwo.run.stop import Status, Stop, listed
from uwo.workflows.registry import Registry

_COMMIT = 'git add .uwo .claude && git commit -m "Set up UWO"'


def registry_at(repository: Repository, revision: str) -> Registry:
    with tempfile.TemporaryDirectory(prefix="uwo-") as folder:
        export(repository, revision, Path(folder))
        return load_registry(Project(Path(folder)))


def export(repository: Repository, revision: str, folder: Path) -> None:
    """Copies `.uwo/` of a revision, without the journals."""
    files = repository.files(revision, ".uwo", links=True)
    paths = [path for path in files if not path.startswith(f"{JOURNALS}/") and ".." not in path.split("/")]
    for path, content in zip(paths, repository.read_all(revision, paths), strict=True):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def committed_base(repository: Repository) -> str:
    """HEAD, once it is sure to hold the set-up that the user sees on disk."""
    base = repository.revision("HEAD")
    changed = repository.uncommitted(".uwo", dispatcher.PATH, f":!{JOURNALS}", ":!.uwo/out")
    if not (repository.root / dispatcher.PATH).exists():
        raise Stop(Status.HALT, "not-installed", "UWO is not installed in this repository", "uwo install")
    if changed or not base:
        message = f"a run reads its gates and policy from HEAD, which lacks your {listed(changed)}"
        raise Stop(Status.HALT, "not-committed", message, _COMMIT)
    if repository.read(base, dispatcher.PATH) is None or not repository.files(base, ".uwo", links=True):
        message = f"git ignores .uwo or {dispatcher.PATH}, but a run reads them from HEAD"
        command = f'git add -f .uwo/policy.yaml {dispatcher.PATH} && git commit -m "Set up UWO"'
        raise Stop(Status.HALT, "not-committed", message, command)
    return base


def check_dispatcher(repository: Repository, revision: str, registry: Registry) -> None:
    if fault := dispatcher.fault(repository.read(revision, dispatcher.PATH), registry):
        message = f"{dispatcher.PATH} does not match the registry ({fault})"
        raise Stop(Status.STALE, "dispatcher-stale", message, f"uwo sync && {_COMMIT}")
