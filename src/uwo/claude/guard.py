"""The hook of one launch. It supplies the dispatcher's arguments once, and keeps workers in their worktrees.

Claude Code runs it as a script for every tool call, so it imports little, and nothing of UWO's.
It never answers `allow`, and a failure of it blocks the call.
"""

import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EDITORS = {"Write": "file_path", "Edit": "file_path", "NotebookEdit": "notebook_path"}
_WAYS_OUT = ("..", "CLAUDE_PROJECT_DIR", "git-common-dir", "git worktree", "~", "$HOME", "OLDPWD")


def snapshot(worktree: str, ref: str) -> str:
    """Commits all that is in a worktree to a ref, where it outlives the worktree."""

    def git(*arguments: str) -> str:
        return _git(worktree, f"--git-dir={worktree}/.git", f"--work-tree={worktree}", *arguments).strip()

    git("add", "--all")
    commit = git("commit-tree", "-p", "HEAD", "-m", "A worker's changes", git("write-tree"))
    git("update-ref", ref, commit)
    return commit


def fingerprint(checkout: str) -> "dict[str, int]":
    """When each uncommitted file of the user's checkout last changed."""
    status = _git(checkout, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all")
    paths = {entry[3:]: os.path.join(checkout, entry[3:]) for entry in status.split("\0") if entry}
    return {name: os.lstat(path).st_ctime_ns if os.path.lexists(path) else 0 for name, path in paths.items()}


def _git(folder: str, *arguments: str) -> str:
    import subprocess

    environment = {name: value for name, value in os.environ.items() if name != "GIT_INDEX_FILE"}
    for who in ("AUTHOR", "COMMITTER"):
        environment |= {f"GIT_{who}_NAME": "UWO", f"GIT_{who}_EMAIL": "uwo@localhost"}
    command = ["git", "--no-optional-locks", "-c", "core.hooksPath=/dev/null", "-c", "gc.auto=0", *arguments]
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    if result.returncode:
        raise OSError(result.stderr.decode(errors="replace").strip())
    return os.fsdecode(result.stdout)


def _record(folder: str, name: str, value: object) -> None:
    """Raises FileExistsError the second time."""
    path = os.path.join(folder, name)
    part = os.path.join(folder, f".{os.getpid()}.part")
    with open(part, "w") as file:
        json.dump(value, file)
        file.flush()
        os.fsync(file.fileno())
    try:
        os.link(part, path)
    finally:
        os.unlink(part)


def _load(folder: str, name: str) -> "Any":
    with open(os.path.join(folder, name)) as file:
        return json.load(file)


def _is_within(path: str, folder: str) -> bool:
    return (os.path.realpath(path) + os.sep).startswith(os.path.realpath(folder) + os.sep)


def _launch(folder: str, call: "Any") -> str:
    if call["tool_name"] != "Workflow":
        raise PermissionError("this turn may only launch the wave")
    try:
        _record(folder, "claimed.json", {"transcript": call["transcript_path"]})
    except FileExistsError:
        raise PermissionError("the wave has been launched already") from None
    decision = {"hookEventName": "PreToolUse", "updatedInput": _load(folder, "input.json")}
    return json.dumps({"hookSpecificOutput": decision})


def _place(folder: str, wave: "Any", call: "Any") -> str:
    # Claude Code numbers worktrees in the order of the script's calls.
    number = int(call["name"].rpartition("-")[2])
    _load(folder, "claimed.json")
    _record(folder, f"placed-{number}.json", {})
    return str(wave["workers"][number - 1]["worktree"])


def _before_tool(folder: str, wave: "Any", call: "Any") -> None:
    worker = next((w for w in wave["workers"] if _is_within(call["cwd"], w["worktree"])), None)
    if worker is None:
        raise PermissionError("this agent is no worker of the wave, or has left its worktree")
    tool, given, worktree = call["tool_name"], call["tool_input"], worker["worktree"]
    if tool in _EDITORS:
        if not worker["writes"]:
            raise PermissionError("this task is read-only")
        path = os.path.join(call["cwd"], given[_EDITORS[tool]])
        if not _is_within(path, worktree) or _is_within(path, f"{worktree}/.git"):
            raise PermissionError(f"write only inside your worktree, {worktree}")
    elif tool == "StructuredOutput":
        snapshot(worktree, worker["ref"])
    elif tool == "Bash":
        # A shell can't be confined. What changes in the checkout during a command that reaches out is its doing.
        command = given["command"].replace(worktree, "")
        if any(way in command for way in (wave["checkout"], *_WAYS_OUT)):
            _record(folder, f"reach-{call['tool_use_id']}.json", fingerprint(wave["checkout"]))


def _after_shell(folder: str, wave: "Any", call: "Any") -> None:
    name = f"reach-{call['tool_use_id']}.json"
    if os.path.exists(os.path.join(folder, name)):
        if changed := _load(folder, name).items() ^ fingerprint(wave["checkout"]).items():
            _record(folder, f"trespass-{call['tool_use_id']}.json", sorted({path for path, _ in changed}))


def main(folder: str) -> int:
    try:
        call, wave = json.load(sys.stdin.buffer), _load(folder, "wave.json")
        event = call["hook_event_name"]
        if call["session_id"] != wave["session"]:
            raise PermissionError("this is not the wave's session")
        if event == "WorktreeCreate":
            sys.stdout.buffer.write(os.fsencode(_place(folder, wave, call)))
        elif event != "PreToolUse":
            _after_shell(folder, wave, call)
        elif "agent_id" in call:
            _before_tool(folder, wave, call)
        else:
            print(_launch(folder, call))
    except Exception as error:
        print(f"uwo: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
