from pathlib import Path

import click

from uwo.cli.orchestrator._output import emit, format_option, table
from uwo.cli.orchestrator._runs import show
from uwo.conductor.running.places import Places, find_run, known_runs
from uwo.conductor.running.view import run_view, task_list
from uwo.git.repository import Repository
from uwo.run.stop import Status


@click.command("status", short_help="Show a run.")
@click.argument("name", required=False, metavar="[RUN]")
@click.option("--all", "every", is_flag=True, help="List every run.")
@click.option(
    "--task-list", "as_tasks", is_flag=True, help="Print its tasks as JSON for Claude Code's task list."
)
@format_option
def command(name: str | None, every: bool, as_tasks: bool, output_format: str) -> None:
    """Show a run, by default the latest. The exit status is 1 if it has failed or stopped."""
    repository = Repository(Path.cwd())
    if every:
        views = (run_view(Places(repository, run)) for run in known_runs(repository))
        runs = [{key: view.get(key) for key in ("run", "status", "reason", "workflow")} for view in views]
        rows = [[value or "" for value in run.values()] for run in runs]
        emit(output_format, {"runs": runs}, table([["RUN", "STATUS", "REASON", "WORKFLOW"], *rows]))
    elif as_tasks:
        emit("json", task_list(run_view(find_run(repository, name))), ())
    else:
        show(output_format, run_view(find_run(repository, name)), (Status.COMPLETED, Status.RUNNING))
