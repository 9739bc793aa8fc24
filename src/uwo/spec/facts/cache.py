"""Keeps what a run has worked out in the user's cache folder. Any trouble with it is a miss.

It is never in the project, where a clone could bring a forged one that calls a broken spec ready.
"""

import marshal
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import find_spec, source_hash
from typing import Any

from uwo.files import replace_file
from uwo.spec.config import Config

_LIBRARIES = ("gherkin", "pyromark", "parse", "iniconfig", "_pytest")
_MOST_FILES = 150  # three for each project


class Cache:
    def __init__(self, config: Config) -> None:
        base = os.environ.get("XDG_CACHE_HOME", "")
        self._folder = os.path.join(base if os.path.isabs(base) else os.path.expanduser("~/.cache"), "uwo")
        self._stem = os.path.join(self._folder, source_hash(os.fsencode(config.root)).hex())
        self._seal = source_hash(ascii((config, sys.version, [*_program_stamps()])).encode())

    def load(self, name: str) -> Any:
        """None unless this program stored it, whole, for this root and these settings."""
        try:
            with open(f"{self._stem}.{name}", "rb", buffering=0) as stream:
                header, body = stream.read(16), stream.readall()
        except OSError:
            return None
        return marshal.loads(body) if header == self._seal + source_hash(body) else None

    def save(self, name: str, value: Callable[[], Any]) -> None:
        """The rename makes two runs at once harmless: either's file is right."""
        file = f"{self._stem}.{name}"
        with suppress(OSError):
            os.makedirs(self._folder, mode=0o700, exist_ok=True)
            if not os.path.exists(file):
                self._make_room()
            body = marshal.dumps(value())
            replace_file(file, self._seal + source_hash(body) + body, sync=False)

    def _make_room(self) -> None:
        with os.scandir(self._folder) as entries:
            newest_first = sorted(entries, key=lambda entry: -entry.stat().st_mtime)
        for entry in newest_first[_MOST_FILES:]:
            os.remove(entry)


def _program_stamps() -> Iterator[object]:
    """A version number would miss an edited checkout, and an upgraded parser."""
    pending = [os.path.dirname(os.path.dirname(os.path.dirname(__file__)))]
    for folder in pending:
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.endswith(".py"):
                    yield entry.name, entry.stat().st_mtime_ns
                elif entry.name == "spec" or (
                    folder != pending[0] and entry.name[0] != "_" and entry.is_dir()
                ):
                    pending.append(entry.path)
    for name in _LIBRARIES:
        if (library := find_spec(name)) and library.origin:
            yield library.origin, os.stat(library.origin).st_ctime_ns
