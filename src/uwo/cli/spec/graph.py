"""`uwo-spec graph`."""

import click

from uwo.cli.spec._review import answer, open_atlas, results_option, root_option, warn


@click.command("graph")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--format", "style", type=click.Choice(["json", "mermaid"]), default="json")
@results_option
@root_option
def command(ids: tuple[str, ...], style: str, results: tuple[str, ...], root: str | None) -> None:
    """Print the spec's graph, or the chains of some items."""
    atlas = open_atlas(root, results)
    import json

    from uwo.spec.questions import export

    links = atlas.links
    keys = links.in_order([key for typed in ids for key in links.chain(atlas.find(typed))] or links.nodes)
    if style == "json":
        answer(atlas, json.dumps(export.node_link(atlas, keys)))
    text = export.mermaid(atlas, keys)
    if len(text) > export.MOST_CHARACTERS or len(atlas.edges_among(keys)) > export.MOST_EDGES:
        warn("this is more than Mermaid draws by default; name a few ids to get their chains alone")
    answer(atlas, text)
