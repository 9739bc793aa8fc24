"""Locks that the system releases when their holder dies."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from uwo.processes import wait
from uwo.run.stop import Status, Stop


@contextmanager
def locked(path: Path, seconds: float = 0.5) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with path.open("a+") as file:
        if not wait(lambda: _take(file.fileno(), shared=False), seconds):
            raise Stop(Status.HALT, "busy", "another UWO process holds this run", "uwo status {run}")
        file.truncate(0)
        file.write(str(os.getpid()))
        file.flush()
        yield


def holder(path: Path) -> int | None:
    """The process that holds the lock."""
    try:
        with path.open() as file:
            return None if _take(file.fileno(), shared=True) else int(file.read() or 0) or None
    except FileNotFoundError:
        return None


def _take(descriptor: int, *, shared: bool) -> bool:
    # Windows lacks it, and the commands that start no run work there.
    import fcntl

    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
