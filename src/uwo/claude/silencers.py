"""Settings that switch hooks or workflows off with no word. Claude Code itself says how it reads each file."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uwo.claude import settings
from uwo.claude.definitions import user_folder
from uwo.claude.dispatcher import NAME
from uwo.claude.host import Host
from uwo.claude.scripted import scripted_model
from uwo.claude.session import SECONDS, STREAM, events_in, no_answer

_LOCAL = ".claude/settings.local.json"
_MANAGED = "your organization's managed settings"
_VARIABLES = {
    "CLAUDE_CODE_SIMPLE": "hooks",
    "CLAUDE_CODE_SAFE_MODE": "hooks",
    "CLAUDE_CODE_DISABLE_WORKFLOWS": "workflows",
}
_QUESTION = {"type": "control_request", "request_id": "1", "request": {"subtype": "get_settings"}}


@dataclass(frozen=True)
class Silencer:
    cause: str
    mend: str


def silencers(host: Host, root: Path) -> list[Silencer]:
    users = os.path.join(user_folder(), "settings.json")
    read, errors = _as_read(host, root, users)
    names = {"userSettings": users, "projectSettings": settings.PATH, "localSettings": _LOCAL}
    sources = {names.get(name, _MANAGED): values for name, values in read.items()}
    found = list(_switches(sources))
    if "projectSettings" not in read and (root / settings.PATH).exists():
        faults = "; ".join(f"{error['path'] or 'the file'}: {error['message']}" for error in errors)
        cause = f"Claude Code ignores all of {settings.PATH}, hooks too ({faults})"
        found.insert(0, Silencer(cause, f"correct {settings.PATH}"))
    return found


def _switches(sources: dict[str, dict[str, Any]]) -> Iterator[Silencer]:
    """A later source overrides an earlier one."""

    def off(what: str, setting: str, place: str) -> Silencer:
        return Silencer(f"{setting} in {place} switches {what} off", f"remove {setting} from {place}")

    for key, what in (("disableAllHooks", "hooks"), ("disableWorkflows", "workflows")):
        places = [place for place, values in sources.items() if key in values]
        if places and sources[places[-1]][key]:
            yield off(what, key, places[-1])
    managed = sources.get(_MANAGED, {})
    only_plugins = managed.get("strictPluginOnlyCustomization") or ()
    if managed.get("allowManagedHooksOnly"):
        yield off("hooks", "allowManagedHooksOnly", _MANAGED)
    if only_plugins is True or "hooks" in only_plugins:
        yield off("hooks", "strictPluginOnlyCustomization", _MANAGED)
    for place, values in sources.items():
        for rule in sorted(
            {"Workflow", f"Workflow({NAME})"} & {*values.get("permissions", {}).get("deny", ())}
        ):
            yield off("workflows", f"the deny rule {rule}", place)
    environments = {"your environment": os.environ} | {p: v.get("env", {}) for p, v in sources.items()}
    for name, what in _VARIABLES.items():
        places = [place for place, variables in environments.items() if name in variables]
        if places and str(environments[places[-1]][name]).strip().lower() in ("1", "true", "yes", "on"):
            yield off(what, name, places[-1])


def _as_read(host: Host, root: Path, users: str) -> tuple[dict[str, Any], list[dict[str, str]]]:
    """The sources that it accepts, and the faults of the project's. It reads copies, and starts no turn."""
    with tempfile.TemporaryDirectory(prefix="uwo-", ignore_cleanup_errors=True) as folder:
        project, home = Path(os.path.realpath(folder), "project"), Path(folder, "home")
        copies = {root / name: project / name for name in (settings.PATH, _LOCAL)}
        for original, copy in (copies | {Path(users): home / settings.PATH}).items():
            copy.parent.mkdir(parents=True, exist_ok=True)
            if original.is_file():
                shutil.copyfile(original, copy)
        # None of the user's commands may run.
        inert = ("--bare", "--settings", json.dumps({"disableAllHooks": True, "apiKeyHelper": ""}))
        command = [host.path, "-p", *inert, "--input-format", "stream-json", *STREAM]
        with scripted_model(lambda _: "", home) as scripted, suppress(subprocess.TimeoutExpired, KeyError):
            question = f"{json.dumps(_QUESTION)}\n".encode()
            done = subprocess.run(
                command, cwd=project, env=scripted, input=question, capture_output=True, timeout=SECONDS
            )
            for event in events_in(done.stdout):
                if event.get("type") == "control_response":
                    answer = event["response"]["response"]
                    read = {each["source"]: each["settings"] for each in answer["sources"]}
                    read.pop("flagSettings", None)
                    own = str(project / settings.PATH)
                    return read, [error for error in answer.get("errors", ()) if error.get("file") == own]
    raise no_answer(host)
