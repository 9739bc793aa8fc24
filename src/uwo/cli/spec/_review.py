"""Opening a project, and what else the commands for reviewers share."""

import gc
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

import click

from uwo.terminal import printable, show

if TYPE_CHECKING:
    from uwo.spec.project import Project
    from uwo.spec.questions.atlas import Atlas

root_option = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False),
    help="By default, the nearest folder upward with a pyproject.toml or .git.",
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


def open_atlas(root: str | None, results: Sequence[str] = ()) -> "Atlas":
    project = open_project(root)
    from uwo.spec.analysis import Analysis
    from uwo.spec.questions.atlas import Atlas

    atlas = Atlas.with_results(Analysis(project), results)
    for path, fault in atlas.analysis.faults.items():
        warn(f"{path}:{fault.line}: {fault.message}, so the answer may be incomplete")
    return atlas


def warn(message: str) -> None:
    click.echo(f"warning: {printable(message)}", err=True)


def answer(atlas: "Atlas", text: str) -> NoReturn:
    """A program must not take an incomplete answer for a whole one."""
    show(text)
    raise SystemExit(1 if atlas.analysis.faults else 0)
