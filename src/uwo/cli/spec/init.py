"""`uwo-spec init`."""

import os
import time

import click

from uwo.cli.spec._edits import finish


@click.command("init")
@click.argument("folder", default=".", type=click.Path(file_okay=False))
def command(folder: str) -> None:
    """Start a spec: one requirement, with a scenario that passes.

    FOLDER is by default the current one. No file that exists is changed.
    """
    from uwo.spec.config import find_root, load_config
    from uwo.spec.editing.starter import plan_starter
    from uwo.spec.project import Project
    from uwo.spec.reports.summary import summary
    from uwo.spec.verify import verify

    started = time.time_ns()
    project = Project(load_config(root := find_root(folder)))
    finish(project.tree, plan_starter(project), started)
    click.echo(summary(verify(load_config(root))))
    where = "" if root == os.path.realpath(".") else " in that folder"
    click.echo(f"next{where}: `pytest` runs the scenario, and `uwo-spec verify --watch` checks as you write")
