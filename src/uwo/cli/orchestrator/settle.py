from pathlib import Path

import click

from uwo.cli.orchestrator._output import format_option
from uwo.cli.orchestrator._runs import in_claude_code, show, stops_shown, tell
from uwo.conductor.running import upkeep
from uwo.conductor.running.places import find_run
from uwo.conductor.running.view import run_view
from uwo.git.repository import Repository
from uwo.run.stop import Status, Stop


@click.command("settle", short_help="Allow a wave of unknown outcome to run again.")
@click.argument("name", metavar="RUN")
@format_option
def command(name: str, output_format: str) -> None:
    """Say that a `submission-unknown` wave did nothing that must not be done twice, so it may run again.

    If it did, use `uwo cancel`.
    """
    places = find_run(Repository(Path.cwd()), name)
    with stops_shown(output_format, places.run):
        if in_claude_code():
            raise Stop(
                Status.HALT, "no-grant", "only a person settles a wave, in a terminal", "uwo settle {run}"
            )
        with upkeep.taken_up(places, tell) as run:
            upkeep.settle(run)
    show(output_format, run_view(places), (Status.AWAITING_AUTHORIZATION,))
