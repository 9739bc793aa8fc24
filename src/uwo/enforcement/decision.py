"""Which calls cross the boundary. It goes by the exact tool name, never by a command or a process."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from uwo.claude.definitions import Definition

# What becomes of a call that crosses it, by mode.
VERDICTS = {"audit": "logged", "soft": "warned", "hard": "denied"}
SCRIPT = "(ad-hoc script)"
_DISPATCHER = "uwo-wave"
_BUILT_IN_READERS = ("explore", "plan", "claude-code-guide")


def subject_of(tool: str, given: "dict[str, Any]") -> str:
    """The agent's type or the workflow's name."""
    if tool == "Agent":
        return str(given.get("subagent_type") or "general-purpose")
    return SCRIPT if given.get("script") or given.get("scriptPath") else str(given.get("name") or SCRIPT)


def crosses(tool: str, subject: str, agents: "Sequence[Definition]", allowed: "Sequence[str]") -> bool:
    if tool == "Workflow":
        return subject in (SCRIPT, _DISPATCHER)
    # Claude Code finds a type in any letter case.
    name = subject.lower()
    if name in allowed:
        return False
    # A definition takes the place of a built-in type of its name.
    defined = [agent for agent in agents if agent.name.lower() == name]
    return not all(agent.only_reads for agent in defined) if defined else name not in _BUILT_IN_READERS
