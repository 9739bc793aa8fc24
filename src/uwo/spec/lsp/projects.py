"""The projects that the editor's open files belong to."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from threading import Event, Thread

from lsprotocol import types

from uwo.errors import UwoError
from uwo.spec.config import ROOT_MARKS, find_root
from uwo.spec.editing.watching import Watcher
from uwo.spec.lsp.live import LiveProject
from uwo.spec.tree import SUFFIXES


class Projects:
    def __init__(self, on_disk_change: Callable[[LiveProject, set[str] | UwoError], None]) -> None:
        """`on_disk_change` is called from another thread."""
        self.opened: dict[str, types.TextDocumentItem] = {}  # by real path
        self.live: dict[str, LiveProject] = {}  # by root
        self._on_disk_change = on_disk_change
        self._watchers: dict[str, tuple[Thread, Event]] = {}

    def open(self, file: str, document: types.TextDocumentItem, workspace: Collection[str]) -> None:
        """A file's project is the one that `verify` would find from its folder, or else a workspace folder."""
        if not file.lower().endswith(SUFFIXES):
            return
        self.opened[file] = document
        root = find_root(None, os.path.dirname(file))
        if not any(os.path.exists(os.path.join(root, mark)) for mark in ROOT_MARKS):
            root = max((folder for folder in workspace if _path_in(folder, file)), key=len, default="")
        if root and not {"site-packages", "node_modules"}.intersection(file.split(os.sep)):
            self.add(root)
        self.edit(file)

    def add(self, root: str) -> None:
        if root not in self.live:
            self.live[root] = live = LiveProject(root)
            thread = Thread(target=self._watch, args=(live, Watcher(root), stop := Event()), daemon=True)
            self._watchers[root] = thread, stop
            thread.start()
            for file, document in self.opened.items():
                if path := _path_in(root, file):
                    live.edit(path, document.text)

    def edit(self, file: str) -> None:
        for live, path in self._holding(file):
            live.edit(path, self.opened[file].text)

    def close(self, file: str, workspace: Collection[str]) -> None:
        """A project is dropped with its last file, unless it is a workspace folder."""
        for live, path in list(self._holding(file)) if self.opened.pop(file, None) else ():
            live.close(path)
            if not live.buffers and live.root not in workspace:
                self._drop(live.root)

    def of(self, file: str) -> tuple[LiveProject, str] | None:
        """Of nested projects, the innermost that has a spec."""
        holding = sorted(self._holding(file), key=lambda pair: len(pair[1]))
        for live, path in holding:
            with suppress(UwoError):
                if live.analysis.graph.items:
                    return live, path
        return holding[0] if holding else None

    def stop(self) -> None:
        for root in list(self.live):
            self._drop(root)

    def _drop(self, root: str) -> None:
        del self.live[root]
        thread, stop = self._watchers.pop(root)
        stop.set()
        thread.join()

    def _holding(self, file: str) -> Iterator[tuple[LiveProject, str]]:
        return ((live, path) for root, live in self.live.items() if (path := _path_in(root, file)))

    def _watch(self, live: LiveProject, watcher: Watcher, stop: Event) -> None:
        try:
            for paths in watcher.changes(stop):
                self._on_disk_change(live, paths)
        except UwoError as error:
            self._on_disk_change(live, error)


def _path_in(root: str, file: str) -> str:
    inside = os.path.join(root, "")
    return file.removeprefix(inside).replace(os.sep, "/") if file.startswith(inside) else ""
