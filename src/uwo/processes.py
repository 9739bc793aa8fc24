"""Starts processes under a mark, so that all of them can be found and ended, even after a crash."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil

_POLL_SECONDS = 0.005
_TICK_SECONDS = 0.05
_GRACE_SECONDS = 2


class Processes:
    """The mark is an environment variable, which outlives a change of process group and a dead parent."""

    def __init__(self, mark: str, environment: Mapping[str, str]) -> None:
        self._mark = mark
        self.environment = {**environment, mark: "1"}

    def run(
        self,
        command: Sequence[str],
        folder: Path,
        output: IO[bytes],
        seconds: float,
        extra: Mapping[str, str],
        tick: Callable[[], None] = lambda: None,
    ) -> int | None:
        """The exit status, or None when the time ran out."""
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**self.environment, **extra},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            # If UWO is killed, work that is being paid for still finishes, and a resume takes it in.
            start_new_session=True,
        )
        try:
            finished = wait(lambda: process.poll() is not None, seconds, tick)
        finally:
            if process.poll() is None:
                self.end_all()
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        return process.returncode if finished else None

    def alive(self) -> list[psutil.Process]:
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if self._mark in process.environ() and process.pid != os.getpid():
                    found.append(process)
        return found

    def with_argument(self, argument: str) -> list[psutil.Process]:
        found = []
        for process in self.alive():
            with suppress(psutil.Error):
                if argument in process.cmdline():
                    found.append(process)
        return found

    def end_all(self) -> None:
        for number in (signal.SIGTERM, signal.SIGKILL):
            if not (processes := self.alive()):
                return
            for process in processes:
                with suppress(psutil.Error):
                    process.send_signal(number)
            wait(lambda: not self.alive(), _GRACE_SECONDS)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits, for children too: git must not stop half way through the user's checkout."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def wait(is_over: Callable[[], bool], seconds: float, tick: Callable[[], None] = lambda: None) -> bool:
    start, ticked = time.monotonic(), 0.0
    while not is_over():
        waited = time.monotonic() - start
        if waited > seconds:
            return False
        if waited - ticked > _TICK_SECONDS:
            ticked = waited
            tick()
        time.sleep(min(0.2, max(_POLL_SECONDS, waited / 100)))
    return True
