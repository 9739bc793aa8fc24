"""Registers one of the project's agents as a specialist, by one line in the policy."""

import json
import re
from collections.abc import Sequence

from uwo.conductor.adoption.migration import definitions
from uwo.conductor.project import Project
from uwo.documents.document import Document
from uwo.documents.schemas import load_yaml, validated
from uwo.documents.strict_yaml import parse_yaml
from uwo.documents.text import read_text
from uwo.errors import UwoError
from uwo.suggestions import suggest


def register(project: Project, typed: str, capabilities: Sequence[str]) -> list[str]:
    """Adds to the agent's capabilities. The policy's other lines stay as they are."""
    names = {agent.name.lower(): agent.name for agent in definitions(project, "agents") if agent.name}
    if not (agent := names.get(typed.strip().lower())):
        raise UwoError(
            f"there is no agent {typed} in .claude/agents/" + f"; {suggest(typed, names)}" * bool(names)
        )
    if not (paths := [path for path in project.home.glob("*") if path.stem.lower() == "policy"]):
        raise UwoError("there is no .uwo/policy.yaml; run `uwo install` first")
    name = project.name_of(paths[0])
    text = read_text(paths[0], name)
    policy = load_yaml(text, name, "policy").value
    before = policy.get("specialists", {})
    given = (word.strip().lower() for each in capabilities for word in each.split(","))
    own = list(dict.fromkeys([*before.get(agent, ()), *given]))
    wanted = policy | {"specialists": before | {agent: own}}
    if wanted == policy:
        return []
    validated(Document("--capability", wanted), "policy")
    entry = f"{json.dumps(agent)}: {json.dumps(own)}"
    edited = _with_entry(text, agent, entry)
    try:
        is_exact = parse_yaml(edited, name) == wanted
    except UwoError:
        is_exact = False
    if not is_exact:
        raise UwoError(
            f"{name} would have to be rewritten, so it is left as it is; put this under `specialists`: {entry}"
        )
    return project.apply({name: edited})


def _with_entry(text: str, agent: str, entry: str) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    text += newline * (not text.endswith("\n"))
    if not (head := re.search(r"^specialists:.*\n(?=(?:[ \t]*(?:#.*)?\r?\n)*( *))", text, re.MULTILINE)):
        return f"{text}specialists:{newline}  {entry}{newline}"
    own = rf"^{head[1]}[\"']?{re.escape(agent)}[\"']?: *\[[^\]#]*\]"
    rest, found = re.subn(own, lambda _: head[1] + entry, text[head.end() :], count=1, flags=re.MULTILINE)
    return text[: head.end()] + ("" if found else head[1] + entry + newline) + rest
