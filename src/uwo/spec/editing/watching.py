"""Tells when a file that bears on the verdict has changed on disk.

Folders are watched, since a file that is saved by renaming is a new file. An event only prompts a
survey; what counts is how that differs from the last one, so an editor's swap files count for nothing.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from threading import Event
from typing import NamedTuple

import watchfiles

from uwo.errors import UwoError
from uwo.spec.config import Config, load_config
from uwo.spec.dialects.discovery import DIALECTS
from uwo.spec.editing.records import RECORDS
from uwo.spec.suite.settings import SETTINGS_FILES
from uwo.spec.tree import Tree, ancestors

_QUIET_MS = 50  # a save in several steps is over once nothing has happened for so long
_LONGEST_WAIT_MS = 1000
_POLL_MS = 500


class _Survey(NamedTuple):
    files: dict[str, tuple[int, ...]]  # by path
    folders: frozenset[str]  # real and absolute


class Watcher:
    def __init__(self, root: str, more_files: Sequence[str] = ()) -> None:
        """Any change from now on is noticed, so read the project after this."""
        self._root = root
        self._more_files = more_files
        self._seen = self._survey()

    def changes(self, stop: Event | None = None) -> Iterator[set[str]]:
        """The paths that were changed, added or removed; it waits for each batch."""
        is_polling = False
        while not (stop and stop.is_set()):
            try:
                yield from self._until_folders_change(stop, is_polling)
            except FileNotFoundError:  # a folder went before it could be watched
                yield from self._news()
            except (OSError, RuntimeError) as error:
                if is_polling:
                    raise UwoError(f"{self._root} can't be watched: {error}") from None
                is_polling = True  # the system's limit on watches is reached

    def _until_folders_change(self, stop: Event | None, is_polling: bool) -> Iterator[set[str]]:
        if not (folders := self._seen.folders):
            raise UwoError(f"{self._root} is gone")
        batches = watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            debounce=_LONGEST_WAIT_MS,
            rust_timeout=2 * _QUIET_MS,
            yield_on_timeout=True,
            stop_event=stop,
            force_polling=is_polling or None,
            poll_delay_ms=_POLL_MS,
            ignore_permission_denied=True,
        )
        for count, events in enumerate(batches):
            # The first survey covers the time in which nothing was watched.
            if events or not count:
                yield from self._news()
            if self._seen.folders != folders or not folders.isdisjoint(file for _, file in events):
                return

    def _news(self) -> Iterator[set[str]]:
        before, self._seen = self._seen, self._survey()
        if paths := {path for path, _ in before.files.items() ^ self._seen.files.items()}:
            yield paths

    def _survey(self) -> _Survey:
        try:
            config = load_config(self._root)
        except UwoError:
            config = Config(self._root)
        tree = Tree(self._root, config.exclude)
        named = [*(config.spec or ()), *(config.features or ()), *(dialect.root for dialect in DIALECTS)]
        paths = {*SETTINGS_FILES, *RECORDS, *map(tree.relative, self._more_files)}
        with suppress(UwoError):  # the check itself says which folder can't be read
            for folder in map(tree.relative, ["spec", "features", *named]):
                paths.update(tree.files(folder, ".md"), tree.files(folder, ".feature"))
            for suffix in (".py", ".feature"):
                paths.update(tree.files("", suffix, lambda folder: os.path.basename(folder).startswith(".")))
        files: dict[str, tuple[int, ...]] = {}
        folders = {parent for folder in tree.listed for parent in (folder, *ancestors(folder))}
        for path in paths:
            folders.add(os.path.dirname(path))
            with suppress(OSError):
                if os.path.islink(file := tree.absolute(path)):
                    folders.add(os.path.dirname(os.path.realpath(file)))
                status = os.stat(file)
                files[path] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        real = (os.path.realpath(tree.absolute(folder)) for folder in folders)
        return _Survey(files, frozenset(filter(os.path.isdir, real)))
