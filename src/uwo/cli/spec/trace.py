"""`uwo-spec trace`."""

import click

from uwo.cli.spec._review import answer, open_atlas, results_option, root_option


@click.command("trace")
@click.argument("typed", metavar="ID")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
@results_option
@root_option
def command(typed: str, style: str, results: tuple[str, ...], root: str | None) -> None:
    """Show an item's chain, from requirement to wrapper.

    ID may also be the path:line of a scenario.
    """
    atlas = open_atlas(root, results)
    from uwo.spec.questions.trace import Trace

    trace = Trace(atlas, atlas.find(typed))
    answer(atlas, trace.as_json() if style == "json" else trace.as_text())
