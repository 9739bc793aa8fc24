from pathlib import Path
from typing import Any

import click

from uwo.cli.orchestrator._decisions import report, summary
from uwo.cli.orchestrator._inputs import request_from, request_parameters
from uwo.cli.orchestrator._output import format_option
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project


@click.command("classify")
@request_parameters
@format_option
def command(output_format: str, **options: Any) -> None:
    """Show a request's shape, tier and workflow."""
    request = request_from(options)
    report(output_format, summary(load_registry(Project.around(Path.cwd())).decide(request)))
