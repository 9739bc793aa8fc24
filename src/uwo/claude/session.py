"""A headless session such as a user starts, as opposed to a wave."""

import json
import os
import secrets
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from uwo.claude.host import Host, find_host
from uwo.processes import Processes
from uwo.run.stop import Status, Stop

SECONDS = 120
STREAM = ("--output-format", "stream-json", "--verbose", "--strict-mcp-config")


def session_host(environment: Mapping[str, str] = os.environ) -> Host:
    """What the user gets by typing `claude`. Waves prefer the bundled copy, which may be another version."""
    typed = environment.get("UWO_CLAUDE") or shutil.which("claude", path=environment.get("PATH"))
    return find_host({**environment, "UWO_CLAUDE": typed or ""})


def converse(
    host: Host, folder: Path, environment: Mapping[str, str], *arguments: str, seconds: float = SECONDS
) -> list[dict[str, Any]]:
    """The events of the session. It may do only what the arguments allow."""
    command = [host.path, "-p", *arguments, "--permission-mode", "dontAsk", *STREAM]
    processes = Processes(f"UWO_SESSION_{secrets.token_hex(8)}", environment)
    with tempfile.TemporaryFile() as output:
        try:
            if processes.run(command, folder, output, seconds, {}) is None:
                raise no_answer(host)
        finally:
            processes.end_all()
        output.seek(0)
        return events_in(output.read())


def events_in(output: bytes) -> list[dict[str, Any]]:
    events = []
    for line in output.splitlines():
        # Messages on standard error are mixed in.
        with suppress(ValueError):
            events.append(json.loads(line))
    return [event for event in events if isinstance(event, dict)]


def no_answer(host: Host) -> Stop:
    return Stop(Status.HALT, "no-answer", f"{host.path} gave no answer", "claude doctor")
