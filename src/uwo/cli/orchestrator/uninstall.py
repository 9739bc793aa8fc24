from pathlib import Path

import click

from uwo.cli.orchestrator._output import emit, format_option
from uwo.conductor.install import uninstall
from uwo.conductor.project import Project


@click.command("uninstall", short_help="Take UWO out of this repository.")
@format_option
def command(output_format: str) -> None:
    """Remove the skill, the dispatcher and the hooks. Your settings, and .uwo/ with its journals, stay."""
    changed = uninstall(Project.around(Path.cwd()))
    lines = [f"took UWO out of {name}" for name in changed] or ["UWO is not installed here"]
    emit(output_format, {"status": "uninstalled", "changed": changed}, lines)
