"""Our entries in a project's `.claude/settings.json`. All else in it is the user's, and stays."""

import json
import re
from typing import Any

from uwo.documents.strict_json import parse_json
from uwo.errors import UwoError

PATH = ".claude/settings.json"
_PROGRAM = "uwo-hook"
# A teammate who has not installed UWO is not held up by it.
COMMAND = (
    f'PATH="$PATH:$CLAUDE_PROJECT_DIR/.venv/bin"; command -v {_PROGRAM} >/dev/null || exit 0; exec {_PROGRAM}'
)
HOOKS: dict[str, dict[str, Any]] = {
    "UserPromptExpansion": {"matcher": "uwo", "hooks": [{"type": "command", "command": COMMAND}]},
}


def with_hooks(text: str | None, wanted: dict[str, dict[str, Any]]) -> str | None:
    """The file with just these hooks of ours, in its own layout. None if nothing is left in it."""
    before = _parse(text) if text and text.strip() else {}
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


def _parse(text: str) -> dict[str, Any]:
    settings = parse_json(text, PATH)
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
    return isinstance(hook, dict) and f"exec {_PROGRAM}" in str(hook.get("command"))
