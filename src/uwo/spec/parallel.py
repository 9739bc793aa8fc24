"""Spreads work over forked processes. A pool's imports alone would cost more than most runs take."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_BYTES_PER_PROCESS = 150_000  # about where a fork starts to pay
_MOST_PROCESSES = 8


def processes_for(size: int) -> int:
    """How many processes, this one included, should share an input of so many bytes."""
    return max(1, min(_usable_cores(), size // _BYTES_PER_PROCESS, _MOST_PROCESSES))


def shares_of(tasks: Sequence[Task], count: int) -> list[Sequence[Task]]:
    return [tasks[start::count] for start in range(min(count, len(tasks)))]


def map_shares(work: Callable[[Sequence[Task]], Result], tasks: Sequence[Task], size: int) -> list[Result]:
    """The results of `work` on shares of the tasks, whose input is `size` bytes in all."""
    own, *others = shares_of(tasks, processes_for(size)) or [tasks]
    if not others:
        return [work(own)]
    import pickle

    def packed(share: Sequence[Task]) -> bytes:
        return pickle.dumps(work(share), pickle.HIGHEST_PROTOCOL)

    children = [start(partial(packed, share)) for share in others]
    return [work(own), *(pickle.loads(collect()) for collect in children)]


def start_if_worthwhile(work: Callable[[], bytes]) -> Callable[[], bytes]:
    """As `start`, but with no core to spare the work waits until its result is asked for."""
    return start(work) if _usable_cores() > 1 else work


def start(work: Callable[[], bytes]) -> Callable[[], bytes]:
    """Gives a function that waits for the result.

    If the child can't start, or fails, that function does the work and meets any error itself. So it does
    when a later child calls it, since only the parent may empty the pipe.
    """
    parent = os.getpid()
    try:
        reader, writer = os.pipe()
        child = os.fork()
    except OSError:
        return work
    if not child:
        status = 1
        try:
            os.close(reader)
            with open(writer, "wb") as pipe:
                pipe.write(work())
            status = 0
        finally:
            os._exit(status)
    os.close(writer)

    def collect() -> bytes:
        if os.getpid() != parent:
            return work()
        with open(reader, "rb", buffering=0) as pipe:
            answer = pipe.readall()
        return work() if os.waitpid(child, 0)[1] else answer

    return collect


def _usable_cores() -> int:
    threading = sys.modules.get("threading")
    if not hasattr(os, "fork") or (threading and threading.active_count() > 1):
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
