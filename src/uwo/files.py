"""Writes that a crash can't leave half done."""

import os
import tempfile
from pathlib import Path


def replace_file(path: Path, content: bytes, mode: int = 0o600, *, sync: bool = True) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".part", delete=False) as part:
        try:
            part.write(content)
            part.flush()
            if sync:
                os.fsync(part.fileno())
            part.close()
            os.chmod(part.name, mode)
            os.replace(part.name, path)
        except OSError:
            os.unlink(part.name)
            raise
