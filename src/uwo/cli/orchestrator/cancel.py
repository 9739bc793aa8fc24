from pathlib import Path

import click

from uwo.cli.orchestrator._output import format_option
from uwo.cli.orchestrator._runs import show, stops_shown, tell
from uwo.conductor.running import upkeep
from uwo.conductor.running.places import find_run
from uwo.conductor.running.view import run_view
from uwo.git.repository import Repository
from uwo.run.stop import Status


@click.command("cancel", short_help="End a run for good.")
@click.argument("name", required=False, metavar="[RUN]")
@format_option
def command(name: str | None, output_format: str) -> None:
    """End a run, by default the latest, and its processes. Its branch is kept, and yours is not touched."""
    places = find_run(Repository(Path.cwd()), name)
    with stops_shown(output_format, places.run):
        upkeep.cancel(places, tell)
    show(output_format, run_view(places), (Status.CANCELLED,))
