from pathlib import Path

import click

from uwo.claude.dispatcher import PATH
from uwo.cli.orchestrator._output import emit, format_option
from uwo.conductor.project import Project
from uwo.conductor.sync import dispatcher_fault, sync

_CAUSES = {
    "missing": "is missing",
    "drift": "does not match the registry",
    "nesting": "calls another workflow, which would run around every permission rule",
}


@click.command("sync", short_help="Generate the dispatcher from the registry.")
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if it is out of step.")
@format_option
def command(check: bool, output_format: str) -> None:
    """Generate the dispatcher, the one workflow script that UWO launches."""
    project = Project.around(Path.cwd())
    if check and (fault := dispatcher_fault(project)):
        message = f"{PATH} {_CAUSES[fault]}"
        result = {"status": "STALE", "reason": fault, "message": message, "next": "uwo sync"}
        emit(output_format, result, [message, "next: uwo sync"])
        raise click.exceptions.Exit(1)
    changed = [] if check else sync(project)
    emit(
        output_format,
        {"status": "in-sync", "changed": changed},
        [f"wrote {PATH}" if changed else f"{PATH} is in step"],
    )
