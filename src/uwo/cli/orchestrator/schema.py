import click

from uwo.cli.orchestrator._output import emit, format_option, table
from uwo.documents.schemas import NAMES, schema
from uwo.errors import UwoError
from uwo.suggestions import suggest


@click.command("schema", short_help="Print a file format's JSON Schema.")
@click.argument("name", required=False)
@format_option
def command(name: str | None, output_format: str) -> None:
    """Print the JSON Schema of a file format, or list the formats."""
    if name is None:
        descriptions = {known: schema(known)["description"] for known in NAMES}
        emit(output_format, {"schemas": descriptions}, table(list(descriptions.items())))
    elif name.lower() in NAMES:
        emit("json", schema(name.lower()), ())
    else:
        raise UwoError(f"no schema {name}; {suggest(name, NAMES)}")
