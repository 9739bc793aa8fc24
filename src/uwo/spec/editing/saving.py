"""Writes edits to disk: all of them, or none."""

import os
import shutil
import signal
import time
from collections.abc import Iterable
from contextlib import ExitStack, suppress

from uwo.errors import UwoError
from uwo.spec.editing.edits import Edit, applied, by_file, exists, source_of
from uwo.spec.tree import Tree


def save(tree: Tree, edits: Iterable[Edit], planned_at: int) -> None:
    """`planned_at` is the time, in nanoseconds, before the files were first read."""
    files = by_file(edits)
    path = ""
    try:
        with ExitStack() as tidy, ExitStack() as undo:
            _put_off_signals(tidy)
            staged: dict[str, tuple[str, str]] = {}
            for path, its_edits in files.items():
                target = os.path.realpath(tree.absolute(path))
                if exists(tree, path):
                    _refuse_unsafe(path, target, planned_at)
                _make_folder(os.path.dirname(target), undo)
                part = _stage(target, applied(source_of(tree, path), its_edits), undo)
                staged[path] = part, target
            for path in files:
                _swap(*staged[path], tidy, undo)
            undo.pop_all()
    except OSError as error:
        raise UwoError(f"{path} can't be written: {error.strerror}; nothing was changed") from None


def _put_off_signals(tidy: ExitStack) -> None:
    if hasattr(signal, "pthread_sigmask"):
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
        tidy.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)


def _refuse_unsafe(path: str, target: str, planned_at: int) -> None:
    status = os.stat(target)
    # The folder's rights would let us replace it all the same.
    if not status.st_mode & 0o222:
        raise UwoError(f"{path} is read-only; nothing was changed")
    if planned_at < status.st_mtime_ns <= time.time_ns():
        raise UwoError(f"{path} was saved while this command ran; nothing was changed, so run it again")


def _make_folder(folder: str, undo: ExitStack) -> None:
    if not os.path.isdir(folder):
        _make_folder(os.path.dirname(folder), undo)
        os.mkdir(folder)
        undo.callback(os.rmdir, folder)


def _stage(target: str, text: str, undo: ExitStack) -> str:
    with open(part := f"{target}.{os.getpid()}.part", "xb") as stream:
        undo.callback(_remove, part)
        stream.write(text.encode())
    if os.path.exists(target):
        shutil.copymode(target, part)
    return part


def _swap(part: str, target: str, tidy: ExitStack, undo: ExitStack) -> None:
    if not os.path.exists(target):
        os.replace(part, target)
        undo.callback(os.remove, target)
        return
    tidy.callback(_remove, kept := f"{part}.old")
    shutil.copy2(target, kept)
    os.replace(part, target)
    undo.callback(os.replace, kept, target)


def _remove(file: str) -> None:
    with suppress(FileNotFoundError):
        os.remove(file)
