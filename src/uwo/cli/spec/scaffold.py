"""`uwo-spec scaffold`."""

import time

import click

from uwo.cli.spec._checking import root_argument
from uwo.cli.spec._edits import dry_run_option, finish, list_some
from uwo.cli.spec._review import open_project


@click.command("scaffold")
@root_argument
@dry_run_option
def command(root: str | None, dry_run: bool) -> None:
    """Write the missing wrappers and step skeletons.

    A skeleton fails until you fill it in. Lines are added, and none is changed. The exit status
    is 1 if a file can't be read or a binding is broken, which is left for you to mend.
    """
    from uwo.spec.analysis import Analysis
    from uwo.spec.editing.scaffold import plan_scaffold
    from uwo.spec.reports.summary import counted

    started = time.time_ns()
    project = open_project(root)
    plan = plan_scaffold(Analysis(project, expects_wrappers=True))
    if plan.edits:
        finish(project.tree, plan.edits, started, dry_run)
    if not plan.edits:
        click.echo("nothing was written" if plan.obstacles else "no wrapper or step is missing")
    elif not dry_run:
        steps = counted(plan.steps, "step skeletons") + " to fill in" * bool(plan.steps)
        click.echo(f"bound {counted(plan.wrappers, 'scenarios')}, and wrote {steps}")
    list_some("these steps have a definition of another type, or out of their sight:", plan.near_misses)
    list_some("mend these by hand, and run this again:", plan.obstacles)
    raise SystemExit(bool(plan.obstacles))
