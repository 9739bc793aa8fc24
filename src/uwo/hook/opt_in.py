"""Turns a typed `/uwo` into a grant.

Prompt text can be forged by the model, through a scheduled prompt or a completion notice. This event cannot:
it fires for a skill that the model may not invoke only when the command is typed, or starts a new Claude Code.
"""

import os
import sys

from uwo import grants
from uwo.hook.place import git_folder, root_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SKILL = "uwo"


def handle(payload: "dict[str, Any]") -> int:
    if (payload.get("command_name"), payload.get("expansion_type")) != (SKILL, "slash_command"):
        return 0
    if _is_started_by_a_session():
        return _refuse("this Claude Code was started by another one, so /uwo grants nothing here")
    if not payload.get("command_args", "").strip():
        return _refuse("say what you want, as in: /uwo fix the crash on empty input")
    if not (folder := git_folder(root_of(payload))):
        return _refuse("UWO works at the root of a git repository")
    grants.record(folder, payload["session_id"], payload["command_args"])
    return 0


def _is_started_by_a_session() -> bool:
    """Claude Code marks all that it starts, so the mark is in its own environment only if a model ran it."""
    host = os.environ["CLAUDE_PID"]
    if sys.platform == "linux":
        # Importing psutil would double the time of this hook.
        with open(f"/proc/{host}/environ", "rb") as file:
            return b"\0CLAUDECODE=" in b"\0" + file.read()
    else:
        import psutil

        return "CLAUDECODE" in psutil.Process(int(host)).environ()


def _refuse(cause: str) -> int:
    print(f"uwo: {cause}", file=sys.stderr)
    return 2
