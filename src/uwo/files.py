"""Writes that a crash can't leave half done."""

import os
from contextlib import suppress


def replace_file(
    path: str | os.PathLike[str], content: bytes, mode: int | None = 0o600, *, sync: bool = True
) -> None:
    """A reader finds the old content or the new, never a part. With no `mode`, the umask decides."""
    os.makedirs(folder := os.path.dirname(os.path.abspath(path)), exist_ok=True)
    part = os.path.join(folder, f".{os.urandom(8).hex()}.part")
    try:
        with open(part, "xb", opener=lambda name, flags: os.open(name, flags, mode or 0o666)) as stream:
            stream.write(content)
            stream.flush()
            if sync:
                os.fsync(stream.fileno())
        if mode:
            os.chmod(part, mode)
        os.replace(part, path)
    except OSError:
        with suppress(OSError):
            os.remove(part)
        raise
