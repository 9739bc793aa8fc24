"""Spreads work over forked processes. A pool's imports alone would cost more than most runs take."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_BYTES_PER_PROCESS = 150_000  # about where a fork starts to pay
_MOST_PROCESSES = 8


def map_shares(work: Callable[[Sequence[Task]], Result], tasks: Sequence[Task], size: int) -> list[Result]:
    """The results of `work` on shares of the tasks, whose input is `size` bytes in all."""
    count = min(_usable_cores(), size // _BYTES_PER_PROCESS, len(tasks), _MOST_PROCESSES)
    if count < 2:
        return [work(tasks)]
    shares = [tasks[start::count] for start in range(count)]
    children = [_start(work, share) for share in shares[1:]]
    results = [work(shares[0])]
    return results + [collect() for collect in children]


def _usable_cores() -> int:
    threading = sys.modules.get("threading")
    if not hasattr(os, "fork") or (threading and threading.active_count() > 1):
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(work: Callable[[Sequence[Task]], Result], share: Sequence[Task]) -> Callable[[], Result]:
    """If the child can't start, or fails, the parent does its share and meets any error itself."""
    import pickle

    try:
        reader, writer = os.pipe()
        child = os.fork()
    except OSError:
        return lambda: work(share)
    if not child:
        status = 1
        try:
            os.close(reader)
            with open(writer, "wb") as pipe:
                pipe.write(pickle.dumps(work(share), pickle.HIGHEST_PROTOCOL))
            status = 0
        finally:
            os._exit(status)
    os.close(writer)

    def collect() -> Result:
        with open(reader, "rb") as pipe:
            answer = pipe.read()
        result: Result = work(share) if os.waitpid(child, 0)[1] else pickle.loads(answer)
        return result

    return collect
