"""The project that a hook was called for."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def root_of(payload: "dict[str, Any]") -> str:
    return os.environ.get("CLAUDE_PROJECT_DIR") or str(payload["cwd"])


def git_folder(root: str) -> str | None:
    if os.path.isdir(folder := os.path.join(root, ".git")):
        return folder
    import subprocess

    command = ["git", "rev-parse", "--path-format=absolute", "--git-common-dir"]
    return os.fsdecode(subprocess.run(command, cwd=root, capture_output=True).stdout).rstrip("\n") or None
