"""The same measures for a run of UWO and for a session with direct agents. None stands for unknown."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

from uwo.claude.transcripts import AGENT_TOOLS, Conversation, Session, Step
from uwo.conductor.running.places import Places
from uwo.journal.chain import damaged
from uwo.run.measures import measures

_EDITS = ("Write", "Edit", "NotebookEdit", *AGENT_TOOLS)
_COMMITS = re.compile(r"git(?: -[Cc] \S+)* commit\b")
# After these, the exit status of a command line is no longer that of a gate in it.
_HIDES_STATUS = re.compile(r"[|;\n]|(?<![&>])&(?![&>])")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


def of_runs(runs: Sequence[Places]) -> dict[str, Any]:
    journals = [places.journal() for places in runs]
    for journal in journals:
        if not journal.events:
            raise damaged("the journal is empty")
    counted = [measures(journal.events, journal.state) for journal in journals]
    results, rejections = (
        sum((Counter(each[key]) for each in counted), Counter()) for key in ("results", "rejections")
    )
    closed, agents, seconds, repairs = (
        sum(each[key] for each in counted) for key in ("closedGates", "agents", "seconds", "repairs")
    )
    faults = {
        "duplicate": results["duplicate"],
        "stale": results["stale"] + rejections["stale-result"] + rejections["conflict"],
        "partial": rejections["blocked"] + rejections["no-change"],
        "unanswered": sum(results[kind] for kind in ("stopped", "null", "invalid", "interrupted")),
    }
    return {
        "runs": {journal.state.run: journal.state.status for journal in journals},
        "scripted": any(journal.state.scripted for journal in journals),
        **_measures(closed, faults, agents, seconds, repairs),
        "rejections": dict(rejections),
    }


def of_sessions(sessions: Sequence[Session], gates: Collection[str]) -> dict[str, Any]:
    agents = [agent for session in sessions for agent in session.agents or ()]
    talks = [*(session.main for session in sessions), *agents]
    is_whole = all(session.agents is not None for session in sessions)
    answered = Counter(agent.prompt for agent in agents if agent.answered)
    faults: dict[str, int | None] = {
        "duplicate": answered.total() - len(answered) if is_whole else None,
        # Nothing in a transcript pins a base, or says what a whole result would have been.
        "stale": None,
        "partial": None,
        "unanswered": len(agents) - answered.total() if is_whole else None,
    }
    steps = sorted((step for talk in talks for step in talk.steps), key=lambda step: step.at)
    closed, repairs = _gate_counts(steps, gates) if is_whole else (None, None)
    return {
        "sessions": [session.name for session in sessions],
        **_measures(closed, faults, len(agents) if is_whole else None, _seconds(talks), repairs),
        "unreadableLines": sum(talk.unreadable for talk in talks),
    }


def _measures(
    closed: int | None, faults: dict[str, Any], agents: int | None, seconds: float, repairs: int | None
) -> dict[str, Any]:
    rates = {
        kind: None if count is None else {"count": count, "rate": round(count / agents, 4) if agents else 0}
        for kind, count in faults.items()
    }
    return {
        "closedGates": closed,
        **rates,
        "agents": agents,
        "seconds": round(seconds, 3),
        "repairCycles": repairs,
    }


def _seconds(talks: Sequence[Conversation]) -> float:
    """Without the waits for a person's next message, as a run's time is without those for a grant."""
    moments = sorted(moment for talk in talks for moment in talk.moments)
    return sum(later - earlier for (earlier, _), (later, is_typed) in pairwise(moments) if not is_typed)


def _gate_counts(steps: Sequence[Step], gates: Collection[str]) -> tuple[int | None, int | None]:
    """Gates that were green at a commit with no edit since, and red gates that an agent was sent after."""
    commands = {_squeezed(gate): _parts(gate) for gate in gates}
    green: set[str] = set()
    closed = repairs = 0
    is_red = is_seen = is_blurred = False
    for step in steps:
        if step.tool in _EDITS:
            green.clear()
            if is_red and step.tool in AGENT_TOOLS:
                repairs, is_red = repairs + 1, False
        elif step.tool == "Bash":
            line = str(step.input.get("command"))
            parts = _parts(line)
            ran = {gate for gate, own in commands.items() if own <= parts}
            others = _others(line, ran)
            rest = _QUOTED.sub("", "&&".join(others))
            is_mentioned = any(gate in _squeezed(rest) for gate in commands)
            if (_HIDES_STATUS.search(rest) and (ran or is_mentioned)) or (ran and step.succeeded is None):
                return None, None
            if ran:
                is_seen, is_red = True, not step.succeeded
                green = green | ran if step.succeeded else green - ran
                # Any command of the line may be the one that failed.
                is_blurred |= is_red and any(not other.startswith("cd ") for other in others)
            if step.succeeded and _COMMITS.search(rest):
                closed += len(green)
                green.clear()
    return (closed, None if is_blurred else repairs) if is_seen else (None, None)


def _squeezed(command: str) -> str:
    return " ".join(command.replace("2>&1", "").split())


def _parts(line: str) -> set[str]:
    return set(map(_squeezed, line.split("&&")))


def _others(line: str, gates: Collection[str]) -> list[str]:
    """The line's other commands. A gate's own pipes are part of the gate."""
    own = {part for gate in gates for part in _parts(gate)}
    return [part.strip() for part in line.split("&&") if _squeezed(part) not in own]
