"""Times the boundary hook through its installed command, and the commands that read what it logs."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import installed, side_by_side
from uwo.claude.settings import Enforcement

AGENT = (
    "---\nname: agent-{0}\ndescription: Number {0}.\ntools: Read, Edit\n---\n"
    + "A line of its prompt.\n" * 200
)
CALL = {
    "hook_event_name": "PreToolUse",
    "session_id": "s",
    "tool_name": "Agent",
    "tool_input": {"prompt": "Work."},
}
ENTRY = {
    "schemaVersion": 1,
    "at": 1,
    "session": "s",
    "tool": "Agent",
    "subject": "coder",
    "verdict": "logged",
}


def project(root, agents):
    subprocess.run(["git", "init", "-q", str(root)], check=True)
    (root / ".claude/agents").mkdir(parents=True)
    for number in range(agents):
        (root / f".claude/agents/{number}.md").write_text(AGENT.format(number))
    (root / "call.json").write_text(json.dumps(CALL))
    return root


def hook(mode, root):
    command = Enforcement(mode).hooks["PreToolUse"]["hooks"][0]["command"]
    return ["sh", "-c", f'export CLAUDE_PROJECT_DIR="$PWD"; exec < call.json; {command}'], root


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"HOME": folder, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
        small, large = project(Path(folder, "small"), 0), project(Path(folder, "large"), 200)
        (large / ".git/uwo").mkdir()
        (large / ".git/uwo/audit.jsonl").write_text(f"{json.dumps(ENTRY)}\n" * 100_000)
        calls = {
            "Python, doing nothing": ([sys.executable, "-c", ""], small),
            "the hook, in audit": hook("audit", small),
            "the hook, in hard": hook("hard", small),
            "the hook, with 200 agent definitions": hook("hard", large),
            "uwo audit, on 100,000 calls": ([installed("uwo"), "audit"], large),
            "uwo migrate, on 200 agent definitions": ([installed("uwo"), "migrate"], large),
        }
        for name, timing in zip(calls, side_by_side(list(calls.values()), 9), strict=True):
            print(f"{name}: {timing}")


if __name__ == "__main__":
    main()
