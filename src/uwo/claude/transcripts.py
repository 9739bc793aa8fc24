"""Reads what Claude Code recorded of a session. Its layout is an observation, so all else in it is passed over."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from uwo.claude.definitions import user_folder
from uwo.errors import UwoError

AGENT_TOOLS = ("Agent", "Task")


@dataclass
class Step:
    """A tool call."""

    at: float
    tool: str
    input: dict[str, Any]
    # None if the transcript does not say.
    succeeded: bool | None = None


@dataclass
class Conversation:
    steps: list[Step]
    # When each message came, and whether it is one that a person sent.
    moments: list[tuple[float, bool]]
    prompt: str = ""
    answered: bool = False
    unreadable: int = 0


@dataclass(frozen=True)
class Session:
    name: str
    main: Conversation
    # None if their transcripts are not beside the session's.
    agents: list[Conversation] | None


def find_transcript(root: Path, name: str) -> Path:
    """A file, a unique start of the id of one of the project's sessions, or `latest`."""
    if (path := Path(name)).is_file():
        return path
    folder = Path(user_folder(), "projects", re.sub(r"[^A-Za-z0-9]", "-", str(root)))
    sessions = sorted(folder.glob("*.jsonl"), key=lambda each: each.stat().st_mtime)
    wanted = name.strip().lower()
    found = (
        sessions[-1:] if wanted == "latest" else [each for each in sessions if each.stem.startswith(wanted)]
    )
    if len(found) != 1:
        raise UwoError(f"{name} is no file, and names {len(found) or 'no'} sessions in {folder}")
    return found[0]


def read_session(path: Path) -> Session:
    main = _conversation(path)
    if not main.moments:
        raise UwoError(f"{path} is no transcript of Claude Code: it holds no message")
    files = sorted((path.parent / path.stem / "subagents").rglob("agent-*.jsonl"))
    launched = sum(step.tool in AGENT_TOOLS and bool(step.succeeded) for step in main.steps)
    return Session(path.stem, main, list(map(_conversation, files)) if len(files) >= launched else None)


def _conversation(path: Path) -> Conversation:
    talk = Conversation([], [])
    steps: dict[str, Step] = {}
    for line in _lines(path):
        try:
            record = json.loads(line)
            if record["type"] in ("user", "assistant"):
                _take(record, talk, steps)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            talk.unreadable += 1
    talk.steps = list(steps.values())
    return talk


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            yield from filter(bytes.strip, file)
    except OSError as error:
        raise UwoError(f"{path}: cannot be read: {error.strerror}") from None


def _take(record: dict[str, Any], talk: Conversation, steps: dict[str, Step]) -> None:
    at, content = datetime.fromisoformat(record["timestamp"]).timestamp(), record["message"]["content"]
    blocks: Any = [{"type": "text", "text": content}] if isinstance(content, str) else content
    for block in blocks:
        if block["type"] == "tool_use":
            steps.setdefault(block["id"], Step(at, block["name"], dict(block["input"])))
        elif block["type"] == "tool_result" and block["tool_use_id"] in steps:
            steps[block["tool_use_id"]].succeeded = _outcome(block, record.get("toolUseResult"))
    text = "\n".join(block["text"] for block in blocks if block["type"] == "text")
    if record["type"] == "assistant":
        calls = [block["name"] for block in blocks if block["type"] == "tool_use"]
        talk.answered = not record.get("isApiErrorMessage") and calls in ([], ["StructuredOutput"])
    talk.prompt = talk.prompt or text
    is_typed = record["type"] == "user" and bool(text) and not record.get("isSidechain")
    talk.moments.append((at, is_typed and not text.startswith("<task-notification>")))


def _outcome(result: dict[str, Any], details: object) -> bool | None:
    """A command that was refused, or went on in the background, has neither passed nor failed."""
    if isinstance(details, dict) and details.get("backgroundTaskId"):
        return None
    if not result.get("is_error"):
        return True
    return False if str(result.get("content")).startswith("Exit code") else None
