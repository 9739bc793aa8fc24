"""Times whole commands, in turns, so that a busy machine slows each of them alike."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import uwo


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process

    def __str__(self):
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def installed(name):
    return str(Path(sys.executable).with_name(name))


def once(command, folder, status=0, prepare=None):
    if prepare:
        prepare()
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, outcome, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(outcome)
    if process.returncode != status:
        sys.exit(f"{' '.join(command)} exited with {process.returncode}, not {status}")
    return Timing(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(calls, rounds):
    """The medians of each (command, folder[, exit status[, preparation]]), after a round that warms the disk cache."""
    compileall.compile_dir(Path(uwo.__file__).parent, quiet=1)
    samples = [[once(*call) for call in calls] for _ in range(rounds + 1)][1:]
    return [
        Timing(*map(statistics.median, zip(*column, strict=True))) for column in zip(*samples, strict=True)
    ]
