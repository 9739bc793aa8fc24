"""`uwo-hook`, which a project's settings call. It must start fast, and it never answers `allow`."""

import json
import sys

# The module that handles each event, with `handle(payload) -> exit status`. It is imported when needed.
HANDLERS = {"UserPromptExpansion": "uwo.hook.opt_in", "PreToolUse": "uwo.hook.boundary"}


def main() -> int:
    try:
        payload = json.load(sys.stdin.buffer)
        name = HANDLERS.get(payload["hook_event_name"])
    except (ValueError, KeyError, TypeError):
        print("uwo-hook is called by Claude Code, with an event on standard input", file=sys.stderr)
        return 1
    return int(__import__(name, fromlist=["handle"]).handle(payload)) if name else 0
