import re
from pathlib import Path
from typing import Any

import click

from uwo.claude.settings import AGENT_NAME, MODES, PATH, Enforcement
from uwo.cli.orchestrator._output import emit, fields, format_option
from uwo.cli.orchestrator._runs import end_on_signals, stops_shown, tell
from uwo.conductor.adoption.modes import current, set_enforcement
from uwo.conductor.project import Project
from uwo.errors import UwoError
from uwo.git.repository import Repository
from uwo.run.stop import Stop
from uwo.suggestions import suggest

_EFFECTS = {
    "audit": "direct development agents and ad-hoc scripts run, and are logged for `uwo audit`",
    "soft": "direct development agents and ad-hoc scripts run, with a warning",
    "hard": "direct development agents and ad-hoc scripts are denied; `uwo enforce off` rolls back",
    "off": "no call is looked at; /uwo still works",
}


@click.command("enforce", short_help="Log, warn of or deny direct development agents.")
@click.argument("mode", required=False, type=click.Choice(MODES, case_sensitive=False))
@click.option("--prove", is_flag=True, help="First run the boundary proof that hard needs. It costs nothing.")
@click.option(
    "--allow", multiple=True, metavar="AGENT", help="Let this agent be called directly in any mode."
)
@click.option("--disallow", multiple=True, metavar="AGENT", help="Take that back.")
@format_option
def command(
    mode: str | None, prove: bool, allow: tuple[str, ...], disallow: tuple[str, ...], output_format: str
) -> None:
    """Show or set what happens to a direct development Agent call or an ad-hoc Workflow script.

    audit logs it, soft warns of it, hard denies it, and off is the rollback. Only .claude/settings.json changes.
    """
    project = Project.around(Path.cwd())
    with stops_shown(output_format):
        try:
            before = current(project)
        except Stop:
            if mode != "off":
                raise
            emit(
                output_format,
                {"mode": "off", "changed": []},
                ["UWO is not installed here, so nothing is enforced"],
            )
            return
        wanted = Enforcement(mode or before.mode, _allowed(before, allow, disallow))
        proof = _proof(project, mode, prove) if prove or wanted.mode == "hard" else None
        changed = set_enforcement(project, wanted) if mode or allow or disallow else []
        following = f'git commit -m "Set enforcement to {wanted.mode}" {PATH}' if changed else None
        shown = {
            "mode": f"{wanted.mode}: {_EFFECTS[wanted.mode]}",
            "allowed": ", ".join(wanted.allowed),
            "proof": proof and (proof.get("doubt") or f"fresh, on Claude Code {proof['claudeCode']}"),
            "note": changed and "restart any open session of Claude Code",
            "next": following,
        }
        result = {"mode": wanted.mode, "allowed": wanted.allowed, "proof": proof, "changed": changed}
        emit(output_format, result | {"next": following}, fields(shown))


def _allowed(before: Enforcement, allow: tuple[str, ...], disallow: tuple[str, ...]) -> tuple[str, ...]:
    added, removed = (
        {name.strip().lower() for each in names for name in each.split(",")} for names in (allow, disallow)
    )
    for name in sorted(added):
        if not re.fullmatch(AGENT_NAME, name):
            raise UwoError(f"{name!r} is no agent's name; use letters, digits and . : _ -")
    for name in sorted(removed - {*before.allowed}):
        raise UwoError(
            f"{name} is not allowed now" + f"; {suggest(name, before.allowed)}" * bool(before.allowed)
        )
    return tuple(sorted({*before.allowed, *added} - removed))


def _proof(project: Project, mode: str | None, prove: bool) -> dict[str, Any]:
    from uwo.conductor.adoption import proof

    repository = Repository(project.root)
    end_on_signals()
    if prove:
        proof.check_unsilenced(project.root)
        proof.prove(repository, tell)
    try:
        fresh = proof.fresh_proof(repository)
    except Stop as stop:
        if mode != "hard":
            return {"doubt": f"{stop.message}; next: {stop.next}"}
        stop.next = stop.next.replace("enforce", "enforce hard")
        raise
    if mode == "hard" and not prove:
        proof.check_unsilenced(project.root)
    return fresh
