from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from uwo.cli.orchestrator._inputs import request_from, request_parameters
from uwo.cli.orchestrator._output import format_option
from uwo.cli.orchestrator._runs import Opt, end_on_signals, grant_options, show, stops_shown, tell
from uwo.conductor.running import engine, opening, upkeep
from uwo.conductor.running.places import Places, find_run
from uwo.conductor.running.view import run_view
from uwo.git.repository import Repository
from uwo.routing.request import Request
from uwo.run.stop import Stop


@click.command("resume", short_help="Go on with a run that has stopped.")
@click.argument("name", required=False, metavar="[RUN]")
@request_parameters
@grant_options
@format_option
@click.pass_context
def command(context: click.Context, /, name: str | None, output_format: str, **options: Any) -> None:
    """Go on with a run, by default the latest, and repeat nothing that has finished.

    It needs a fresh grant. Only in another clone does it need the REQUEST again.
    """
    opt = Opt(options.pop("authorize"), options.pop("consent"), is_typed=context.obj == "typed")
    request = request_from(options) if any(options.values()) else None
    carry_on(find_run(Repository(Path.cwd()), name), opt, output_format, request=request)


def carry_on(
    places: Places,
    opt: Opt,
    output_format: str,
    request: Request | None = None,
    offer: Mapping[str, Any] | None = None,
) -> None:
    with stops_shown(output_format, places.run), upkeep.taken_up(places, tell) as run:
        if run.state.status.final:
            engine.wrap_up(run)
        else:
            upkeep.restore_request(run, request)
            try:
                via = opt.obtain(offer or opening.offer_again(run))
            except Stop as stop:
                # A stop for another cause stays on record, since that cause still stands.
                if run.state.granted:
                    raise
                engine.record_stop(run, stop)
            else:
                end_on_signals()
                tell(f"run {places.run}")
                engine.drive(run, via)
    show(output_format, run_view(places, is_own=True))
