"""`uwo-spec rename`."""

import os
import time

import click

from uwo.cli.spec._checking import root_argument
from uwo.cli.spec._edits import dry_run_option, finish, list_some
from uwo.cli.spec._review import open_project


@click.command("rename")
@click.argument("old")
@click.argument("new")
@root_argument
@click.option(
    "--also",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False),
    metavar="FILE",
    help="Change every mention in this file too.",
)
@dry_run_option
def command(old: str, new: str, root: str | None, also: tuple[str, ...], dry_run: bool) -> None:
    """Change an id everywhere, or nowhere.

    It is changed in the spec, in the tags and prose of feature files, and in the tests' comments.
    Other places that hold the same letters are listed.
    """
    from uwo.spec.analysis import Analysis
    from uwo.spec.coverage import find_id
    from uwo.spec.editing.rename import plan_rename
    from uwo.spec.lock.accepting import refuse_unread
    from uwo.spec.model import local_name

    started = time.time_ns()
    project = open_project(root)
    analysis = Analysis(project)
    if not analysis.graph.find(old):
        refuse_unread(analysis.graph)  # it may be declared in such a file
    key = find_id(analysis.graph, old)
    renaming = plan_rename(
        analysis, key, new, [project.tree.real_path(os.path.abspath(file)) for file in also]
    )
    finish(project.tree, renaming.edits, started, dry_run)
    if not dry_run:
        click.echo(f"renamed {local_name(key)} to {renaming.name}")
    heading = f"{local_name(key)} is left as it is in these places:"
    list_some(heading, list(dict.fromkeys(map(str, renaming.left))))
