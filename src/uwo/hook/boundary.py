"""Logs, warns of or denies a direct development agent. The hook's arguments are the mode and the allowed agents."""

import json
import os
import re
import sys

from uwo.claude.definitions import agents_for
from uwo.enforcement import records
from uwo.enforcement.decision import VERDICTS, crosses, subject_of
from uwo.hook.place import git_folder, root_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RULE = (
    "In this project, delegated development goes through UWO, where Development always runs "
    "`default-workflow`. Ask the user to type /uwo with the request; you cannot start it yourself. "
    "Agents that only read, such as Explore, stay allowed."
)


def handle(payload: "dict[str, Any]") -> int:
    tool, (mode, *allowed) = payload["tool_name"], sys.argv[1:]
    if tool not in ("Agent", "Workflow"):
        return 0
    root, subject = root_of(payload), subject_of(tool, payload["tool_input"])
    verdict = VERDICTS[mode] if crosses(tool, subject, agents_for(root), allowed) else "allowed"
    folder, notes = git_folder(root), []
    # The subject is the model's text.
    subject = re.sub(r"[^\w .:()-]", "?", subject[:80])
    if folder:
        try:
            records.log(folder, session=payload["session_id"], tool=tool, subject=subject, verdict=verdict)
        except OSError as error:
            notes.append(f"The audit log cannot be written: {error.strerror}.")
    if mode == "hard" and (
        cause := records.doubt(records.read_proof(folder) if folder else None, _version())
    ):
        notes.append(f"Enforcement is hard, but {cause}; run `{records.PROVE}`.")

    call, said = f"the {tool} call for {subject}", {}
    if verdict == "denied":
        said = {"permissionDecision": "deny", "permissionDecisionReason": f"UWO denied {call}. {_RULE}"}
    elif verdict == "warned":
        said = {"additionalContext": f"UWO warns of {call}, but lets it run. {_RULE}"}
        notes.append(f"In hard mode, {call} would be denied. Use /uwo REQUEST.")
    answer: dict[str, Any] = {"systemMessage": f"uwo: {' '.join(notes)}"} if notes else {}
    if said:
        answer["hookSpecificOutput"] = {"hookEventName": "PreToolUse", **said}
    if answer:
        print(json.dumps(answer))
    return 0


def _version() -> dict[str, str]:
    """Claude Code names itself to hooks as claude-code_2-1-358_harness."""
    match = re.match(r"claude-code_(\d+-\d+-\d+)", os.environ.get("AI_AGENT", ""))
    return {"claudeCode": match[1].replace("-", ".")} if match else {}
