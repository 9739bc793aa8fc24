"""Our entries in a project's `.claude/settings.json`. All else in it is the user's, and stays."""

import json
import re
from dataclasses import dataclass
from typing import Any

from uwo.documents.strict_json import parse_json
from uwo.errors import UwoError

PATH = ".claude/settings.json"
PROGRAM = "uwo-hook"
MODES = ("audit", "soft", "hard", "off")
AGENT_NAME = r"\w[\w.:-]*"
_PATH = 'PATH="$PATH:$CLAUDE_PROJECT_DIR/.venv/bin"'
# A teammate who has not installed UWO is not held up by it.
_IF_INSTALLED = f"command -v {PROGRAM} >/dev/null || exit 0"
# A wave has a stricter guard of its own, and its worktree may lack the program.
_OUTSIDE_WAVES = 'case "$CLAUDE_PROJECT_DIR" in */.uwo/out/work/*/stage) exit 0;; esac'
_FAILED = (
    "UWO enforcement is hard, and its hook is missing or broken. "
    f"The user can install UWO, run uwo doctor, or remove this PreToolUse hook from {PATH}."
)
_ARGUMENTS = re.compile(rf"exec {PROGRAM} ({'|'.join(MODES)})\b((?: {AGENT_NAME})*)")


@dataclass(frozen=True)
class Enforcement:
    """It is kept in the hooks' own commands, which Claude Code guards against a model's edits."""

    mode: str = "audit"
    # Agents that may be called directly although they could write, in lower case.
    allowed: tuple[str, ...] = ()

    @property
    def hooks(self) -> dict[str, dict[str, Any]]:
        call = " ".join(("exec", PROGRAM, self.mode, *self.allowed))
        opt_in = {"type": "command", "command": f"{_PATH}; {_IF_INSTALLED}; {call}"}
        hooks = {"UserPromptExpansion": {"matcher": "uwo", "hooks": [opt_in]}}
        if self.mode == "off":
            return hooks
        # Status 2 blocks a call, and is also what Python exits with when it can't start a script.
        if self.mode == "hard":
            run, closed = f"({call}) || {{ echo '{_FAILED}' >&2; exit 2; }}", {"onFailure": "block"}
        else:
            run, closed = f"{_IF_INSTALLED}; ({call}) || exit 1", {}
        boundary = {
            "type": "command",
            "command": f"{_OUTSIDE_WAVES}; {_PATH}; {run}",
            "timeout": 10,
            **closed,
        }
        return hooks | {"PreToolUse": {"matcher": "Agent|Workflow", "hooks": [boundary]}}


def our_hooks(text: str | None) -> dict[str, dict[str, Any]]:
    """As they stand in the file, by event."""
    return {
        event: group | {"hooks": ours}
        for event, groups in _parse(text).get("hooks", {}).items()
        for group in groups
        if (ours := list(filter(_is_ours, group["hooks"])))
    }


def enforcement_in(text: str | None) -> Enforcement | None:
    """None if UWO is not installed. With no boundary hook the mode is off, however it was removed."""
    if not (hooks := our_hooks(text)):
        return None
    boundary = hooks.get("PreToolUse")
    if not (match := _ARGUMENTS.search((boundary or next(iter(hooks.values())))["hooks"][0]["command"])):
        return Enforcement()
    return Enforcement(match[1] if boundary else "off", tuple(match[2].split()))


def with_hooks(text: str | None, wanted: dict[str, dict[str, Any]]) -> str | None:
    """The file with just these hooks of ours, in its own layout. None if nothing is left in it."""
    before = _parse(text)
    hooks = {}
    for event, groups in before.get("hooks", {}).items():
        kept = [kept for group in groups if (kept := _without_ours(group, wanted.get(event)))]
        if kept or not groups or event in wanted:
            hooks[event] = kept
    for event, group in wanted.items():
        if group not in hooks.setdefault(event, []):
            hooks[event].append(group)
    if hooks == before.get("hooks", {}):
        return text
    after = {key: value for key, value in (before | {"hooks": hooks}).items() if key != "hooks" or hooks}
    if not after:
        return None
    indent = re.search(r"^[ \t]+(?=\")", text or "", re.MULTILINE)
    written = json.dumps(after, indent=indent[0] if indent else 2, ensure_ascii=False)
    written += "\n" if not text or text.endswith("\n") else ""
    return written.replace("\n", "\r\n") if text and "\r\n" in text else written


def _parse(text: str | None) -> dict[str, Any]:
    settings = parse_json(text, PATH) if text and text.strip() else {}
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    if not isinstance(hooks, dict) or not all(map(_is_group_list, hooks.values())):
        raise UwoError(f"{PATH}: expected an object whose `hooks` are lists of groups; it is left as it is")
    return dict(settings)


def _is_group_list(groups: object) -> bool:
    return isinstance(groups, list) and all(
        isinstance(group, dict) and isinstance(group.get("hooks"), list) for group in groups
    )


def _without_ours(group: dict[str, Any], wanted: dict[str, Any] | None) -> dict[str, Any] | None:
    theirs = [hook for hook in group["hooks"] if not _is_ours(hook)]
    if group == wanted or len(theirs) == len(group["hooks"]):
        return group
    return group | {"hooks": theirs} if theirs else None


def _is_ours(hook: object) -> bool:
    return isinstance(hook, dict) and f"exec {PROGRAM}" in str(hook.get("command"))
