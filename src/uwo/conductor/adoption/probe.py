"""Tries hooks for real: the user's Claude Code, a throw-away repository, and the scripted model."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from uwo.claude import settings
from uwo.claude.launch import LAUNCH_PROMPT
from uwo.claude.scripted import Call, Reply, Turn, answer, playing, write
from uwo.claude.session import converse, session_host
from uwo.conductor.install import SKILL
from uwo.conductor.running.sandbox import packaged_dispatcher, sandbox
from uwo.data import PACKAGED
from uwo.git.repository import Repository
from uwo.run.stop import Status, Stop

NOTE, EDITED = "note.txt", "Edited by a worker.\n"
_SCRIPT = "export const meta = {name: 'probe', description: 'probe'}\nreturn await agent('Probe: script.')"
_AGENT = {"description": "Probe", "run_in_background": False}
DIRECT = Call("Agent", _AGENT | {"subagent_type": "general-purpose", "prompt": "Probe: direct."})
READER = Call("Agent", _AGENT | {"subagent_type": "Explore", "prompt": "Probe: reader."})
AD_HOC = Call("Workflow", {"script": _SCRIPT})


@dataclass
class Model:
    """Makes the calls in the main conversation, and notes what came of them."""

    calls: Sequence[Call]
    results: Sequence[Mapping[str, Any]] = ()
    prompts: list[str] = field(default_factory=list)

    def __call__(self, turn: Turn) -> Reply:
        if turn.packet or LAUNCH_PROMPT in turn.text:
            return playing(lambda packet, _: [*write(packet, NOTE, EDITED), answer()])(turn)
        if turn.agent:
            self.prompts.append(turn.text)
            return "Done."
        self.results = turn.tool_results
        return self.calls[turn.step] if turn.step < len(self.calls) else "Done."

    def ran(self, kind: str) -> bool:
        return any(f"Probe: {kind}." in prompt for prompt in self.prompts)

    def refusal(self, call: Call) -> str:
        results = self.results[self.calls.index(call) :]
        return str(results[0]["content"]) if results and results[0].get("is_error") else ""


@contextmanager
def probing(root: Path, hooks: Mapping[str, Mapping[str, Any]], model: Model) -> Iterator[Repository]:
    """An installed project with just these hooks, where they find the program that they would find in `root`."""
    path = f"{os.environ.get('PATH', os.defpath)}:{root}/.venv/bin"
    if not shutil.which(settings.PROGRAM, path=path):
        message = f"{settings.PROGRAM} is neither on PATH nor in the project's .venv/bin"
        raise Stop(
            Status.HALT, "hook-missing", message, "pipx install PATH_TO_UWO  # or put its folder on PATH"
        )
    gate = {"run": f"! grep broken {NOTE}", "watches": [NOTE]}
    files = {
        NOTE: "A note.\n",
        ".uwo/policy.yaml": json.dumps({"schemaVersion": 1, "gates": {"note": gate}}),
        settings.PATH: json.dumps({"hooks": {event: [group] for event, group in hooks.items()}}),
        SKILL: (PACKAGED / "skill.md").read_text("utf-8"),
        **packaged_dispatcher(),
    }
    with sandbox(files, model) as repository:
        repository.environment["PATH"] = path
        yield repository


def probe(repository: Repository, prompt: str, *options: str) -> list[dict[str, Any]]:
    tools = ("--allowedTools", "Agent", "Workflow", "Read")
    return converse(session_host(), repository.root, repository.environment, prompt, *options, *tools)
