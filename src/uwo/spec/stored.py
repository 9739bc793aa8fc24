"""The JSON files that UWO writes for itself to read: each names its format and version."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

from uwo.errors import UwoError
from uwo.files import replace_file
from uwo.spec.readers.source import Unreadable, read_bytes


def read_file(file: str) -> bytes:
    try:
        return read_bytes(file)
    except Unreadable as error:
        raise UwoError(f"{file}: {error.fault.message}") from None


def parse_json(data: bytes, file: str) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise UwoError(f"{file} is not valid JSON: {error}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return mapping


class Format:
    """A list of entries that all have the same fields. Each stands on its own line, so that git can merge."""

    def __init__(self, name: str, version: int, key: str, fields: Mapping[str, type]) -> None:
        self.name = name
        self._version = version
        self._key = key
        self._fields = fields

    def is_format_of(self, document: object) -> bool:
        return isinstance(document, dict) and document.get("format") == self.name

    def entries(self, document: Any, file: str) -> list[dict[str, Any]]:
        if not self.is_format_of(document):
            raise UwoError(f"{file} is not a {self.name} file")
        if (version := document.get("version")) != self._version or version is True:
            raise UwoError(f"{file} has version {version!r:.20}, and this release reads {self._version}")
        if not isinstance(entries := document.get(self._key), list):
            raise UwoError(f"{file} is damaged: it has no list of {self._key}")
        for number, entry in enumerate(entries, 1):
            for field, kind in self._fields.items():
                if not isinstance(entry, dict) or type(entry.get(field)) is not kind:
                    raise UwoError(f"{file} is damaged: entry {number} has no proper {field}")
        return entries

    def refuse_other_file(self, file: str) -> None:
        """A slip on the command line must not cost the user a file."""
        if os.path.lexists(file) and (data := read_file(file)).strip():
            if f'"{self.name}"'.encode() not in data[:200] or b"{" not in data[:10]:
                raise UwoError(f"{file} is not a {self.name} file; remove it, or name another")

    def save(self, file: str, entries: Iterable[Mapping[str, object]]) -> None:
        self.refuse_other_file(file)
        write_file(file, self.text(entries))

    def text(self, entries: Iterable[Mapping[str, object]]) -> str:
        lines = ",".join(f"\n  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
        return f'{{"format": "{self.name}", "version": {self._version}, "{self._key}": [{lines}\n]}}\n'


def write_file(file: str, text: str) -> None:
    try:
        replace_file(os.path.realpath(file), text.encode(errors="backslashreplace"), None, sync=False)
    except OSError as error:
        raise UwoError(f"{file} can't be written: {error.strerror}") from None
