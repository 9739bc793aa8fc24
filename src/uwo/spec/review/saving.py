"""Writes a report to its file."""

import os

from uwo.errors import UwoError
from uwo.spec.review.page import PAGE_MARK
from uwo.spec.review.tables import COLUMNS, MARKDOWN_MARK
from uwo.spec.stored import write_file

_MARKS = (PAGE_MARK, MARKDOWN_MARK, ",".join(COLUMNS))


def save_report(file: str, text: str) -> None:
    """A slip on the command line must not cost the user a file, so only an earlier report is replaced."""
    if os.path.exists(file):
        if not os.path.isfile(file):
            raise UwoError(f"{file} is not a regular file; use `-o -` for standard output")
        try:
            with open(file, encoding="utf-8", errors="replace") as stream:
                start = stream.read(200)
        except OSError as error:
            raise UwoError(f"{file} can't be read: {error.strerror}") from None
        if start and not any(mark in start for mark in _MARKS):
            raise UwoError(f"{file} is not a report of uwo-spec; remove it, or name another")
    write_file(file, text)
