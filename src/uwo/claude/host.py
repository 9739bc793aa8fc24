"""Finds the user's Claude Code."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from uwo.run.stop import Status, Stop

# The first release whose hooks can fail closed.
OLDEST = (2, 1, 295)
_INSTALL = "pip install claude-agent-sdk  # or put claude on PATH, or name it in UWO_CLAUDE"


@dataclass(frozen=True)
class Host:
    path: str
    version: str


def find_host(environment: Mapping[str, str] = os.environ) -> Host:
    """The one named in UWO_CLAUDE, else the one of the `claude` extra, else the one on PATH."""
    name = environment.get("UWO_CLAUDE") or bundled() or "claude"
    if not (path := shutil.which(name, path=environment.get("PATH"))):
        raise Stop(Status.HALT, "no-claude-code", f"Claude Code was not found: there is no {name}", _INSTALL)
    return _identify(os.path.abspath(path))


def bundled() -> str | None:
    package = find_spec("claude_agent_sdk")
    path = Path(package.origin).with_name("_bundled") / "claude" if package and package.origin else None
    return str(path) if path and path.exists() else None


@cache
def _identify(path: str) -> Host:
    try:
        output = subprocess.run(
            [path, "--version"], capture_output=True, timeout=60, stdin=subprocess.DEVNULL
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Stop(Status.HALT, "no-claude-code", f"{path} does not run: {error}", _INSTALL) from None
    if not (match := re.match(rb"(\d+)\.(\d+)\.(\d+)", output.stdout)):
        raise Stop(Status.HALT, "no-claude-code", f"{path} does not tell a version of Claude Code", _INSTALL)
    if tuple(map(int, match.groups())) < OLDEST:
        message = (
            f"Claude Code {match[0].decode()} is too old; UWO needs {'.'.join(map(str, OLDEST))} or later"
        )
        raise Stop(Status.HALT, "claude-code-too-old", message, "claude update")
    return Host(path, match[0].decode())
