"""`uwo-spec verify --watch`."""

import gc
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain

import click

from uwo.errors import UwoError
from uwo.spec.editing.watching import Watcher
from uwo.terminal import printable


def keep_checking(root: str, more_files: Sequence[str], check: Callable[[], int]) -> int:
    """Checks after each change until it is interrupted. Gives the exit status of the last check."""
    status = 2
    with suppress(KeyboardInterrupt):
        for _ in chain([None], Watcher(root, more_files).changes()):
            status = 2  # if this one is cut short, the last verdict no longer holds
            click.clear()
            try:
                status = check()
            except (UwoError, OSError) as error:
                click.echo(f"error: {printable(str(error))}", err=True)
            click.echo(f"checked at {time.strftime('%X')}; watching for changes (Ctrl-C stops)", err=True)
            gc.collect()
    return status
