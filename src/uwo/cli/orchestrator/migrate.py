from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from uwo.claude.settings import Enforcement, enforcement_in
from uwo.cli.orchestrator._output import emit, format_option, table
from uwo.conductor.adoption.migration import routes
from uwo.conductor.adoption.registration import register
from uwo.conductor.install import settings_text
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.sync import sync
from uwo.errors import UwoError

_ADVICE = {
    "denied": "denied: type /uwo REQUEST instead, or keep an agent direct with `uwo enforce --allow NAME`",
    "unseen": "unseen: a forked skill makes no Agent call, so no mode stops it",
    "agent": "To give an agent capabilities as a specialist: uwo migrate --register NAME --capability WORD",
}


@click.command("migrate", short_help="List the routes to direct agents, and what would take each over.")
@click.option(
    "--register", "agent", metavar="AGENT", help="Register this agent of the project as a specialist."
)
@click.option(
    "--capability", "capabilities", multiple=True, help="What that agent is good for, such as postgres."
)
@format_option
def command(agent: str | None, capabilities: tuple[str, ...], output_format: str) -> None:
    """Read the project's skills, commands, agents and instructions. None of them is changed."""
    project = Project.around(Path.cwd())
    if (agent is None) == bool(capabilities):
        raise UwoError("give both, as in: uwo migrate --register dba --capability postgres")
    if agent is not None:
        changed = register(project, agent, capabilities) + sync(project)
        following = 'git add .uwo .claude && git commit -m "Register a specialist"' if changed else None
        lines = (
            [*(f"wrote {name}" for name in changed), f"next: {following}"]
            if changed
            else ["It is registered."]
        )
        emit(output_format, {"status": "registered", "changed": changed, "next": following}, lines)
        return
    enforcement = enforcement_in(settings_text(project)) or Enforcement()
    found = routes(project, load_registry(project), enforcement.allowed)
    emit(output_format, {"routes": found}, _lines(found))


def _lines(found: list[dict[str, Any]]) -> Iterator[str]:
    if not found:
        yield "No skill, command, agent or instruction here leads to a direct agent."
        return
    rows = [
        (each["inHard"], each["family"] or "by the request", each["agent"], f"{each['path']}:{each['line']}")
        for each in found
    ]
    yield from (*table([("IN HARD", "FAMILY", "AGENT", "WHERE"), *rows]), "")
    present = {route[key] for route in found for key in ("inHard", "kind")}
    yield from (advice for key, advice in _ADVICE.items() if key in present)
