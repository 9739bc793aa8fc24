"""The audit log and the boundary proof. Both are under the git directory, so they belong to one clone."""

import json
import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PROVE = "uwo enforce --prove"
_HOOK_CODE = (
    *("hook/__init__.py", "hook/boundary.py", "enforcement/decision.py", "enforcement/records.py"),
    *("claude/definitions.py", "claude/settings.py", "claude/guard.py"),
)


def log_path(git_folder: str) -> str:
    return os.path.join(git_folder, "uwo", "audit.jsonl")


def proof_path(git_folder: str) -> str:
    return os.path.join(git_folder, "uwo", "proof.json")


def log(git_folder: str, **fields: str) -> None:
    os.makedirs(os.path.dirname(log_path(git_folder)), exist_ok=True)
    with open(log_path(git_folder), "a") as file:
        # The break comes first, so that a torn line spoils no other.
        file.write("\n" + json.dumps({"schemaVersion": 1, "at": int(time.time()), **fields}))


def hooks_digest() -> str:
    """Of the code that writes the hooks and the code that they run."""
    from hashlib import sha256

    digest = sha256()
    for name in _HOOK_CODE:
        with open(os.path.join(os.path.dirname(os.path.dirname(__file__)), name), "rb") as file:
            digest.update(file.read())
    return f"sha256:{digest.hexdigest()}"


def read_proof(git_folder: str) -> "dict[str, Any] | None":
    try:
        with open(proof_path(git_folder), "rb") as file:
            proof = json.load(file)
    except (OSError, ValueError):
        return None
    return proof if isinstance(proof, dict) and proof.get("schemaVersion") == 1 else None


def doubt(proof: "dict[str, Any] | None", versions: "dict[str, str]") -> str | None:
    """Why the proof can't be trusted. `versions` are those of Claude Code now, by the proof's keys."""
    if not proof:
        return "no boundary proof has run in this clone"
    for key, version in versions.items():
        if proof.get(key) != version:
            return f"the boundary proof was made on Claude Code {proof.get(key)}, and this is {version}"
    return (
        None if proof.get("hooks") == hooks_digest() else "UWO's hooks have changed since the boundary proof"
    )
