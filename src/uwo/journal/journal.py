"""A run's journal, which is only ever appended to, and the manifest that mirrors it."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from uwo.files import replace_file
from uwo.journal.chain import damaged, encode, link, read_chain
from uwo.run.state import Event, State, fold
from uwo.run.stop import Status, Stop


class Journal:
    state: State

    def __init__(self, path: Path, manifest: Path, committed: bytes = b"") -> None:
        """`committed` is the copy on the run's branch, which stands in for a missing or shorter file."""
        self._path, self._manifest = path, manifest
        content = path.read_bytes() if path.exists() else b""
        local = read_chain(content, "the journal")
        self.events = local.events
        self._needs_repair = not local.is_whole
        if not content.startswith(committed):
            copy = read_chain(committed, "the committed journal").events
            if copy[: len(self.events)] != self.events[: len(copy)]:
                raise damaged("the journal and its copy on the run's branch have diverged", "journal-forked")
            if len(copy) > len(self.events):
                self.events, self._needs_repair = copy, True
        if self.events:
            self.state = fold(self.events)

    @property
    def content(self) -> bytes:
        self._repair()
        return self._path.read_bytes()

    def append(self, kind: str, **fields: Any) -> Event:
        present = {name: value for name, value in fields.items() if value is not None}
        event = link(self.events, {"event": kind, "at": time.time_ns() // 1_000_000, **present})
        self._repair()
        if self.events:
            with self._path.open("ab") as file:
                file.write(encode(event))
                file.flush()
                os.fsync(file.fileno())
            self.state.apply(event)
        else:
            replace_file(self._path, encode(event))
            self.state = fold([event])
        self.events.append(event)
        self.write_manifest()
        return event

    def write_manifest(self) -> None:
        last, state = self.events[-1], self.state
        manifest = {"schemaVersion": 1, "run": state.run, "seq": last["seq"], "hash": last["hash"]}
        manifest |= {"status": state.status, "target": state.target, "wave": state.waves}
        replace_file(self._manifest, json.dumps(manifest).encode(), sync=False)

    def check_manifest(self) -> Stop | None:
        """Raises for a forked manifest, and returns the stop for one that lags. A lost one is no fault."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            manifest = json.loads(self._manifest.read_bytes())
            seq, known = manifest["seq"], len(self.events)
            if not 0 < seq <= known or self.events[seq - 1]["hash"] != manifest["hash"]:
                message = f"the manifest's event {seq} is not in the journal, which has {known}"
                raise damaged(message, "manifest-forked")
            if seq < known:
                return Stop(Status.STALE, "manifest-lagging", f"the manifest is at event {seq} of {known}")
        return None

    def _repair(self) -> None:
        if self._needs_repair:
            replace_file(self._path, b"".join(map(encode, self.events)))
            self._needs_repair = False
