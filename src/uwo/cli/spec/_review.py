"""What the commands for reviewers share."""

import gc
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from uwo.spec.project import Project

FOLDER = click.Path(exists=True, file_okay=False)

root_option = click.option(
    "--root", type=FOLDER, help="By default, the nearest folder upward with a pyproject.toml or .git."
)
results_option = click.option(
    "--results",
    multiple=True,
    metavar="FILE",
    help="Show the outcomes in the file of pytest --uwo-results, JUnit XML or Cucumber JSON.",
)


def open_project(root: str | None) -> "Project":
    gc.disable()  # the facts live until the end, so collecting would only cost time
    from uwo.spec.config import find_root, load_config
    from uwo.spec.project import Project

    return Project(load_config(find_root(root)))
