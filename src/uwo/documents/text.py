"""Turns a file or a stream into text, within a limit."""

from pathlib import Path
from typing import BinaryIO

from uwo.errors import UwoError

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32


def read_stream(stream: BinaryIO, name: str) -> str:
    # Asking for the whole limit at once would allocate it for every small file.
    content = stream.read(65536)
    if len(content) == 65536:
        content += stream.read(MAX_BYTES)
    if len(content) > MAX_BYTES:
        raise UwoError(f"{name}: larger than the limit of {MAX_BYTES >> 20} MiB")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UwoError(f"{name}:{line}: not UTF-8; save it as UTF-8") from None


def read_text(path: Path, name: str) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, name)
    except OSError as error:
        raise UwoError(f"{name}: cannot be read: {error.strerror}") from None
