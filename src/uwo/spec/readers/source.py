"""A file's bytes and text, or the fault that keeps it from being read."""

import os
import re
import stat
from collections.abc import Iterator

from uwo.spec.model import Fault

SIZE_LIMIT = 64 * 2**20


class Unreadable(Exception):
    def __init__(self, line: int, message: str, help: str, path: str = "") -> None:
        self.path = path  # for a reader of several files
        self.fault = Fault(line, message, help)


def read_bytes(file: str) -> bytes:
    try:
        status = os.stat(file)
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable(1, "this is not a regular file", "remove or exclude it")
        if status.st_size > SIZE_LIMIT:
            raise Unreadable(1, f"the file is over {SIZE_LIMIT >> 20} MiB", "split or exclude it")
        with open(file, "rb", buffering=0) as stream:
            return stream.readall()
    except OSError as error:
        raise Unreadable(
            1, f"the file can't be read: {error.strerror}", "mend, remove or exclude it"
        ) from None


def decode(data: bytes) -> str:
    """UTF-8 with Python's universal newlines, as pytest-bdd reads it. A BOM is kept."""
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, "the file is not UTF-8", "save it as UTF-8") from None


def conflict_lines(text: str) -> Iterator[int]:
    """The lines that git marks a merge conflict with. `=======` is left out: it underlines headings."""
    if "<<<<<<<" in text or ">>>>>>> " in text:
        marker = re.compile(r"<{7}(?: |$)|>{7} ")
        yield from (number for number, line in enumerate(text.split("\n"), 1) if marker.match(line))


def conflict_at(line: int) -> Unreadable:
    return Unreadable(line, "a merge conflict is unresolved", "finish the merge and remove its markers")
