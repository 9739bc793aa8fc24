from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from uwo.claude.transcripts import find_transcript, read_session
from uwo.cli.orchestrator._output import emit, format_option, table
from uwo.cli.orchestrator._runs import stops_shown
from uwo.conductor.adoption.report import of_runs, of_sessions
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.running.places import find_run, known_runs
from uwo.git.repository import Repository

_ROWS = {
    "closedGates": "closed gates",
    "duplicate": "duplicate",
    "stale": "stale",
    "partial": "partial",
    "unanswered": "unanswered",
    "agents": "agents",
    "seconds": "elapsed seconds",
    "repairCycles": "repair cycles",
}


@click.command("report", short_help="Measure a run, beside a session with direct agents.")
@click.argument("names", nargs=-1, metavar="[RUN]...")
@click.option(
    "--direct",
    multiple=True,
    metavar="SESSION",
    help="A session of Claude Code: its transcript's path, its id, or `latest`. Several are added up.",
)
@click.option("--gate", "gates", multiple=True, metavar="COMMAND", help="A gate as that session typed it.")
@format_option
def command(
    names: tuple[str, ...], direct: tuple[str, ...], gates: tuple[str, ...], output_format: str
) -> None:
    """Give closed gates, fault rates, agents, time and repairs of a run, by default the latest.

    Several runs are added up.
    """
    repository = Repository(Path.cwd())
    result: dict[str, Any] = {"uwo": None, "direct": None}
    if direct:
        paths = dict.fromkeys(find_transcript(repository.root, session).resolve() for session in direct)
        own = gates or [gate.run for gate in load_registry(Project(repository.root)).policy.gates.values()]
        result["direct"] = of_sessions(list(map(read_session, paths)), own)
    with stops_shown(output_format):
        if names or not direct or known_runs(repository):
            runs = [find_run(repository, name) for name in names] or [find_run(repository, None)]
            result["uwo"] = of_runs(list({places.run: places for places in runs}.values()))
        emit(output_format, result, report_lines(result))


def report_lines(result: Mapping[str, Any]) -> Iterator[str]:
    run, direct = result["uwo"], result["direct"]
    arms = {title: arm for title, arm in (("UWO", run), ("DIRECT AGENTS", direct)) if arm}
    rows = [[label, *(_cell(arm[key]) for arm in arms.values())] for key, label in _ROWS.items()]
    yield from (*table([["", *arms], *rows]), "")
    if run:
        runs = ", ".join(f"{name} ({status})" for name, status in run["runs"].items())
        yield f"UWO: run {runs}" + ", on the scripted model" * run["scripted"]
        if run["rejections"]:
            yield "  rejected: " + ", ".join(
                f"{count} {reason}" for reason, count in run["rejections"].items()
            )
    if direct:
        yield f"Direct agents: session {', '.join(direct['sessions'])}. What a transcript can't tell is unknown."
        if direct["unreadableLines"]:
            yield f"  lines that could not be read: {direct['unreadableLines']}"


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return f"{value['rate']:.0%} ({value['count']})"
    return "unknown" if value is None else f"{value:.1f}" if isinstance(value, float) else str(value)
