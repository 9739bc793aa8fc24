"""Finds where a project's own skills, commands and agents lead to direct agents. It only reads."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from uwo.claude.definitions import Definition, agents_for, markdown_under
from uwo.conductor.install import SKILL
from uwo.conductor.project import Project
from uwo.enforcement.decision import crosses
from uwo.routing.request import Request
from uwo.workflows.registry import Registry

_INSTRUCTIONS = ("CLAUDE.md", ".claude/CLAUDE.md")
_SPECIALIST = "specialist-agent-dispatch"
_DEFAULT_TYPE = "general-purpose"
_FORK = "context: fork"
_BUILT_IN = (_DEFAULT_TYPE, "Explore", "Plan")
_DELEGATES = re.compile(
    r"subagent[_-]?type|\b(?-i:Agent|Task)\(|\b(?:agent|task)[`*]* tool\b|\bsub-?agents?\b|@agent-\w"
    r"|\b(?:spawn|launch|dispatch|delegate|fan out)\w*(?: \S+){0,4} agents?\b"
    r"|\b(?:суб|саб|под)-?агент|\b(?:запус[тк]|делегир|поруч)\w*(?: \S+){0,3} агент",
    re.IGNORECASE,
)
_FORBIDS = re.compile(r"\b(?:never|not|don['’]t|no|without|не|без)\b(?: [^\s.,;:]+){0,4} \W?$", re.IGNORECASE)
_TYPED = re.compile(
    r"(?:subagent[_-]?type[\"'`\s]*[=:]|@agent-)[\"'`\s]*(?!(?:the|an?) )(\w[\w:-]*)", re.IGNORECASE
)
_NAMED = re.compile(
    r"(?<![\w:-])(\w[\w:-]*)[`*\"']* (?:sub-?)?agent\b|агент\w* [`*]*(\w[\w:-]*)", re.IGNORECASE
)


def definitions(project: Project, folder: str) -> list[Definition]:
    paths = markdown_under(str(project.root / ".claude" / folder))
    return [Definition(path) for path in paths if Path(path) != project.root / SKILL]


def routes(project: Project, registry: Registry, allowed: tuple[str, ...]) -> list[dict[str, Any]]:
    agents = [agent for agent in definitions(project, "agents") if agent.name]
    known = {name.lower(): name for name in (*_BUILT_IN, *(agent.name for agent in agents))}
    own = {agent.name for agent in agents}
    everyone = agents_for(str(project.root))
    is_denied = cache(lambda name: crosses("Agent", name, everyone, allowed))

    def route(
        kind: str, file: Definition, line: int, how: str, agent: str, head: Definition
    ) -> dict[str, Any]:
        in_hard = "unseen" if how == _FORK else "denied" if is_denied(agent) else "allowed"
        place = {"kind": kind, "path": project.name_of(Path(file.path)), "line": line, "how": how}
        family = _SPECIALIST if agent in own else _family(registry, head, kind)
        return place | {"agent": agent, "inHard": in_hard, "family": family}

    found = [
        route("agent", agent, agent.places["name"], "defines an agent", agent.name, agent)
        | {"capabilities": list(registry.policy.specialists.get(agent.name, ()))}
        for agent in agents
    ]
    for kind, files in _prompts(project):
        seen = set()
        for file in files:
            for line, how, agent in _calls(file, known):
                if (key := (agent, how == _FORK)) not in seen:
                    seen.add(key)
                    found.append(route(kind, file, line, how, agent, files[0]))
    return found


def _prompts(project: Project) -> Iterator[tuple[str, list[Definition]]]:
    """A skill is all the files of its folder, with SKILL.md first."""
    files = definitions(project, "skills")
    skills = {Path(file.path).parent: [file] for file in files if Path(file.path).name.lower() == "skill.md"}
    for file in files:
        skill = next((skills[folder] for folder in Path(file.path).parents if folder in skills), None)
        if skill and file is not skill[0]:
            skill.append(file)
    yield from (("skill", skill) for skill in skills.values())
    for kind in ("command", "rule"):
        yield from ((kind, [file]) for file in definitions(project, f"{kind}s"))
    paths = (project.root / name for name in _INSTRUCTIONS)
    yield from (
        ("instructions", [Definition(str(path))])
        for path in paths
        if os.access(path, os.R_OK) and path.is_file()
    )


def _calls(file: Definition, known: dict[str, str]) -> list[tuple[int, str, str]]:
    """The line, the words and the agent type of each, once for a type."""
    calls: dict[str, tuple[int, str]] = {}
    vague = None
    for number, line in enumerate(file.lines[file.head :], start=file.head + 1):
        named = [m for m in _NAMED.finditer(line) if (m[1] or m[2]).lower() in known]
        for match in _asked(line, [*_TYPED.finditer(line), *named]):
            name = match[match.lastindex or 0]
            calls.setdefault(known.get(name.lower(), name), (number, line.strip()[:120]))
        if not vague and _asked(line, list(_DELEGATES.finditer(line))):
            vague = number, line.strip()[:120]
    if not vague and file.tools("allowed-tools") & {"Agent", "Task"}:
        vague = file.places["allowed-tools"], "allows the Agent tool"
    found = [(*place, name) for name, place in (calls or ({_DEFAULT_TYPE: vague} if vague else {})).items()]
    if file.field("context").lower() == "fork":
        found.insert(0, (file.places["context"], _FORK, file.field("agent") or _DEFAULT_TYPE))
    return found


def _asked(line: str, matches: list[re.Match[str]]) -> list[re.Match[str]]:
    """Leaves out "never use a subagent"."""
    return [m for m in matches if not _FORBIDS.search(line[max(0, m.start() - 80) : m.start()])]


def _family(registry: Registry, file: Definition, kind: str) -> str | None:
    """By what the file says that it is for. Standing instructions serve every kind of request."""
    if kind in ("instructions", "rule"):
        return None
    path = Path(file.path)
    name = file.name or (path.parent.name if kind == "skill" else path.stem)
    opening = next((line.strip("# ") for line in file.lines[file.head :] if line.strip()), "")
    texts = [file.field("description"), re.sub(r"[-_]", " ", name)]
    # "Use when …" tells the occasion, and not the work.
    for text in (*(texts[::-1] if texts[0].lower().startswith("use ") else texts), opening):
        # What is asked matters, and not who is to do it.
        if work := _DELEGATES.sub(" ", text[:1000]).strip():
            decision = registry.decide(Request(work))
            if (chosen := decision.resolution.chosen) and chosen.id != _SPECIALIST:
                return chosen.id
            if decision.resolution.status == "needs-acquisition":
                return "workflow-acquisition"
    return None
