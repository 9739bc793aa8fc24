"""Requests, answers and gate output, by digest. They may hold secrets, so they are never tracked."""

import json
from pathlib import Path
from typing import Any

from uwo.documents.canonical import digest
from uwo.files import replace_file


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[str, Any] = {}

    def put(self, value: object) -> str:
        name = digest(value)
        if self.get(name) is None:
            replace_file(Path(self._path(name)), json.dumps(value).encode())
        return name

    def get(self, name: str) -> Any:
        """None for a document that is missing, as in another clone, or that does not match its digest."""
        if name not in self._known:
            try:
                with open(self._path(name), "rb") as file:
                    value = json.load(file)
            except (FileNotFoundError, ValueError):
                return None
            if digest(value) != name:
                return None
            self._known[name] = value
        return self._known[name]

    def _path(self, name: str) -> str:
        return f"{self._folder}/{name.removeprefix('sha256:')}.json"
