"""`uwo-spec accept`."""

import click

from uwo.cli.spec._review import open_project, root_option
from uwo.terminal import printable

_MOST_NAMED = 10


@click.command("accept")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--new", "only_new", is_flag=True, help="Record only what the lock lacks; suspects stay.")
@root_option
def command(ids: tuple[str, ...], only_new: bool, root: str | None) -> None:
    """Record what requirements and criteria say now, in uwo-spec.lock.

    From then on, `verify` reports one whose text changes as a suspect-link, until it is accepted
    again. Without ids, the whole spec is accepted.
    """
    project = open_project(root)
    from uwo.spec.coverage import find_id
    from uwo.spec.lock.accepting import accept, refuse_unread
    from uwo.spec.lock.file import LOCK
    from uwo.spec.reports.summary import first_of

    refuse_unread(graph := project.graph(None))
    # An OpenSpec name may hold a comma, so an argument is split only if it means nothing as it is.
    words = [word for each in ids for word in ([each] if graph.find(each) else _parts(each))]
    done = accept(project, graph, [find_id(graph, word) for word in words], only_new)
    for label, keys in (
        ("accepted for the first time", done.new),
        ("accepted with a new text", done.changed),
        ("dropped, as no longer in the spec", done.dropped),
        ("still suspect", done.still_suspect),
    ):
        if keys:
            click.echo(printable(f"{label}: {first_of(keys, _MOST_NAMED)}"))
    is_same = not (done.new or done.changed or done.dropped)
    click.echo(
        "nothing to accept; " * is_same + f"{LOCK} watches {done.recorded:,} item{'s' * (done.recorded != 1)}"
    )


def _parts(argument: str) -> list[str]:
    """An empty argument stays, to be refused: dropping it would accept everything."""
    return [part.strip() for part in argument.split(",") if part.strip()] or [argument]
