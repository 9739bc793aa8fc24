"""`uwo-hook`, which a project's settings call. It must start fast, and it never answers `allow`."""

import json
import sys

# The module that handles each event, with `handle(payload) -> exit status`. It is imported when needed.
HANDLERS = {"UserPromptExpansion": "uwo.hook.opt_in", "PreToolUse": "uwo.hook.boundary"}


def main() -> int:
    try:
        payload = json.load(sys.stdin.buffer)
        name = HANDLERS.get(payload["hook_event_name"])
        return int(__import__(name, fromlist=["handle"]).handle(payload)) if name else 0
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OSError) as error:
        # In hard mode this status denies the call, as any failure of the hook does.
        print(
            f"uwo-hook can't act on this event, which Claude Code gives on standard input: {error!a}",
            file=sys.stderr,
        )
        return 1
