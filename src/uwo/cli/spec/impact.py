"""`uwo-spec impact`."""

import click

from uwo.cli.spec._review import answer, open_atlas, root_option


@click.command("impact")
@click.option(
    "--since", "ref", default="HEAD", show_default=True, metavar="REF", help="A branch, tag or commit."
)
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
@root_option
def command(ref: str, style: str, root: str | None) -> None:
    """List the items, scenarios and tasks that a change touches.

    The change is all that the work tree has gained since its line of commits parted from REF,
    committed or not.
    """
    atlas = open_atlas(root)
    from uwo.spec.questions.impact import Impact
    from uwo.spec.questions.impact_output import as_json, as_text

    answer(atlas, (as_json if style == "json" else as_text)(Impact(atlas, ref)))
