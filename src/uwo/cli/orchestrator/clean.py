from pathlib import Path

import click

from uwo.cli.orchestrator._output import emit, format_option
from uwo.cli.orchestrator._runs import stops_shown
from uwo.conductor.running import upkeep
from uwo.conductor.running.places import Places, find_run, known_runs
from uwo.errors import UwoError
from uwo.git.repository import Repository
from uwo.run.stop import Stop


@click.command("clean", short_help="Remove what finished runs have left.")
@click.argument("name", required=False, metavar="[RUN]")
@click.option(
    "--force", is_flag=True, help="Also if the named run could be resumed, or its journal is damaged."
)
@format_option
def command(name: str | None, force: bool, output_format: str) -> None:
    """Remove the worktrees, rejected work, requests and reports of one run, or of all that have ended.

    A branch with work that yours lacks is kept, and so is every journal that has been merged.
    """
    if force and not name:
        raise UwoError("--force needs the run's id")
    repository = Repository(Path.cwd())
    chosen = (
        [find_run(repository, name)] if name else [Places(repository, run) for run in known_runs(repository)]
    )
    result: dict[str, list[str]] = {"cleaned": [], "keptBranches": [], "unfinished": []}
    for places in chosen:
        with stops_shown(output_format, places.run):
            try:
                result["keptBranches"] += [places.branch] * upkeep.clean(places, force=force)
                result["cleaned"].append(places.run)
            except Stop:
                if name:
                    raise
                result["unfinished"].append(places.run)
    sayings = {
        "cleaned": "cleaned {}",
        "keptBranches": "kept the branch {}",
        "unfinished": "left {}: it has not ended",
    }
    lines = [sayings[kind].format(item) for kind, items in result.items() for item in items]
    emit(output_format, result, lines or ["there is nothing to clean"])
