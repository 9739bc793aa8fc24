"""The record of a `/uwo` that the user typed. The hook writes it, and the runner uses it once."""

import json
import os
import time

from uwo.files import replace_file

LIFETIME_SECONDS = 15 * 60


def _path(git_folder: str, session: str) -> str:
    return os.path.join(git_folder, "uwo", "grants", f"{session.encode().hex()}.json")


def record(git_folder: str, session: str, typed: str) -> None:
    grant = {"schemaVersion": 1, "session": session, "typed": typed, "at": time.time()}
    os.makedirs(os.path.dirname(path := _path(git_folder, session)), mode=0o700, exist_ok=True)
    replace_file(path, json.dumps(grant).encode(), sync=False)


def take(git_folder: str, session: str) -> str | None:
    """What was typed, if this session has a grant that is fresh and unused."""
    path = _path(git_folder, session)
    try:
        with open(path) as file:
            grant = json.load(file)
        # Of two runners, only one can remove it.
        os.unlink(path)
        is_valid = grant["session"] == session and 0 <= time.time() - grant["at"] < LIFETIME_SECONDS
        return str(grant["typed"]) if is_valid else None
    except (OSError, ValueError, KeyError, TypeError):
        return None
